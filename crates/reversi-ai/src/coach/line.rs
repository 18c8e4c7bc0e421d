//! A line of play with the position after each of its moves, and what players look for in those.

use alloc::vec::Vec;

use reversi_core::{Bitboard, Color, Move, Position, Square};

use super::{Explanation, Reason};
use crate::board::group;

/// In a larger region, who moves last says little about the move that opened it.
pub(super) const LARGEST_REGION: usize = 6;

/// A legal line. Its plies count from 1, including passes, so the mover has the odd ones. Ply 0 is
/// the starting position.
pub(super) struct Line<'a> {
    pub moves: &'a [Move],
    pub corners: Bitboard,
    positions: Vec<Position>,
}

impl<'a> Line<'a> {
    /// As much of `moves` as is legal, provided that it starts by placing a disc.
    pub fn new(start: Position, moves: &'a [Move]) -> Option<Self> {
        let mut positions = Vec::from([start]);
        positions.extend(moves.iter().scan(start, |position, &played| {
            *position = position.play(played).ok()?;
            Some(*position)
        }));
        let line =
            Self { moves: &moves[..positions.len() - 1], corners: start.corners(), positions };
        line.square(1).is_some().then_some(line)
    }

    /// Shows `reason` by highlighting `squares` in the position after `ply`.
    pub fn show(&self, reason: Reason, ply: usize, squares: impl Into<Bitboard>) -> Explanation {
        Explanation::new(reason, &self.moves[..ply], self.at(ply), squares.into())
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn truncate(&mut self, plies: usize) {
        self.moves = &self.moves[..plies.min(self.len())];
    }

    pub fn reaches_the_end(&self) -> bool {
        self.at(self.len()).is_over()
    }

    /// The position after `ply`, or the last one if the line is shorter.
    pub fn at(&self, ply: usize) -> Position {
        self.positions[ply.min(self.len())]
    }

    pub fn square(&self, ply: usize) -> Option<Square> {
        self.moves.get(ply.checked_sub(1)?)?.square()
    }

    pub fn ply_of(&self, square: Square) -> Option<usize> {
        self.moves.iter().position(|&played| played == square.into()).map(|index| index + 1)
    }

    pub fn player(&self, ply: usize) -> Color {
        !self.at(ply).turn()
    }

    /// The plies of `color`, up to `horizon`.
    pub fn turns(&self, color: Color, horizon: usize) -> impl Iterator<Item = usize> {
        (1..=horizon.min(self.len())).filter(move |&ply| self.player(ply) == color)
    }

    /// The squares that `color` plays, up to `horizon`.
    pub fn taken(&self, color: Color, horizon: usize) -> Bitboard {
        self.turns(color, horizon).filter_map(|ply| self.square(ply)).collect()
    }

    /// The first of the `squares` that `color` plays, up to `horizon`.
    pub fn first_among(&self, color: Color, horizon: usize, squares: Bitboard) -> Option<Square> {
        self.turns(color, horizon)
            .filter_map(|ply| self.square(ply))
            .find(|&it| squares.contains(it))
    }

    /// The empty squares that `color` could not play after `ply`.
    pub fn shut(&self, color: Color, ply: usize) -> Bitboard {
        self.at(ply).empties() - self.legal_moves(color, ply)
    }

    /// Whether `square` is a legal and quiet move for `color` after `ply`.
    pub fn is_quiet(&self, color: Color, ply: usize, square: Square) -> bool {
        self.legal_moves(color, ply).contains(square)
            && exposed(self.at(ply).with_turn(color), square).is_empty()
    }

    /// The discs that the first move makes stable.
    pub fn newly_stable(&self) -> Bitboard {
        self.at(1).stable_discs(self.player(1)) - self.at(0).stable_discs(self.player(1))
    }

    /// Where `color` could play after `ply`, whoever's turn it is.
    pub fn legal_moves(&self, color: Color, ply: usize) -> Bitboard {
        self.at(ply).with_turn(color).legal_moves()
    }

    /// Its [legal moves](Self::legal_moves) that are not next to an empty corner.
    pub fn safe_moves(&self, color: Color, ply: usize) -> Bitboard {
        self.legal_moves(color, ply) - self.beside_empty_corners(ply)
    }

    /// The X-squares and C-squares whose corner is empty after `ply`.
    pub fn beside_empty_corners(&self, ply: usize) -> Bitboard {
        (self.corners & self.at(ply).empties()).neighbors() - self.corners
    }

    /// The discs of `color` that touch an empty square after `ply`.
    pub fn frontier(&self, color: Color, ply: usize) -> Bitboard {
        self.at(ply).discs(color) & self.at(ply).empties().neighbors()
    }

    /// The corners that the first move opens to the opponent.
    pub fn opened_corners(&self) -> Bitboard {
        let opponent = !self.player(1);
        (self.legal_moves(opponent, 1) - self.legal_moves(opponent, 0)) & self.corners
    }

    /// The empty corner that the first move touches.
    pub fn corner_touched(&self) -> Option<Square> {
        let touched = (Bitboard::from(self.square(1)?) - self.corners).neighbors();
        (touched & self.at(1).empties() & self.corners).iter().next()
    }

    /// The small, closed-off group of empty squares that `square` is in at the start.
    pub fn region(&self, square: Square) -> Option<Bitboard> {
        let empties = self.at(0).empties();
        Some(group(empties, square)).filter(|&it| it.len() <= LARGEST_REGION && it != empties)
    }

    /// The square that fills the region of `square`, if `color` plays it.
    pub fn closing(&self, square: Square, color: Color) -> Option<Square> {
        let mut plies = self.region(square)?.iter().map(|inside| self.ply_of(inside));
        let last = plies.try_fold(0, |last, ply| Some(last.max(ply?)))?;
        self.square(last).filter(|_| self.player(last) == color)
    }
}

/// The discs that `square` flips and leaves on the frontier. A quiet move has none.
pub(super) fn exposed(position: Position, square: Square) -> Bitboard {
    position.flips(square) & (position.empties() - Bitboard::from(square)).neighbors()
}
