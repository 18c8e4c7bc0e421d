mod keeping;

use std::{
    any::Any,
    io::{self, ErrorKind},
    mem,
    time::{SystemTime, UNIX_EPOCH},
};

use reversi_play::{GameId, Session, Tally};

use self::keeping::Pending;
use super::{
    Backup, Imported, StudyLabel,
    document::Save,
    history::{Entry, History, Overview, timestamp},
    import,
    merge::{Baseline, News},
    storage::Storage,
    stored::Stored,
    warning::{SaveWarning, Warnings},
};

/// Saves one [`Session`] and its [`History`] to a [`Storage`], which other running copies of the
/// program may share.
///
/// No copy's result is lost or counted twice. The stored game is the one that was changed last. If
/// it replaces another copy's unfinished game, that game can be restored.
///
/// ```
/// use reversi_core::Square;
/// use reversi_persist::{Autosave, MemoryStorage};
///
/// let (mut autosave, mut session) = Autosave::load(MemoryStorage::default(), 1);
/// session.play(Square::F5)?;
/// for warning in autosave.save(&mut session) {
///     eprintln!("{warning}");
/// }
///
/// let (_, resumed) = Autosave::load(autosave.storage().clone(), 2);
/// assert_eq!(resumed.game().to_string(), "f5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Autosave<S: ?Sized> {
    stored: Stored,
    baseline: Baseline,
    /// What the last save would have written, if it failed.
    unwritten: Option<Save>,
    pending: Pending,
    /// The version of a study that this copy made last.
    own_study: Option<StudyLabel>,
    /// Makes the ids of this copy's studies differ from each other, and from any other copy's.
    salt: u64,
    warnings: Warnings,
    /// It comes last, so that a box can hold an `Autosave<dyn Storage>`.
    storage: S,
}

impl<S: Storage> Autosave<S> {
    /// Resumes the stored session, or starts a new one. `entropy` is a fresh random number.
    ///
    /// This only reads the storage. Any problem that it meets is reported by the first
    /// [`save`](Self::save).
    pub fn load(mut storage: S, entropy: u64) -> (Self, Session) {
        let mut session = Session::new(entropy);
        let mut stored = Stored::new(Save::from(&session));
        let is_blind = stored.read(&mut storage).is_err();
        match stored.save.session.clone() {
            recounted if stored.is_unused() => session.follow(recounted),
            saved => session = Session::resume(saved, entropy),
        }
        let baseline = Baseline::new(&session, is_blind);
        let autosave = Self {
            stored,
            baseline,
            unwritten: None,
            pending: Pending::default(),
            own_study: None,
            salt: entropy,
            warnings: Warnings::default(),
            storage,
        };
        (autosave, session)
    }
}

impl<S: Storage + ?Sized> Autosave<S> {
    /// Stores the session's changes, merges the results of other running copies into it, and
    /// returns any warnings for the player. A problem that persists is reported only once.
    ///
    /// Call it at the start, after every action, and whenever another copy may have written. It
    /// writes only if something has changed, and never changes the game on the board. In a browser
    /// it cannot read the clock, so use [`sync`](Self::sync) there.
    #[must_use = "the player should hear that the game is not being saved"]
    pub fn save(&mut self, session: &mut Session) -> Vec<SaveWarning> {
        let has_no_clock = cfg!(all(target_family = "wasm", target_os = "unknown"));
        let now = if has_no_clock { UNIX_EPOCH } else { SystemTime::now() };
        self.merge(session, now, false).0
    }

    /// Does what [`save`](Self::save) does, and also brings the board up to date with any moves
    /// that another running copy has made. A game that has just finished is dated `now`.
    /// With the warnings, it returns how another copy has affected the game, if one has.
    #[must_use = "the player should hear that the game is not being saved"]
    pub fn sync(
        &mut self,
        session: &mut Session,
        now: SystemTime,
    ) -> (Vec<SaveWarning>, Option<News>) {
        self.merge(session, now, true)
    }

    fn merge(
        &mut self,
        session: &mut Session,
        now: SystemTime,
        follows: bool,
    ) -> (Vec<SaveWarning>, Option<News>) {
        let merged = self.write_merged(session, timestamp(now), follows);
        let news = self.warnings.check(merged).flatten();
        (mem::take(&mut self.warnings.untold), news)
    }

    fn write_merged(
        &mut self,
        session: &mut Session,
        time: u64,
        follows: bool,
    ) -> io::Result<Option<News>> {
        // Even without the lock, the merged save is needed for a backup.
        let lock = self.lock_and_read();
        let save = self.unwritten.insert(self.stored.save.clone());
        let news = self.baseline.merge(session, save, time);
        self.pending.merge_into(save);
        let _lock = lock?;
        if self.stored.is_unused() {
            save.session.tally.combine(session.tally(), u32::max);
            save.catch_up_rating(session.player_rating());
        }
        let written = self.stored.write(&mut self.storage, save.clone(), &mut self.warnings);
        // The results are right even if they could not be written, but the games stay as they are.
        let (mut next, ours) = (save.session.clone(), session.saved());
        if written.is_err() {
            next.restorable.clone_from(&ours.restorable);
        }
        if written.is_err() || !follows {
            next.game.clone_from(&ours.game);
        }
        session.follow(next);
        written?;
        (self.unwritten, self.pending) = (None, Pending::default());
        self.baseline.settle(session, matches!(news, Some(News::Followed | News::OursReplaced)));
        Ok(news)
    }

