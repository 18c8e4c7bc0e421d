use crate::{Bitboard, Color, Position, Square};

/// Sets up a [`Position`] disc by disc. Building never fails, because a disc placed on an occupied
/// square replaces the disc that was there.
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
        Self(Position::from_disjoint(0, 0, Color::Black))
    }

    /// Puts discs of one colour on `squares`, and flips nothing.
    pub fn place(self, color: Color, squares: impl IntoIterator<Item = Square>) -> Self {
        let squares = Bitboard::from_iter(squares);
        let mut position = self.remove(squares).0.with_turn(color);
        position.own |= squares.bits();
        Self(position).turn(self.0.turn)
    }

    /// Empties `squares`.
    pub fn remove(self, squares: impl IntoIterator<Item = Square>) -> Self {
        let kept = !Bitboard::from_iter(squares).bits();
        Self(Position { own: self.0.own & kept, other: self.0.other & kept, ..self.0 })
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
