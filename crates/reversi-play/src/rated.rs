//! Games against a rated computer opponent, and the rules for which of them change the player's
//! rating.

use core::{fmt, str::FromStr};

use reversi_core::{Outcome, ParseNameError, Rating};

use crate::{PlayerRating, Seat, Settings, Start};

/// The computer's rating, as a player chooses it. It parses from a number or from `auto`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RatingChoice {
    /// The computer always plays at this rating.
    Fixed(Rating),
    /// For each new game, the computer takes the rating that matches the [player's](PlayerRating).
    Auto,
}

impl From<Rating> for RatingChoice {
    fn from(rating: Rating) -> Self {
        Self::Fixed(rating)
    }
}

impl FromStr for RatingChoice {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("auto") {
            return Ok(Self::Auto);
        }
        text.parse()
            .map(Self::Fixed)
            .or(Err(ParseNameError::new("a rating from 400 to 2800, or auto")))
    }
}

/// Help after which only a loss changes the player's rating. It prints as a noun, such as `a hint`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Aid {
    /// A move was taken back.
    Undo,
    /// A hint was asked for.
    Hint,
    /// The live analysis was shown.
    Analysis,
    /// The game was reviewed before it was over.
    Review,
    /// The game was searched for puzzles before it was over.
    Puzzles,
    /// The position was taken to the board editor.
    Editor,
    /// The opening book was shown.
    Openings,
}

impl fmt::Display for Aid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Undo => "undo",
            Self::Hint => "a hint",
            Self::Analysis => "the analysis",
            Self::Review => "the review",
            Self::Puzzles => "the search for puzzles",
            Self::Editor => "the board editor",
            Self::Openings => "the opening book",
        })
    }
}

/// The reason why a game does not change the player's rating. It prints as a clause, such as
/// `a hint was used`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Unrated {
    /// The opponent is not the computer at [`RatingChoice::Auto`].
    Opponent,
    /// The game is on another board, or fewer discs win.
    Variant,
    /// The game did not begin from the usual start.
    Start,
    /// The player had help.
    Aided(Aid),
}

impl fmt::Display for Unrated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Opponent => "the opponent does not adapt to your rating",
            Self::Variant => "only the usual board and goal are rated",
            Self::Start => "the start is not the usual one",
            Self::Aided(Aid::Undo) => "a move was undone",
            Self::Aided(aid) => return write!(f, "{aid} was used"),
        })
    }
}

impl Settings {
    /// Checks that a game with these settings is rated, and returns the opponent's rating. `aid` is
    /// the help that the player had in the game, if any.
    ///
    /// # Errors
    ///
    /// Fails with the reason why the game is not rated.
    pub fn rated_against(self, aid: Option<Aid>) -> Result<Rating, Unrated> {
        match (self.opponents_seat(), self.start(), aid) {
            (Seat::Adaptive(_), ..) if self.first_position().is_variant() => Err(Unrated::Variant),
            (Seat::Adaptive(opponent), Start::Usual, None) => Ok(opponent),
            (Seat::Adaptive(_), Start::Usual, Some(aid)) => Err(Unrated::Aided(aid)),
            (Seat::Adaptive(_), ..) => Err(Unrated::Start),
            _ => Err(Unrated::Opponent),
        }
    }

    /// The player's rating after such a game, or `None` if it is not rated. A loss is rated even
    /// if the player had help, or else asking for a hint would be a way out of a lost game.
    pub fn rate(
        self,
        before: Option<PlayerRating>,
        aid: Option<Aid>,
        outcome: Outcome,
    ) -> Option<PlayerRating> {
        let score = outcome.winner().map_or(0.5, |winner| f64::from(winner == self.color()));
        let opponent = self.rated_against(aid.filter(|_| score > 0.0)).ok()?;
        Some(before.unwrap_or_default().after(opponent, score))
    }
}