    /// Whether the last save failed.
    pub const fn is_failing(&self) -> bool {
        self.warnings.failure.is_some()
    }

    /// Where the save is kept.
    pub const fn storage(&self) -> &S {
        &self.storage
    }

    /// Reads every game that had finished at the last save, in this copy or in any other.
    ///
    /// # Errors
    ///
    /// If the storage cannot be read, or the save is from a newer version.
    pub fn history(&mut self) -> io::Result<History> {
        let unfiled = self.latest()?.unfiled();
        Ok(History::read(&self.storage.read_history()?, unfiled))
    }

    /// Reads the studies, and at least the latest `games` of the finished games. For up to
    /// [`Overview::GAMES`], the time that this takes does not grow with the number of games.
    ///
    /// # Errors
    ///
    /// As for [`history`](Self::history).
    pub fn overview(&mut self, games: usize) -> io::Result<Overview> {
        let unfiled = self.latest()?.unfiled();
        Overview::read(&mut self.storage, unfiled, games)
    }

    /// Makes a backup of the save and the history as of the last save, even if that save could not
    /// be written because the storage is full.
    ///
    /// # Errors
    ///
    /// As for [`history`](Self::history), and if the backup would be too long to import.
    pub fn backup(&mut self) -> io::Result<Backup> {
        let (save, lines) = (self.latest()?.clone(), self.storage.read_history()?);
        let backup = Backup::new(save, History::read(&lines, []));
        if lines.len() > Backup::MAX_BYTES / 2 && backup.to_string().len() > Backup::MAX_BYTES {
            let cause = format!("a backup holds at most {} bytes", Backup::MAX_BYTES);
            return Err(io::Error::new(ErrorKind::FileTooLarge, cause));
        }
        Ok(backup)
    }

    /// Merges in what is new in a backup, without counting any game twice. The session is updated
    /// at its next [`sync`](Self::sync).
    ///
    /// # Errors
    ///
    /// If the storage cannot be read or written.
    pub fn import(&mut self, backup: &Backup) -> io::Result<Imported> {
        self.change(|save, storage| {
            let history = History::read(&storage.read_history()?, save.unfiled());
            // The backup may have another ending of a game that the summary leaves out.
            storage.write_summary(None);
            Ok(import::merge(backup, save, &history))
        })
    }

    /// Sets the tally to zero. The history keeps its games, but none of them counts again, here or
    /// on a device that imports a later backup. The session is updated at its next save.
    ///
    /// # Errors
    ///
    /// If the storage cannot be written.
    pub fn reset_tally(&mut self, now: SystemTime) -> io::Result<()> {
        self.change(|save, _| {
            save.games_finished = save.games_finished.saturating_add(1);
            let (time, games_finished) = (timestamp(now), save.games_finished);
            save.session.tally = Tally::default();
            save.outbox.push(Entry::Reset { time, games_finished });
            Ok(())
        })
    }

    /// Takes a game out of the history and the tally, here and on a device that imports a later
    /// backup. The player's rating does not change.
    ///
    /// # Errors
    ///
    /// If the storage cannot be read or written.
    pub fn delete_game(&mut self, id: GameId) -> io::Result<()> {
        self.change(|save, storage| {
            let history = History::read(&storage.read_history()?, save.unfiled());
            let Some(game) = history.get(id) else { return Ok(()) };
            let mut result = Tally::default();
            if game.is_in_tally {
                result.add(game.settings, game.outcome);
            }
            save.session.tally.combine(&result, u32::saturating_sub);
            save.outbox.push(Entry::Game(game.clone().deleted().into()));
            Ok(())
        })
    }

    /// Stores the player's accuracy in a finished game, in percent, or `None` if the game had no
    /// move to grade. Only the first value that is stored for a game counts.
    ///
    /// # Errors
    ///
    /// If the storage cannot be written.
    pub fn record_accuracy(&mut self, game: GameId, percent: Option<u8>) -> io::Result<()> {
        self.change(|save, _| {
            save.outbox.push(Entry::Accuracy { id: game, percent });
            Ok(())
        })
    }

    fn latest(&mut self) -> io::Result<&Save> {
        self.stored.read(&mut self.storage)?;
        Ok(self.unwritten.as_ref().unwrap_or(&self.stored.save))
    }

    /// Changes the stored save at once, as another copy would.
    fn change<T>(
        &mut self,
        work: impl FnOnce(&mut Save, &mut S) -> io::Result<T>,
    ) -> io::Result<T> {
        let _lock = self.lock_and_read()?;
        let mut save = self.stored.save.clone();
        let answer = work(&mut save, &mut self.storage)?;
        save.tidy();
        self.stored.write(&mut self.storage, save, &mut self.warnings).map(|()| answer)
    }

    /// Other copies are kept out until the returned value is dropped.
    fn lock_and_read(&mut self) -> io::Result<Option<Box<dyn Any>>> {
        let lock = match self.storage.lock() {
            Err(error) if error.kind() == ErrorKind::Unsupported => {
                if !mem::replace(&mut self.warnings.has_told_of_lock, true) {
                    self.warnings.untold.push(SaveWarning::Unlocked(error.to_string()));
                }
                None
            }
            lock => Some(lock?),
        };
        self.stored.read(&mut self.storage).map(|()| lock)
    }
}
