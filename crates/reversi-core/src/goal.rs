use core::{fmt, str::FromStr};

use crate::name::{ParseNameError, parse_name};

/// What the players are trying to have when the game ends. It changes who wins, and not which moves
/// are legal.
///
/// ```
/// use reversi_core::{Color, Game, Outcome, Position, Square::*};
///
/// let mut game = Game::from_position(Position::START.with_goal("fewest".parse()?));
/// game.play_moves([D3, C3, B3, D2, E1, D6, D7, E3, F4])?;
/// assert_eq!(game.position().count(Color::White), 0);
/// assert_eq!(game.outcome(), Some(Outcome::Win(Color::White)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub enum Goal {
    /// The side with more discs wins, as usual.
    #[default]
    Most,
    /// The side with fewer discs wins. This is anti-Reversi.
    Fewest,
}

impl Goal {
    /// Both goals, the usual one first.
    pub const ALL: [Self; 2] = [Self::Most, Self::Fewest];

    /// `"most"` or `"fewest"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Most => "most",
            Self::Fewest => "fewest",
        }
    }

    /// What one more disc adds to a side's margin: 1 or -1.
    #[inline(always)]
    pub const fn sign(self) -> i32 {
        match self {
            Self::Most => 1,
            Self::Fewest => -1,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Goal {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_name(text, &Self::ALL, Self::name, "most or fewest")
    }
}
