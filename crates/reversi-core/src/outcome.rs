use core::fmt;

use crate::Color;

/// How a finished game ended.
///
/// ```
/// use reversi_core::{Color, Game, Outcome};
///
/// let game: Game = "d3c3b3d2e1d6d7e3f4".parse()?;
/// assert_eq!(game.outcome(), Some(Outcome::Win(Color::Black)));
/// # Ok::<(), reversi_core::TranscriptError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Outcome {
    /// This colour has more discs, or fewer if that is the [goal](crate::Goal).
    Win(Color),
    /// Both colours have the same number of discs.
    Draw,
}

impl Outcome {
    /// The winner, unless the game was drawn.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::Win(color) => Some(color),
            Self::Draw => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win(Color::Black) => "black wins",
            Self::Win(Color::White) => "white wins",
            Self::Draw => "draw",
        })
    }
}
