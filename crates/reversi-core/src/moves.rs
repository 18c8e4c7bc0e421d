use core::{fmt, str::FromStr};

use crate::{ParseNameError, Square};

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
pub enum Move {
    /// Places a disc.
    Place(Square),
    /// Gives up the turn, which is legal only with nowhere to place a disc.
    Pass,
}

/// The ways other programs write a pass, with `pass` before its own prefix.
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

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The square already holds a disc.
    #[error("{0} is already taken")]
    Occupied(Square),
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
