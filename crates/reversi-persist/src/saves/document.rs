use std::{collections::BTreeMap, fmt, mem};

use reversi_play::{GameId, PlayerRating, SavedGame, SavedSession, Session};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    DrillProgress, KeptStudy,
    history::{Entry, FinishedGame, History},
    layout::{Document, UnknownKeys, VERSION},
    merge::{contains, holds},
};
use crate::printable;

/// How many ids of counted games a save keeps. Two copies can count one game twice only if this
/// many other games finish in between.
pub(super) const REMEMBERED: usize = 1000;
/// How many restorable games a save has room for, after those of other devices have been added.
pub(super) const MOST_RESTORABLE: usize = 10 * SavedSession::MAX_RESTORABLE;

/// The game, the settings, the tally and the restorable games, as one JSON document. It prints as
/// that document. With serde, it has the same fields in any self-describing format.
///
/// To keep it up to date while a game is played, use [`Autosave`](crate::Autosave).
///
/// ```
/// use reversi_core::Square;
/// use reversi_persist::Save;
/// use reversi_play::Session;
///
/// let mut session = Session::new(1);
/// session.play(Square::F5)?;
/// let document = Save::from(&session).to_string();
///
/// let resumed = Session::resume(Save::from_bytes(document.as_bytes())?.session, 2);
/// assert_eq!(resumed.game(), session.game());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Document", try_from = "Document")]
pub struct Save {
    /// The games, the tally and the player's rating.
    pub session: SavedSession,
    /// The games that finished most recently, oldest first.
    pub(super) counted_games: Vec<GameId>,
    /// How many ids `counted_games` has ever been given, and how many resets there have been.
    pub(super) games_finished: u64,
    /// Entries that may not be in the history yet. They are saved together with the tally, so that
    /// the two always agree.
    pub(super) outbox: Vec<Entry>,
    /// Whether the history may have entries that the tally and the rating do not include yet.
    pub(super) needs_recount: bool,
    /// The study that was changed last. It joins the history only when the player leaves it, so that
    /// the history does not grow with every move.
    pub(super) study: Option<KeptStudy>,
    pub(super) is_study_filed: bool,
    pub(super) drills: BTreeMap<String, DrillProgress>,
    pub(super) unknown: UnknownKeys,
}

/// Why bytes are not a save or a backup that this version can use.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, serde::Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SaveError {
    /// The save was written by a later version of this crate. The number is its format version.
    #[error("the save is from a newer version (format {0}; this version reads up to {VERSION})")]
    Newer(u64),
    /// The bytes are not a save, or its game breaks the rules. The text gives the cause.
    #[error("the save is damaged ({0})")]
    Damaged(String),
    /// The backup was written by a later version of this crate.
    #[error("the backup is from a newer version (format {0}; this version reads up to {VERSION})")]
    NewerBackup(u64),
    /// The bytes are not a backup, or a game in it breaks the rules.
    #[error("this is not a backup, or it is damaged ({0})")]
    NotABackup(String),
}

impl Save {
    /// The largest document that is read. A typical full one is about 25 kB.
    pub(super) const MAX_BYTES: usize = 1 << 20;
    pub(super) const LONGEST_VALUE: usize = Self::MAX_BYTES / 4;

