use crate::{Bitboard, Color, Goal, IllegalMove, Move, Outcome, Square, kernel};

/// A board with its discs, the side to move, and the [`Goal`].
///
/// A position never passes automatically, as a [`Game`](crate::Game) does. It prints and parses as
/// a board string: one `X` (black), `O` (white), `-` (empty) or `H` (a [hole](Self::holes)) for
/// each square from a1 to h8, then a space, then `X` or `O` for the side to move. The word `anti`
/// follows if fewer discs win.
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
    /// A square that is in none of the three is a hole.
    pub(crate) empty: u64,
    pub(crate) turn: Color,
    pub(crate) goal: Goal,
}

/// The error for a position in which a disc shares its square with another disc or with a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{square} {}", if *.is_hole {
    "is a hole, so it cannot hold a disc"
} else {
    "holds both a black and a white disc"
})]
pub struct OverlapError {
    square: Square,
    is_hole: bool,
}

impl OverlapError {
    #[inline]
    pub(crate) const fn among(shared: u64, is_hole: bool) -> Option<Self> {
        match Square::from_index(shared.trailing_zeros() as usize) {
            Some(square) => Some(Self { square, is_hole }),
            None => None,
        }
    }
}

impl Position {
    /// White on d4 and e5, black on e4 and d5, and black to move.
    pub const START: Self =
        Self::from_bits([0x0000_0008_1000_0000, 0x0000_0010_0800_0000], 0, Color::Black);

    /// A position of the usual game with these discs. It does not have to be one that a real game
    /// could reach.
    ///
    /// # Errors
    ///
    /// Fails if a square is in both sets.
    #[inline]
    pub const fn new(black: Bitboard, white: Bitboard, turn: Color) -> Result<Self, OverlapError> {
        match OverlapError::among(black.bits() & white.bits(), false) {
            Some(error) => Err(error),
            None => Ok(Self::from_bits([black.bits(), white.bits()], 0, turn)),
        }
    }

    /// Black's discs, white's and the holes must have no square in common.
    #[doc(hidden)]
    #[inline]
    pub const fn from_bits([black, white]: [u64; 2], holes: u64, turn: Color) -> Self {
        let empty = !(black | white | holes);
        Self { own: black, other: white, empty, turn: Color::Black, goal: Goal::Most }
            .with_turn(turn)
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

    /// Whether fewer than eight moves have been added to the first four discs. The computer players
    /// then vary their moves, so that their games differ.
    #[doc(hidden)]
    pub const fn is_opening(self) -> bool {
        (self.own | self.other).count_ones() < 12
    }

    /// The empty squares. A hole is not one.
    #[inline]
    pub const fn empties(self) -> Bitboard {
        Bitboard::from_bits(self.empty)
    }

    /// The colour of the disc on a square, or `None` if the square is empty or a hole.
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
        Bitboard::from_bits(kernel::moves(self.own, self.other, self.empty))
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
            empty: self.empty ^ 1 << square.index(),
            turn: self.turn.opponent(),
            goal: self.goal,
        }
    }

    #[cold]
    pub(crate) fn refusal(self, played: Move) -> IllegalMove {
        match played {
            _ if self.is_over() => IllegalMove::GameOver,
            Move::Pass => IllegalMove::PassNotForced,
            Move::Place(square) if self.empties().contains(square) => IllegalMove::NoFlips(square),
            Move::Place(square) if self.holes().contains(square) => IllegalMove::Hole(square),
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
        let (own, other) = (self.discs(turn).bits(), self.discs(turn.opponent()).bits());
        Self { own, other, turn, ..self }
    }

    /// Whether the side to move has no legal move while its opponent has one.
    #[inline]
    pub fn must_pass(self) -> bool {
        self.legal_moves().is_empty() && kernel::moves(self.other, self.own, self.empty) != 0
    }

    /// Whether neither side can move.
    #[inline]
    pub fn is_over(self) -> bool {
        self.legal_moves().is_empty() && kernel::moves(self.other, self.own, self.empty) == 0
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
    /// a loss. Empty squares count for the winner, and holes for nobody.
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
        let Self { own, other, empty, goal, .. } = self.with_turn(color);
        goal.sign() * kernel::lead(own, other, empty)
    }

    /// Discs of one colour that can never be flipped.
    ///
    /// A disc counts as stable if, in each of the four directions, its line is full, or the disc is
    /// at the end of the line, or it is next to a hole or to a stable disc of its own colour. This
    /// rule misses a few discs that are stable for subtler reasons.
    #[inline]
    pub fn stable_discs(self, color: Color) -> Bitboard {
        let Self { own, other, .. } = self.with_turn(color);
        Bitboard::from_bits(kernel::stable(own, other, self.holes().bits()))
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}
