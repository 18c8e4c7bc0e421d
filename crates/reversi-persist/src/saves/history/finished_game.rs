use std::time::SystemTime;

use reversi_core::{Game, Outcome, PackedGame};
use reversi_play::{Aid, Board, Forfeit, GameId, SavedGame, Settings};
use serde::{Deserialize, Serialize};

use super::entry::{LATEST_TIME, fingerprint, time_of};

/// The order of the games in the history.
pub type Age = (u64, Option<u64>, u64);

/// A game in the [`History`](crate::History), as it stood when it first finished.
///
/// With the `records` feature, it converts into a `Record`, to be reviewed or written in any format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Fields", try_from = "Fields")]
#[non_exhaustive]
pub struct FinishedGame {
    /// The game's id.
    pub id: GameId,
    /// The opponent, the player's colour, the start and the clock.
    pub settings: Settings,
    /// Who won.
    pub outcome: Outcome,
    /// Whether the tally counts it. It does if the game's start favoured neither side, the tally
    /// has not been reset since, and it is not a second ending of another game.
    pub is_in_tally: bool,
    /// Whether an accuracy has been [stored](crate::Autosave::record_accuracy) for it.
    pub is_reviewed: bool,
    /// The player's accuracy in percent, if the game was reviewed and had a move to grade.
    pub accuracy: Option<u8>,
    pub(crate) time: u64,
    /// Orders the games that finished in the same second.
    pub(super) order: Option<u64>,
    pub(super) is_rated: bool,
    /// A deleted game keeps its entry, so that no import brings it back and no rating changes.
    pub(super) is_deleted: bool,
    aid: Option<Aid>,
    seed: u64,
    game: PackedGame,
    forfeit: Option<Forfeit>,
}

impl FinishedGame {
    /// Returns `None` unless the game is over.
    pub(crate) fn new(saved: &SavedGame, time: u64, order: u64) -> Option<Self> {
        let (id, aid, board, time) = (saved.id, saved.aid, &saved.board, time.min(LATEST_TIME));
        let (settings, seed, forfeit) = (board.settings(), board.seed(), board.forfeit());
        let transcript = board.game().clone();
        let rated = Some(settings.rate(None, aid, board.outcome()?).is_some());
        let (order, in_tally, accuracy, deleted) = (Some(order), true, None, false);
        Fields {
            id,
            time,
            order,
            settings,
            seed,
            transcript,
            forfeit,
            aid,
            in_tally,
            rated,
            accuracy,
            deleted,
        }
        .try_into()
        .ok()
    }

    /// When it finished, if that is known.
    pub fn finished_at(&self) -> Option<SystemTime> {
        time_of(self.time)
    }

    /// The board as the game ended, with its moves, its seed and any forfeit.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.game.into(), self.settings, self.seed);
        self.forfeit.into_iter().for_each(|forfeit| board.lose(forfeit));
        board
    }

    /// Merges in another account of the same game, with the same result in either order. The first
    /// finish counts. If the other is a different ending, it is returned as a game of its own that
    /// does not count.
    pub(super) fn merge(&mut self, mut other: Self) -> Option<Self> {
        if *self == other {
            return None;
        }
        let rank =
            |it: &Self| (it.time, it.order, it.ending(), fingerprint(&(it.settings, it.aid)));
        if rank(&other) < rank(self) {
            std::mem::swap(self, &mut other);
        }
        let is_same_ending = self.ending() == other.ending();
        self.is_in_tally &= other.is_in_tally || other.is_deleted && !is_same_ending;
        if is_same_ending {
            self.is_deleted |= other.is_deleted;
            self.is_reviewed |= other.is_reviewed;
            self.accuracy = self.accuracy.max(other.accuracy);
            return None;
        }
        Some(Self { id: GameId(other.ending()), is_in_tally: false, is_rated: false, ..other })
    }

    pub(crate) fn deleted(self) -> Self {
        Self { is_deleted: true, is_in_tally: false, ..self }
    }

    pub(super) const fn age(&self) -> Age {
        (self.time, self.order, self.id.0)
    }

    fn ending(&self) -> u64 {
        fingerprint(&(self.id, Game::from(self.game), self.forfeit))
    }
}

#[derive(Serialize, Deserialize)]
struct Fields {
    id: GameId,
    time: u64,
    order: Option<u64>,
    settings: Settings,
    seed: u64,
    transcript: Game,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<Forfeit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    aid: Option<Aid>,
    in_tally: bool,
    /// It is stated, so that a change to the rules cannot change a rating that has been earned.
    rated: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    accuracy: Option<Accuracy>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    deleted: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Accuracy {
    percent: Option<u8>,
}

impl From<FinishedGame> for Fields {
    fn from(finished: FinishedGame) -> Self {
        let FinishedGame { id, time, order, settings, seed, forfeit, aid, .. } = finished;
        let (transcript, in_tally) = (finished.game.into(), finished.is_in_tally);
        let (rated, deleted) = (Some(finished.is_rated), finished.is_deleted);
        let accuracy = finished.is_reviewed.then_some(Accuracy { percent: finished.accuracy });
        Self {
            id,
            time,
            order,
            settings,
            seed,
            transcript,
            forfeit,
            aid,
            in_tally,
            rated,
            accuracy,
            deleted,
        }
    }
}

impl TryFrom<Fields> for FinishedGame {
    type Error = &'static str;

    fn try_from(fields: Fields) -> Result<Self, Self::Error> {
        let Fields { id, time, settings, seed, transcript, aid, in_tally, .. } = fields;
        if time > LATEST_TIME {
            return Err("a game's time must be in seconds since 1970, and before the year 10000");
        }
        let forfeit = fields.forfeit.filter(|_| !transcript.is_over());
        let outcome = forfeit.map(|it| Outcome::Win(!it.loser())).or(transcript.outcome());
        let outcome = outcome.ok_or("a game in the history is not finished")?;
        Ok(Self {
            id,
            settings,
            outcome,
            is_in_tally: in_tally && !fields.deleted && settings.start().is_even(),
            is_reviewed: fields.accuracy.is_some(),
            accuracy: fields.accuracy.and_then(|it| it.percent).map(|it| it.min(100)),
            time,
            order: fields.order,
            is_deleted: fields.deleted,
            // Format 2 did not rate any game in which the player had help.
            is_rated: fields.rated.unwrap_or(settings.rated_against(aid).is_ok()),
            aid,
            seed,
            game: transcript.pack(),
            forfeit,
        })
    }
}
