use core::{fmt, str::FromStr};

use crate::name::{ParseNameError, parse_name};

/// How deep a search must go to solve a puzzle. Here it is only a name; `reversi-ai` grades puzzles.
///
/// ```
/// use reversi_core::Difficulty;
///
/// assert_eq!("Hard".parse(), Ok(Difficulty::Hard));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// One or two moves.
    Easy,
    /// Three to five moves.
    Medium,
    /// Six moves or more.
    Hard,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_name(text, Self::ALL, Self::name, "easy, medium or hard")
    }
}
