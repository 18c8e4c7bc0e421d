use core::{fmt, str::FromStr};

use crate::name::{ParseNameError, parse_name};

/// How hard a puzzle is, measured by how many moves ahead a search must look to solve it.
///
/// This crate only names the difficulties. `reversi-ai` assigns them to puzzles.
///
/// ```
/// use reversi_core::Difficulty;
///
/// assert_eq!("Hard".parse(), Ok(Difficulty::Hard));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub enum Difficulty {
    /// A search of one or two moves finds the solution.
    Easy,
    /// The solution needs a search of three to five moves.
    Medium,
    /// The solution needs a search of six moves or more.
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