    /// Reads a document, and checks its games by replaying them.
    ///
    /// # Errors
    ///
    /// If it is damaged, over 1 MiB long, or from a newer version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveError> {
        Document::read(bytes, Self::MAX_BYTES)?.try_into()
    }

    /// The value that your program [stored](crate::Autosave::set_data) under `key`, or `None` if
    /// there is none or it is not a valid `T`.
    pub fn data<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        T::deserialize(self.unknown.top.get(key)?).ok()
    }

    /// Whether loading it reads the history, as it does after an import was interrupted.
    #[doc(hidden)]
    pub const fn needs_history(&self) -> bool {
        self.needs_recount
    }

    /// Counts a game in the tally and the rating, and queues it for the history.
    pub(super) fn file(&mut self, game: &SavedGame, time: u64) {
        self.session.count(game);
        self.count(game.id);
        let finished = FinishedGame::new(game, time, self.games_finished);
        self.outbox.extend(finished.map(|it| Entry::Game(it.into())));
    }

    /// Makes this the study that was changed last.
    pub(super) fn keep_study(&mut self, study: KeptStudy) {
        if self.study.as_ref().is_some_and(|last| last.label.includes(&study.label)) {
            return;
        }
        self.study.take_if(|last| study.label.includes(&last.label));
        self.file_study();
        (self.study, self.is_study_filed) = (None, false);
        if Self::has_room_for(&study) {
            self.study = Some(study);
        } else {
            self.outbox.push(Entry::Study(study));
        }
    }

    /// Queues the study that was changed last for the history, unless it is there.
    pub(super) fn file_study(&mut self) {
        if let Some(study) = self.study.as_ref().filter(|_| !self.is_study_filed) {
            self.outbox.push(Entry::Study(study.clone()));
            self.is_study_filed = true;
        }
    }

    /// Whether a value is small enough that a few of its size still leave room for the game.
    pub(super) fn has_room_for(value: &impl Serialize) -> bool {
        serde_json::to_vec_pretty(value).is_ok_and(|json| json.len() <= Self::LONGEST_VALUE)
    }

    /// Returns in how many drills it brought anything new.
    pub(super) fn merge_drills(&mut self, drills: &BTreeMap<String, DrillProgress>) -> usize {
        let merged = drills.iter().filter(|&(name, progress)| {
            let own = self.drills.entry(name.clone()).or_default();
            let before = own.clone();
            own.merge(progress);
            *own != before
        });
        merged.count()
    }

    /// What belongs to the history, and may not be in it yet.
    pub(super) fn unfiled(&self) -> Vec<Entry> {
        self.outbox.iter().cloned().chain(self.study.clone().map(Entry::Study)).collect()
    }

    /// Takes the tally and the rating from the history.
    pub(super) fn recount(&mut self, history: &History) {
        (self.session.tally, self.session.rating) = (history.tally(), history.rating());
        self.needs_recount = false;
    }

    /// Records that a game has finished, so that it is not counted again.
    pub(super) fn count(&mut self, id: GameId) {
        self.counted_games.push(id);
        self.games_finished = self.games_finished.saturating_add(1);
    }

    /// Takes `rating` if it is based on more games than its own.
    pub(super) fn catch_up_rating(&mut self, rating: Option<PlayerRating>) {
        if rating.map(PlayerRating::games) > self.session.rating.map(PlayerRating::games) {
            self.session.rating = rating;
        }
    }

    /// Marks the games that are counted, and drops what is held twice or is over a limit.
    pub(super) fn tidy(&mut self) {
        self.counted_games.drain(..self.counted_games.len().saturating_sub(REMEMBERED));
        for game in mem::take(&mut self.session.restorable) {
            if !holds(&self.session, &game) {
                self.session.restorable.retain(|kept| !contains(&game, kept));
                self.session.restorable.push(game);
            }
        }
        self.session.restorable.truncate(MOST_RESTORABLE);
        for game in self.session.restorable.iter_mut().chain([&mut self.session.game]) {
            game.is_counted |= self.counted_games.contains(&game.id);
        }
    }
}

/// Shortens the cause and makes it printable, since it may quote any part of the document.
pub(super) fn damaged(cause: impl fmt::Display) -> SaveError {
    const LONGEST: usize = 200;
    SaveError::Damaged(printable(&cause.to_string()).chars().take(LONGEST).collect())
}

impl From<&Session> for Save {
    fn from(session: &Session) -> Self {
        Self {
            session: session.saved().clone(),
            counted_games: Vec::new(),
            games_finished: 0,
            outbox: Vec::new(),
            needs_recount: false,
            study: None,
            is_study_filed: false,
            drills: BTreeMap::new(),
            unknown: UnknownKeys::default(),
        }
    }
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", serde_json::to_string_pretty(self).map_err(|_| fmt::Error)?)
    }
}
