use core::{fmt, str::FromStr};

use crate::name::{ParseNameError, parse_name};

/// How good a move was, judged by how many discs it lost compared with the best move.
///
/// This crate only names the grades. `reversi-ai` assigns them to moves.
///
/// ```
/// use reversi_core::Grade;
///
/// assert!(Grade::Blunder > Grade::Mistake && Grade::Mistake.is_error());
/// assert_eq!((Grade::Blunder.name(), Grade::Blunder.mark()), ("blunder", "??"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub enum Grade {
    /// The player did not choose the move, for example because it was part of a prescribed opening.
    Imposed,
    /// The only legal move.
    Forced,
    /// No other move has a higher score.
    Best,
    /// The move loses less than 3 discs.
    Good,
    /// The move loses at least 3 discs, but less than 6.
    Inaccuracy,
    /// The move loses at least 6 discs, but less than 12. A smaller loss is a mistake too if it
    /// throws away a proven win or draw.
    Mistake,
    /// The move loses 12 discs or more.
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
    #[doc(hidden)]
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

    /// The symbol that follows such a move in an annotated game: `?!`, `?`, `??` or an empty
    /// string.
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
