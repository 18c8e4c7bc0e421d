//! What a position knows of its board and its goal.

use crate::{Bitboard, Goal, OverlapError, Position, kernel};

impl Position {
    /// The squares that are not part of the board. Nobody plays on a hole, and a line ends at one.
    /// A board that is smaller than 8×8 has holes to its right and below it.
    #[inline]
    pub const fn holes(self) -> Bitboard {
        Bitboard::from_bits(!(self.own | self.other | self.empty))
    }

    /// The same discs on the board that has exactly these holes.
    ///
    /// ```
    /// # use reversi_core::{Bitboard, Position, Square};
    /// let rounded = Position::START.with_holes(Bitboard::CORNERS)?;
    /// assert_eq!(rounded.empties().len(), 56);
    ///
    /// let error = Position::START.with_holes(Square::D4.into()).unwrap_err();
    /// assert_eq!(error.to_string(), "d4 is a hole, so it cannot hold a disc");
    /// # Ok::<(), reversi_core::OverlapError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if a disc stands on one of the holes.
    pub const fn with_holes(self, holes: Bitboard) -> Result<Self, OverlapError> {
        let (discs, holes) = (self.own | self.other, holes.bits());
        match OverlapError::among(discs & holes, true) {
            Some(error) => Err(error),
            None => Ok(Self { empty: !(discs | holes), ..self }),
        }
    }

    /// Whether more discs win, or fewer.
    #[inline]
    pub const fn goal(self) -> Goal {
        self.goal
    }

    /// The same position, played for `goal`.
    #[must_use]
    #[inline]
    pub const fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Whether it is not from the usual game, because the board has a hole or fewer discs win.
    #[inline]
    pub const fn is_variant(self) -> bool {
        !self.holes().is_empty() || matches!(self.goal, Goal::Fewest)
    }

    /// The corners of this board: the squares on which no disc can ever be flipped, because every
    /// line through them ends there.
    ///
    /// ```
    /// # use reversi_core::{Shape, Square::*};
    /// assert!(Shape::rectangle(6, 4)?.start().corners().iter().eq([A1, F1, A4, F4]));
    /// # Ok::<(), reversi_core::ShapeError>(())
    /// ```
    pub const fn corners(self) -> Bitboard {
        let [row, column, diagonal, anti_diagonal] = kernel::line_ends(self.holes().bits());
        Bitboard::from_bits(row & column & diagonal & anti_diagonal & !self.holes().bits())
    }

    /// The edges of this board, including its corners: the squares at which a row or a column ends.
    pub const fn edges(self) -> Bitboard {
        let [row, column, ..] = kernel::line_ends(self.holes().bits());
        Bitboard::from_bits((row | column) & !self.holes().bits())
    }
}
