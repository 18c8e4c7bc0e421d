use crate::{Bitboard, Color, Goal, Position, Square};

/// Sets up a [`Position`] disc by disc. Building never fails, because whatever is put on a square
/// replaces the disc or the hole that was there.
///
/// ```
/// use reversi_core::{Bitboard, Color, Position, PositionBuilder, Square::*};
///
/// let start = PositionBuilder::new().place(Color::Black, [E4, D5]).place(Color::White, [D4, E5]);
/// assert_eq!(start.build(), Position::START);
///
/// let handicap = PositionBuilder::from(Position::START)
///     .place(Color::Black, Bitboard::CORNERS)
///     .remove([H8])
///     .turn(Color::White)
///     .build();
/// assert_eq!(handicap.count(Color::Black), 5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct PositionBuilder(Position);

impl PositionBuilder {
    /// An empty board, with black to move.
    pub const fn new() -> Self {
        Self(Position::from_bits([0, 0], 0, Color::Black))
    }

    /// Puts discs of one colour on `squares`, and flips nothing.
    pub fn place(self, color: Color, squares: impl IntoIterator<Item = Square>) -> Self {
        let squares = Bitboard::from_iter(squares);
        let mut position = self.holes(squares).0.with_turn(color);
        position.own |= squares.bits();
        Self(position).turn(self.0.turn)
    }

    /// Makes `squares` empty squares of the board.
    pub fn remove(self, squares: impl IntoIterator<Item = Square>) -> Self {
        let squares = Bitboard::from_iter(squares);
        Self(Position { empty: self.0.empty | squares.bits(), ..self.holes(squares).0 })
    }

    /// Makes holes of `squares`.
    pub fn holes(self, squares: impl IntoIterator<Item = Square>) -> Self {
        let (Position { own, other, empty, .. }, kept) =
            (self.0, !Bitboard::from_iter(squares).bits());
        Self(Position { own: own & kept, other: other & kept, empty: empty & kept, ..self.0 })
    }

    /// Sets whether more discs win, or fewer.
    pub const fn goal(self, goal: Goal) -> Self {
        Self(self.0.with_goal(goal))
    }

    /// Sets the side to move.
    pub const fn turn(self, turn: Color) -> Self {
        Self(self.0.with_turn(turn))
    }

    /// Returns the position. It does not have to be one that a real game could reach.
    pub const fn build(self) -> Position {
        self.0
    }
}

impl Default for PositionBuilder {
    fn default() -> Self {
        Self::new()
    }
}

impl From<Position> for PositionBuilder {
    fn from(position: Position) -> Self {
        Self(position)
    }
}
