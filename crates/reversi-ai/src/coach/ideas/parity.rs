//! Who has the last move in a region, and in the game.

use reversi_core::Square;

use super::Comparison;
use crate::coach::{Explanation, Reason};

/// From further back, the last moves are too far off to be what a move is about.
const MOST_EMPTIES: usize = 16;

pub fn loses_last_in_region(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, ref best, opponent, square, best_square, .. } = lines;
    let last = played.closing(square, opponent)?;
    if best.closing(best_square, opponent).or(best.closing(square, opponent)).is_some() {
        return None;
    }
    Some(played.show(Reason::LosesLastInRegion(last), 0, played.region(square)?))
}

pub fn loses_parity(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, ref best, mover, opponent, .. } = lines;
    let empties = Some(played.at(0).empties()).filter(|it| it.len() <= MOST_EMPTIES)?;
    let lost_region = |square: Square| {
        let last = best.closing(square, mover).and(played.closing(square, opponent))?;
        Some(played.show(Reason::LosesRegion(last), 0, played.region(square)?))
    };
    empties.iter().find_map(lost_region).or_else(|| {
        let closers = lines.both(|line| line.reaches_the_end().then(|| line.player(line.len())));
        let (ply, last) = (played.len(), played.square(played.len())?);
        (closers == (Some(opponent), Some(mover)))
            .then(|| played.show(Reason::LosesLastMove(last), ply, last))
    })
}

pub fn enters_even_region(lines: &Comparison<'_>) -> Option<Explanation> {
    let (region, other) =
        (lines.played.region(lines.square)?, lines.best.region(lines.best_square)?);
    (region.len().is_multiple_of(2) && !other.len().is_multiple_of(2))
        .then(|| lines.played.show(Reason::EntersEvenRegion(region.len()), 0, region))
}

pub fn takes_last_in_region(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, ref best, mover, square, best_square, .. } = lines;
    let does_not = played.region(square).is_none() || played.closing(square, !mover).is_some();
    let last = best.closing(best_square, mover).filter(|_| does_not)?;
    Some(best.show(Reason::TakesLastInRegion(last), 0, best.region(best_square)?))
}
