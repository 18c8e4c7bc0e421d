use core::{fmt, str::FromStr};

use crate::{
    Bitboard, Goal, Position,
    name::{ParseNameError, parse_name},
};

/// How well the computer plays.
///
/// This crate only names the levels. `reversi-ai` and `reversi-mini` play them.
///
/// ```
/// use reversi_core::Level;
///
/// assert_eq!("hard".parse(), Ok(Level::Hard));
/// assert!(Level::default() < Level::Master);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub enum Level {
    /// A weak opponent for someone who is learning the rules.
    Easy,
    /// Takes corners, and avoids the squares next to an empty corner. If fewer discs win, it avoids
    /// the corners instead.
    #[default]
    Medium,
    /// Looks ahead, and plays perfectly from 12 empty squares.
    Hard,
    /// Plays like a strong club player, and makes only small mistakes.
    Expert,
    /// Plays at the engine's full strength, and takes about a second for each move.
    Master,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &'static [Self] =
        &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// The name in lower case, as it is printed and saved.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
        }
    }

    /// The legal moves that the level chooses among. Medium's rules of thumb come before anything
    /// that it calculates.
    #[doc(hidden)]
    pub fn candidates(self, position: Position) -> Bitboard {
        let (moves, open_corners) =
            (position.legal_moves(), position.empties() & position.corners());
        let preferred = match position.goal() {
            Goal::Most => [moves & open_corners, moves - open_corners.neighbors()],
            Goal::Fewest => [moves - open_corners, moves],
        };
        preferred.into_iter().find(|it| self == Self::Medium && !it.is_empty()).unwrap_or(moves)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_name(text, Self::ALL, Self::name, "easy, medium, hard, expert or master")
    }
}
