use crate::{Bitboard, Color, IllegalMove, Move, Outcome, Square, kernel};

/// A board and the side to move.
///
/// A position never passes automatically, as a [`Game`](crate::Game) does. It prints and parses as
/// a board string: one `X` (black), `O` (white) or `-` (empty) for each square from a1 to h8, then
/// a space, then `X` or `O` for the side to move.
///
/// ```
/// use reversi_core::{Color, Position, Square};
///
/// let position = Position::START.play(Square::D3)?;
/// assert_eq!(position.turn(), Color::White);
/// assert_eq!(position.color_at(Square::D4), Some(Color::Black));
/// assert_eq!(position.to_string().parse(), Ok(position));
/// # Ok::<(), reversi_core::IllegalMove>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub struct Position {
    pub(crate) own: u64,
    pub(crate) other: u64,
    pub(crate) turn: Color,
}

/// The error for a position in which a square holds both a black and a white disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{square} holds both a black and a white disc")]
pub struct OverlapError {
    square: Square,
}

impl Position {
    /// White on d4 and e5, black on e4 and d5, and black to move.
    pub const START: Self =
        Self { own: 0x0000_0008_1000_0000, other: 0x0000_0010_0800_0000, turn: Color::Black };

    /// A position with these discs. It does not have to be one that a real game could reach.
    ///
    /// # Errors
    ///
    /// Fails if a square is in both sets.
    #[inline]
    pub const fn new(black: Bitboard, white: Bitboard, turn: Color) -> Result<Self, OverlapError> {
        let (black, white) = (black.bits(), white.bits());
        if let Some(square) = Square::from_index((black & white).trailing_zeros() as usize) {
            return Err(OverlapError { square });
        }
        Ok(Self::from_disjoint(black, white, turn))
    }

    #[inline]
    pub(crate) const fn from_disjoint(black: u64, white: u64, turn: Color) -> Self {
        match turn {
            Color::Black => Self { own: black, other: white, turn },
            Color::White => Self { own: white, other: black, turn },
        }
    }

    /// The side to move, even if it has no legal move or the game is over.
    #[inline]
    pub const fn turn(self) -> Color {
        self.turn
    }

    /// The discs of one colour.
    #[inline]
    pub const fn discs(self, color: Color) -> Bitboard {
        Bitboard::from_bits(if color as u8 == self.turn as u8 { self.own } else { self.other })
    }

    /// How many discs one colour has.
    #[inline]
    pub const fn count(self, color: Color) -> usize {
        self.discs(color).len()
    }

    /// The empty squares.
    #[inline]
    pub const fn empties(self) -> Bitboard {
        Bitboard::from_bits(!(self.own | self.other))
    }

    /// The colour of the disc on a square, or `None` if the square is empty.
    #[inline]
    pub const fn color_at(self, square: Square) -> Option<Color> {
        if self.discs(Color::Black).contains(square) {
            Some(Color::Black)
        } else if self.discs(Color::White).contains(square) {
            Some(Color::White)
        } else {
            None
        }
    }

    /// The squares where the side to move may place a disc.
    #[inline]
    pub fn legal_moves(self) -> Bitboard {
        Bitboard::from_bits(kernel::moves(self.own, self.other))
    }

    /// The discs that a move on `square` would flip. The set is empty if the move is illegal.
    ///
    /// ```
    /// # use reversi_core::{Position, Square};
    /// assert_eq!(Position::START.flips(Square::F5), Square::E5.into());
    /// assert!(Position::START.flips(Square::A1).is_empty());
    /// ```
    #[inline]
    pub fn flips(self, square: Square) -> Bitboard {
        if !self.empties().contains(square) {
            return Bitboard::EMPTY;
        }
        Bitboard::from_bits(kernel::flips(self.own, self.other, square))
    }

    /// The position after a [`Square`] or a [`Move`] is played.
    ///
    /// # Errors
    ///
    /// Fails if the move is illegal. A pass is legal only when [`must_pass`](Self::must_pass) is
    /// true.
    #[inline]
    pub fn play(self, played: impl Into<Move>) -> Result<Self, IllegalMove> {
        let played = played.into();
        match played {
            Move::Place(square) => match self.flips(square) {
                Bitboard::EMPTY => Err(self.refusal(played)),
                flipped => Ok(self.place(square, flipped)),
            },
            Move::Pass if self.must_pass() => Ok(self.with_turn(!self.turn)),
            Move::Pass => Err(self.refusal(played)),
        }
    }

    #[inline]
    pub(crate) const fn place(self, square: Square, flipped: Bitboard) -> Self {
        Self {
            own: self.other ^ flipped.bits(),
            other: self.own ^ flipped.bits() ^ 1 << square.index(),
            turn: self.turn.opponent(),
        }
    }

    #[cold]
    pub(crate) fn refusal(self, played: Move) -> IllegalMove {
        match played {
            _ if self.is_over() => IllegalMove::GameOver,
            Move::Pass => IllegalMove::PassNotForced,
            Move::Place(square) if self.empties().contains(square) => IllegalMove::NoFlips(square),
            Move::Place(square) => IllegalMove::Occupied(square),
        }
    }

    /// The same board with `turn` to move.
    ///
    /// ```
    /// # use reversi_core::{Color, Position, Square};
    /// let white_moves = Position::START.with_turn(Color::White).legal_moves();
    /// assert!(white_moves.contains(Square::E3));
    /// ```
    #[must_use]
    #[inline]
    pub const fn with_turn(self, turn: Color) -> Self {
        Self { own: self.discs(turn).bits(), other: self.discs(turn.opponent()).bits(), turn }
    }

    /// Whether the side to move has no legal move while its opponent has one.
    #[inline]
    pub fn must_pass(self) -> bool {
        self.legal_moves().is_empty() && kernel::moves(self.other, self.own) != 0
    }

    /// Whether neither side can move.
    #[inline]
    pub fn is_over(self) -> bool {
        self.legal_moves().is_empty() && kernel::moves(self.other, self.own) == 0
    }

    /// The result, once the game is over.
    pub fn outcome(self) -> Option<Outcome> {
        self.is_over().then(|| match self.final_score(Color::Black) {
            1.. => Outcome::Win(Color::Black),
            0 => Outcome::Draw,
            ..0 => Outcome::Win(Color::White),
        })
    }

    /// The number of discs by which `color` would win if the game ended here, which is negative for
    /// a loss. Empty squares count for the winner.
    ///
    /// ```
    /// # use reversi_core::{Color, Game};
    /// let wipeout = "d3c3b3d2e1d6d7e3f4".parse::<Game>()?.position();
    /// assert_eq!(wipeout.count(Color::Black), 13);
    /// assert_eq!(wipeout.final_score(Color::Black), 64);
    /// # Ok::<(), reversi_core::TranscriptError>(())
    /// ```
    #[inline]
    pub const fn final_score(self, color: Color) -> i32 {
        kernel::final_score(self.discs(color).bits(), self.discs(color.opponent()).bits())
    }

    /// Discs of one colour that can never be flipped.
    ///
    /// A disc counts as stable if, in each of the four directions, its line is full, or the disc is
    /// at the end of the line, or it is next to a stable disc of its own colour. This rule misses a
    /// few discs that are stable for subtler reasons.
    #[inline]
    pub fn stable_discs(self, color: Color) -> Bitboard {
        Bitboard::from_bits(kernel::stable(self.discs(color).bits(), self.discs(!color).bits()))
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}
