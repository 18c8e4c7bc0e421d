//! A rough count of the ground that a move loses, to tell a fault from a price worth paying.
//!
//! It is counted in frontier discs, from things that a player can see. The weights were chosen on
//! tournament games of 1985.

use reversi_core::{Bitboard, Color};

use super::{Comparison, LATER, corners::X_SQUARES};
use crate::coach::line::Line;

const HORIZON: usize = 8;
const MOVE: f32 = 2.0;
/// With fewer empty squares than this, a corner is worth only the stable discs that it brings.
const ENDGAME: usize = 22;
/// These two are for each empty square beyond that.
const CORNER: f32 = 0.75;
const X_SQUARE: f32 = -0.35;
/// Stable discs come in runs, and a difference of one run is often only a matter of move order.
const RUN_OF_STABLE_DISCS: f32 = 8.0;

/// How much worse the mover stands in the played line than in the best one.
pub fn lost(lines: &Comparison<'_>) -> f32 {
    let shortfall = |measure: fn(&Line<'_>, Color, usize) -> f32, ply| {
        let (played, best) =
            lines.both(|line| measure(line, lines.mover, ply) - measure(line, lines.opponent, ply));
        best - played
    };
    let plies = lines.plies(HORIZON);
    let total: f32 = plies.clone().map(|ply| shortfall(standing, ply)).sum();
    let stable = lines.plies(LATER).last().map_or(0.0, |ply| shortfall(stable_on_edges, ply));
    total / plies.count() as f32 + stable - stable.clamp(-RUN_OF_STABLE_DISCS, RUN_OF_STABLE_DISCS)
}

fn standing(line: &Line<'_>, color: Color, ply: usize) -> f32 {
    let (position, count) = (line.at(ply), |squares: Bitboard| squares.len() as f32);
    let risky = X_SQUARES & (Bitboard::CORNERS & position.empties()).neighbors();
    let corners = CORNER * count(position.discs(color) & Bitboard::CORNERS)
        + X_SQUARE * count(position.discs(color) & risky);
    let earliness = line.at(0).empties().len().saturating_sub(ENDGAME) as f32;
    MOVE * count(line.options(color, ply)) - count(line.frontier(color, ply)) + earliness * corners
}

fn stable_on_edges(line: &Line<'_>, color: Color, ply: usize) -> f32 {
    (line.at(ply).stable_discs(color) & Bitboard::EDGES).len() as f32
}
