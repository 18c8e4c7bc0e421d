//! What the coach says during play: a hint, and its judgement of a try at a puzzle.

use alloc::vec::Vec;
use core::fmt;

use super::{List, Reason, Spaced, wording::most_important};
use crate::{Color, Move, Square};

/// What a hint says. It prints as the move and at most two reasons.
///
/// ```
/// use reversi_core::{Square::H8, coach::{Advice, Reason}};
///
/// let advice = Advice { suggested: H8.into(), reasons: vec![Reason::TakesCorner(H8)] };
/// assert_eq!(advice.to_string(), "h8 takes a corner");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Advice {
    /// The move to play.
    pub suggested: Move,
    /// The reasons in its favour, the most important first.
    pub reasons: Vec<Reason>,
}

/// A square or a move, with no reasons.
impl<M: Into<Move>> From<M> for Advice {
    fn from(suggested: M) -> Self {
        Self { suggested: suggested.into(), reasons: Vec::new() }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.reasons[..] {
            [] => write!(f, "{}", self.suggested),
            reasons => write!(f, "{} {}", self.suggested, most_important(reasons)),
        }
    }
}

/// What became of a move that was tried in a puzzle. A `margin` is the player's at the end of the
/// game, with perfect play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's example shows its fields")]
pub enum Judgement {
    /// `g7 loses by 4: h8 g8`
    Fails { tried: Square, margin: i32, refutation: Vec<Move> },
    /// `h8 keeps the win; white answers g8`
    KeepsWin { tried: Square, defender: Color, replies: Vec<Square> },
    /// `h8 wins by 2 after g8`
    Wins { tried: Square, margin: i32, replies: Vec<Square> },
}

impl Judgement {
    /// The move that was tried.
    pub const fn tried(&self) -> Square {
        let (Self::Fails { tried, .. } | Self::KeepsWin { tried, .. } | Self::Wins { tried, .. }) =
            *self;
        tried
    }

    /// The squares that are played after it: the refutation, or else the defender's replies.
    pub fn sequel(&self) -> Vec<Square> {
        match self {
            Self::Fails { refutation, .. } => {
                refutation.iter().filter_map(|it| it.square()).collect()
            }
            Self::KeepsWin { replies, .. } | Self::Wins { replies, .. } => replies.clone(),
        }
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fails { tried, margin, refutation } => {
                match margin {
                    0 => write!(f, "{tried} only draws")?,
                    _ => write!(f, "{tried} loses by {}", margin.unsigned_abs())?,
                }
                if refutation.is_empty() { Ok(()) } else { write!(f, ": {}", Spaced(refutation)) }
            }
            Self::KeepsWin { tried, defender, replies } => match &replies[..] {
                [] => write!(f, "{tried} keeps the win; {defender} must pass"),
                _ => write!(f, "{tried} keeps the win; {defender} answers {}", List(replies)),
            },
            Self::Wins { tried, margin, replies } => match &replies[..] {
                [] => write!(f, "{tried} wins by {margin}"),
                _ => write!(f, "{tried} wins by {margin} after {}", List(replies)),
            },
        }
    }
}
