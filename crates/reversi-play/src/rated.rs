//! Games against a rating, and which of them change the player's own.

use core::{fmt, str::FromStr};

use reversi_core::{Rating, RatingError};

use crate::{PlayerRating, SavedGame, Session, Settings, Start};

/// The computer's rating, as a player chooses it. It parses from a number or from `auto`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RatingChoice {
    /// Always this one.
    Fixed(Rating),
    /// For each game, the one that is even with the [player's](PlayerRating).
    Auto,
}

/// Something that is not a [`RatingChoice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}, or auto")]
pub struct RatingChoiceError(RatingError);

impl From<Rating> for RatingChoice {
    fn from(rating: Rating) -> Self {
        Self::Fixed(rating)
    }
}

impl FromStr for RatingChoice {
    type Err = RatingChoiceError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("auto") {
            return Ok(Self::Auto);
        }
        text.parse().map(Self::Fixed).map_err(RatingChoiceError)
    }
}

/// Help that keeps a game from changing the player's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Aid {
    /// A move was taken back.
    Undo,
    /// A hint was asked for.
    Hint,
    /// The engine analysed the game before it was over.
    Analysis,
}

/// Why a game does not change the player's rating. It prints as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unrated {
    /// The opponent is not the computer at [`RatingChoice::Auto`].
    Opponent,
    /// It did not begin from the usual start.
    Start,
    /// The player had help.
    Aided(Aid),
}

impl fmt::Display for Unrated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Opponent => "the opponent does not adapt",
            Self::Start => "the start is not the usual one",
            Self::Aided(Aid::Undo) => "a move was undone",
            Self::Aided(Aid::Hint) => "a hint was used",
            Self::Aided(Aid::Analysis) => "the analysis was used",
        })
    }
}

impl Settings {
    /// The opponent's rating, if a game with these settings and this help changes the player's.
    ///
    /// # Errors
    ///
    /// Why it does not.
    pub fn rated_against(self, aid: Option<Aid>) -> Result<Rating, Unrated> {
        let opponent = self.rating().filter(|_| self.adapts()).ok_or(Unrated::Opponent)?;
        match (self.start(), aid) {
            (Start::Usual, None) => Ok(opponent),
            (Start::Usual, Some(aid)) => Err(Unrated::Aided(aid)),
            _ => Err(Unrated::Start),
        }
    }
}

impl SavedGame {
    /// The opponent's rating, if this game changes the player's.
    ///
    /// # Errors
    ///
    /// Why it does not.
    pub fn rated_against(&self) -> Result<Rating, Unrated> {
        self.settings().rated_against(self.aid)
    }
}

/// The player's rating.
impl Session {
    /// The player's rating, once a game has been rated.
    ///
    /// ```
    /// use reversi_play::{RatingChoice, Session};
    ///
    /// let mut session = Session::new(0);
    /// session.set_settings(session.settings().with_rating(RatingChoice::Auto));
    /// session.resign()?;
    /// session.new_game();
    /// assert_eq!(session.player_rating().unwrap().points(), 1220);
    /// assert_eq!(session.settings().rating().unwrap().points(), 1220);
    /// # Ok::<(), reversi_play::Refusal>(())
    /// ```
    pub const fn player_rating(&self) -> Option<PlayerRating> {
        self.player_rating
    }

    /// Replaces the player's rating, as a store does. The game on the board keeps its opponent.
    pub const fn set_player_rating(&mut self, rating: Option<PlayerRating>) {
        self.player_rating = rating;
    }

    /// Notes that the player has had help with the saved game, which is then not rated. A session
    /// notes undo and hints by itself. Help after the game's first finish does not matter.
    pub fn note_aid(&mut self, aid: Aid) {
        if !self.saved.is_counted() && self.saved.rated_against().is_ok() {
            self.saved.aid = Some(aid);
        }
    }

    /// The same for help with the game on the board, which may be a side game.
    pub(crate) fn note_own_aid(&mut self, aid: Aid) {
        if self.side.is_none() {
            self.note_aid(aid);
        }
    }

    /// `settings` with an even opponent, if they ask for one.
    pub(crate) fn matched(&self, settings: Settings) -> Settings {
        settings.matched_with(self.player_rating.unwrap_or_default().even_opponent())
    }
}
