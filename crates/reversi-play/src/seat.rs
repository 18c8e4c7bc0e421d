use core::{fmt, str::FromStr};

use reversi_core::{Level, ParseNameError, Rating, Strength, parse_name};

/// Who plays one colour. [`Settings::seat`](crate::Settings::seat) gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// A person.
    Human,
    /// The computer, at a level.
    Level(Level),
    /// The computer, playing like a person with this rating.
    Rating(Rating),
    /// The same, with the rating matched to the player's for each new game.
    Adaptive(Rating),
}

impl Seat {
    /// How well the computer plays, if the seat is the computer's.
    pub const fn strength(self) -> Option<Strength> {
        match self {
            Self::Human => None,
            Self::Level(level) => Some(Strength::Level(level)),
            Self::Rating(rating) | Self::Adaptive(rating) => Some(Strength::Rating(rating)),
        }
    }

    pub(crate) const fn rating(self) -> Option<Rating> {
        match self {
            Self::Human | Self::Level(_) => None,
            Self::Rating(rating) | Self::Adaptive(rating) => Some(rating),
        }
    }
}

/// Whether the player plays against the computer or against a person, as a menu asks it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub enum Opponent {
    /// The computer.
    #[default]
    Computer,
    /// A second player at the same board.
    Human,
}

impl Opponent {
    /// Both opponents, the computer first.
    pub const ALL: [Self; 2] = [Self::Computer, Self::Human];

    /// `"computer"` or `"human"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::Human => "human",
        }
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Opponent {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_name(text, &Self::ALL, Self::name, "computer or human")
    }
}
