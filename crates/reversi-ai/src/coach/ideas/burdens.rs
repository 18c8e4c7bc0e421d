//! In anti-Reversi, a disc that can never be flipped is a burden.

use super::{Comparison, SOON, corners::corner_only_in};
use crate::coach::{Explanation, Reason};

pub fn stuck_with_corner(lines: &Comparison<'_>) -> Option<Explanation> {
    let (ply, corner) = corner_only_in(&lines.played, &lines.best, lines.mover)?;
    Some(lines.played.show(Reason::StuckWithCorner(corner), ply, corner))
}

pub fn spares_corner(lines: &Comparison<'_>) -> Option<Explanation> {
    let (ply, corner) = corner_only_in(&lines.best, &lines.played, lines.opponent)?;
    Some(lines.best.show(Reason::SparesCorner(corner), ply, corner))
}

pub fn stuck_with_stable_discs(lines: &Comparison<'_>) -> Option<Explanation> {
    const MANY: usize = 3;
    lines.plies(SOON).find_map(|ply| {
        let (discs, instead) = lines.both(|line| line.at(ply).stable_discs(lines.mover));
        let (color, count, instead) = (lines.mover, discs.len(), instead.len());
        let reason = Reason::StuckWithStableDiscs { color, count, instead };
        (count >= instead + MANY).then(|| lines.played.show(reason, ply, discs))
    })
}
