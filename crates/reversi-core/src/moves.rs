use core::{fmt, iter::FusedIterator, mem, str::FromStr};

use crate::{ParseNameError, Position, Square, Squares};

/// What a player does on a turn.
///
/// ```
/// use reversi_core::{Move, Square};
///
/// assert_eq!("F5".parse(), Ok(Move::Place(Square::F5)));
/// assert_eq!("PA".parse(), Ok(Move::Pass));
/// assert_eq!(Move::Pass.to_string(), "pass");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub enum Move {
    /// Places a disc.
    Place(Square),
    /// Passes the turn to the opponent. This is legal only when the player has no square to play.
    Pass,
}

/// The ways in which programs write a pass. `pass` must come before `pa`, because the transcript
/// parser takes the first spelling that matches.
pub(crate) const PASS_SPELLINGS: [&str; 5] = ["pass", "pa", "ps", "--", "@@@@"];

impl Move {
    /// The square played, unless this is a pass.
    #[inline]
    pub const fn square(self) -> Option<Square> {
        match self {
            Self::Place(square) => Some(square),
            Self::Pass => None,
        }
    }
}

impl From<Square> for Move {
    #[inline]
    fn from(square: Square) -> Self {
        Self::Place(square)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(square) => square.fmt(f),
            Self::Pass => f.pad("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if PASS_SPELLINGS.iter().any(|pass| pass.eq_ignore_ascii_case(text.trim())) {
            return Ok(Self::Pass);
        }
        let expected = "a square from a1 to h8, or pass";
        text.parse().map(Self::Place).map_err(|_| ParseNameError { expected })
    }
}

impl Position {
    /// Every move that [`play`](Self::play) accepts. These are the legal squares in reading order,
    /// or a single pass if the side to move must pass. The list is empty if the game is over.
    ///
    /// ```
    /// # use reversi_core::{Move, Position};
    /// assert_eq!(Position::START.move_list().len(), 4);
    ///
    /// let stuck: Position = format!("OX{} X", "-".repeat(62)).parse()?;
    /// assert!(stuck.move_list().eq([Move::Pass]));
    /// # Ok::<(), reversi_core::ParsePositionError>(())
    /// ```
    #[inline]
    pub fn move_list(self) -> MoveList {
        let squares = self.legal_moves();
        MoveList { squares: squares.iter(), pass: squares.is_empty() && self.must_pass() }
    }
}

/// An iterator over the legal moves of a position, including a forced pass. [`Position::move_list`]
/// returns it.
#[derive(Clone, Debug)]
pub struct MoveList {
    squares: Squares,
    pass: bool,
}

impl Iterator for MoveList {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let placed = self.squares.next().map(Move::Place);
        placed.or_else(|| mem::take(&mut self.pass).then_some(Move::Pass))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.squares.len() + usize::from(self.pass);
        (len, Some(len))
    }
}

impl ExactSizeIterator for MoveList {}

impl FusedIterator for MoveList {}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The square already holds a disc.
    #[error("{0} is already taken")]
    Occupied(Square),
    /// The square is a hole.
    #[error("{0} is not on the board")]
    Hole(Square),
    /// A disc there would enclose none of the opponent's.
    #[error("{0} flips no discs")]
    NoFlips(Square),
    /// The player has a move, and so may not pass.
    #[error("a player who can move may not pass")]
    PassNotForced,
    /// Neither player can move.
    #[error("the game is over")]
    GameOver,
}
