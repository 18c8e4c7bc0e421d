//! Counting in the endgame, where what matters is which flips last.

use reversi_core::Bitboard;

use super::{Comparison, SOON};
use crate::coach::{Explanation, Reason, line::Line};

const SMALLEST_SWEEP: usize = 3;

/// The discs that are flipped at `ply`, and never again in a line that reaches the end.
fn lasting(line: &Line<'_>, ply: usize) -> Bitboard {
    let flips = line.square(ply).map_or(Bitboard::EMPTY, |it| line.at(ply - 1).flips(it));
    (ply..=line.len()).fold(flips, |kept, later| kept & line.at(later).discs(line.player(ply)))
}

pub fn allows_sweep(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, ref best, opponent, .. } = lines;
    let anyway = best.turns(opponent, SOON).map(|ply| lasting(best, ply).len()).max().unwrap_or(0);
    let mut sweeps = played.turns(opponent, SOON).map(|ply| (ply, lasting(played, ply)));
    let (ply, discs) = sweeps
        .find(|(_, it)| lines.reach_the_end() && it.len() >= SMALLEST_SWEEP.max(anyway + 1))?;
    Some(played.show(
        Reason::AllowsSweep { square: played.square(ply)?, count: discs.len() },
        ply,
        discs,
    ))
}

/// The lasting flips of the two moves, if the best move has clearly more.
fn shortfall(lines: &Comparison<'_>) -> Option<(Bitboard, Bitboard)> {
    Some(lines.both(|line| lasting(line, 1)))
        .filter(|(few, many)| lines.reach_the_end() && many.len() >= few.len() + 2)
}

/// If none of its flips lasts, the move itself is marked.
pub fn keeps_fewer_discs(lines: &Comparison<'_>) -> Option<Explanation> {
    let (discs, instead) = shortfall(lines)?;
    let reason = Reason::KeepsFewerDiscs { count: discs.len(), instead: instead.len() };
    Some(lines.played.show(reason, 1, if discs.is_empty() { lines.square.into() } else { discs }))
}

pub fn keeps_discs(lines: &Comparison<'_>) -> Option<Explanation> {
    let (_, discs) = shortfall(lines)?;
    Some(lines.best.show(Reason::KeepsDiscs(discs.len()), 1, discs))
}
