use core::{fmt, str::FromStr};

use crate::name::{ParseNameError, parse_name};

/// How good a move was, by the discs that it lost. Here it is only a name; `reversi-ai` grades moves.
///
/// ```
/// use reversi_core::Grade;
///
/// assert!(Grade::Blunder > Grade::Mistake && Grade::Mistake.is_error());
/// assert_eq!((Grade::Blunder.name(), Grade::Blunder.mark()), ("blunder", "??"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Not chosen by the player, as the moves of a set opening are not.
    Imposed = -1,
    /// The only legal move.
    Forced,
    /// No move scores more.
    Best,
    /// Loses less than 3 discs.
    Good,
    /// Loses less than 6 discs.
    Inaccuracy,
    /// Loses less than 12 discs. A move that throws away a proven win or draw is at least this.
    Mistake,
    /// Loses 12 discs or more.
    Blunder,
}

impl Grade {
    const ALL: [Self; 7] = [
        Self::Imposed,
        Self::Forced,
        Self::Best,
        Self::Good,
        Self::Inaccuracy,
        Self::Mistake,
        Self::Blunder,
    ];

    /// Whether it is an inaccuracy or worse.
    pub fn is_error(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// Whether the player chose the move: it was neither imposed nor forced.
    pub fn is_choice(self) -> bool {
        self >= Self::Best
    }

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Imposed => "imposed",
            Self::Forced => "forced",
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    /// What annotators write after such a move: `?!`, `?`, `??` or nothing.
    pub const fn mark(self) -> &'static str {
        match self {
            Self::Imposed | Self::Forced | Self::Best | Self::Good => "",
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Grade {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_name(text, &Self::ALL, Self::name, "a grade, such as best or mistake")
    }
}
