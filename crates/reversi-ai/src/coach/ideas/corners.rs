//! Corners, the squares next to them, and the long diagonals that lead to them.

use reversi_core::{Bitboard, Color, Square};

use super::{Comparison, LATER, SOON};
use crate::coach::{Explanation, Reason, line::Line};

pub const X_SQUARES: Bitboard = Bitboard::from_bits(0x0042_0000_0000_4200);
const DIAGONALS: [(Square, Square, Bitboard); 2] = [
    (Square::A1, Square::H8, Bitboard::from_bits(0x8040_2010_0804_0201)),
    (Square::A8, Square::H1, Bitboard::from_bits(0x0102_0408_1020_4080)),
];

pub fn gives_corner(lines: &Comparison<'_>) -> Option<Explanation> {
    let Comparison { played, best, opponent, .. } = lines;
    let anyway = best.opened_corners() | best.taken(*opponent, LATER);
    // The opponent may save it for later, but it must still have it at the end of the line.
    let kept = played.taken(*opponent, played.len()) | played.legal_moves(*opponent, played.len());
    let corner = ((played.opened_corners() & kept) - anyway).iter().next()?;
    Some(played.show(Reason::GivesCorner(corner), 1, corner))
}

pub fn next_to_empty_corner(lines: &Comparison<'_>) -> Option<Explanation> {
    let (Some(corner), None) = lines.both(|line| line.corner_touched()) else { return None };
    let taken_by_mover = lines.played.taken(lines.mover, LATER).contains(corner);
    let squares = Bitboard::from_iter([lines.square, corner]);
    (!taken_by_mover).then(|| lines.played.show(Reason::NextToEmptyCorner(corner), 1, squares))
}

pub fn loses_corner(lines: &Comparison<'_>) -> Option<Explanation> {
    let (ply, corner) = corner_only_in(&lines.played, &lines.best, lines.opponent)?;
    Some(lines.played.show(Reason::LosesCorner(corner), ply, corner))
}

pub fn misses_corner(lines: &Comparison<'_>) -> Option<Explanation> {
    let (ply, corner) = corner_only_in(&lines.best, &lines.played, lines.mover)?;
    Some(lines.best.show(Reason::MissesCorner(corner), ply, corner))
}

pub fn takes_corner(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref best, square, best_square, .. } = lines;
    (best.corners.contains(best_square) && !best.corners.contains(square))
        .then(|| best.show(Reason::TakesCorner(best_square), 1, best_square))
}

/// The first corner that `color` soon takes in `line`, and does not take in `other`.
pub fn corner_only_in(line: &Line<'_>, other: &Line<'_>, color: Color) -> Option<(usize, Square)> {
    let corners = line.corners - other.taken(color, LATER);
    let mut placed = line.turns(color, SOON).filter_map(|ply| Some((ply, line.square(ply)?)));
    placed.find(|&(_, square)| corners.contains(square))
}

pub fn cedes_diagonal(lines: &Comparison<'_>) -> Option<Explanation> {
    control_only_in(&lines.played, &lines.best, lines.opponent, Reason::CedesDiagonal)
}

pub fn misses_diagonal(lines: &Comparison<'_>) -> Option<Explanation> {
    control_only_in(&lines.best, &lines.played, lines.mover, Reason::MissesDiagonal)
}

fn control_only_in(
    line: &Line<'_>,
    other: &Line<'_>,
    color: Color,
    reason: fn(Square, Square) -> Reason,
) -> Option<Explanation> {
    DIAGONALS.into_iter().find_map(|(from, to, diagonal)| {
        let (Some(ply), None) = (control(line, color, diagonal), control(other, color, diagonal))
        else {
            return None;
        };
        // The move that is named must be the one that takes control.
        let [before, discs] = [ply - 1, ply].map(|ply| line.at(ply).discs(color) & diagonal);
        (discs != before).then(|| line.show(reason(from, to), ply, discs))
    })
}

/// The first turn after which every disc on `diagonal` is of `color`, one of them on an X-square
/// beside an empty corner, and the reply does not change that.
fn control(line: &Line<'_>, color: Color, diagonal: Bitboard) -> Option<usize> {
    let holds = |ply| {
        let position = line.at(ply);
        let risky = diagonal & line.beside_empty_corners(ply);
        (position.discs(!color) & diagonal).is_empty()
            && !(position.discs(color) & risky).is_empty()
    };
    line.turns(color, SOON).find(|&ply| ply < line.len() && holds(ply) && holds(ply + 1))
}
