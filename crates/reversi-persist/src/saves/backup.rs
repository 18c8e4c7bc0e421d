//! A backup of the save and the history in one file, and how it is imported.

use std::fmt;

use reversi_play::SavedSession;

use super::{
    document::{Save, SaveError},
    history::{Entry, History},
    layout::Document,
    merge::holds,
};

/// The save and the whole history, as one JSON document. It prints as that document.
///
/// ```
/// use reversi_persist::{Autosave, Backup, MemoryStorage};
///
/// let (mut here, mut session) = Autosave::load(MemoryStorage::default(), 1);
/// session.resign()?;
/// assert!(here.save(&mut session).is_empty());
/// let file = here.backup()?.to_string();
///
/// let (mut there, _) = Autosave::load(MemoryStorage::default(), 2);
/// let backup = Backup::from_bytes(file.as_bytes())?;
/// assert_eq!(there.import(&backup)?.games, 1);
/// assert_eq!(there.import(&backup)?.games, 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Backup {
    /// Its outbox is empty.
    save: Save,
    history: History,
}

/// What an import added. It prints as a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Imported {
    /// Finished games that are new to the history.
    pub games: usize,
    /// Finished games that were in the history already.
    pub known_games: usize,
    /// Unfinished games, which are now on the board or can be restored.
    pub unfinished_games: usize,
}

impl Backup {
    /// The largest backup that can be read: 64 MiB, which is about 100,000 games.
    pub const MAX_BYTES: usize = 64 << 20;

    pub(super) fn new(mut save: Save, mut history: History) -> Self {
        history.extend(save.outbox.drain(..));
        Self { save, history }
    }

    /// Reads a backup, and checks its games by replaying them. A save from this version or an
    /// earlier one is also a valid backup.
    ///
    /// # Errors
    ///
    /// If it is damaged, too long, or from a newer version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveError> {
        let save = Document::read(bytes, Self::MAX_BYTES).and_then(Save::try_from);
        save.map(|save| Self::new(save, History::default())).map_err(|error| match error {
            SaveError::Newer(version) => SaveError::NewerBackup(version),
            SaveError::Damaged(cause) => SaveError::NotABackup(cause),
            other => other,
        })
    }

    /// Checks a file's size in bytes, so that you can reject one that is too large without reading
    /// it.
    ///
    /// # Errors
    ///
    /// If it is over [`MAX_BYTES`](Self::MAX_BYTES).
    #[doc(hidden)]
    pub fn check_size(bytes: u64) -> Result<(), SaveError> {
        if bytes > Self::MAX_BYTES as u64 {
            return Err(SaveError::NotABackup(format!(
                "it is over {} bytes long",
                Self::MAX_BYTES
            )));
        }
        Ok(())
    }

    /// The finished games.
    pub const fn history(&self) -> &History {
        &self.history
    }

    /// Adds what is new to `save`, whose finished games are in `history`.
    pub(super) fn merge_into(&self, save: &mut Save, mut history: History) -> Imported {
        let games_before = history.games().len();
        let unfinished_games = self.merge_unfinished_games(save, &history);
        self.merge_history(save, &mut history);
        // The tally is recounted instead of added to, which is right even if a history has lost
        // games.
        history.sort();
        save.catch_up(&history.tally(), history.rating());
        let SavedSession { tally, rating, .. } = &self.save.session;
        let is_reset = history.last_reset().is_some();
        save.catch_up(&if is_reset { history.tally() } else { tally.clone() }, *rating);
        let open_games = save.session.restorable.iter().chain([&save.session.game]).map(|it| it.id);
        for id in Vec::from_iter(open_games.filter(|&id| history.get(id).is_some())) {
            if !save.counted_games.contains(&id) {
                save.count(id);
            }
        }
        save.unknown.adopt(&self.save.unknown);
        let games = history.games().len() - games_before;
        Imported { games, known_games: self.history.games().len() - games, unfinished_games }
    }

    fn merge_history(&self, save: &mut Save, history: &mut History) {
        let last_reset = history.last_reset();
        for mut entry in self.history.entries() {
            match &mut entry {
                Entry::Game(game) => game.is_in_tally &= Some(game.time) > last_reset,
                Entry::EarlierTally { .. } if last_reset.is_some() => continue,
                _ => {}
            }
            if history.lacks(&entry) {
                history.add(entry.clone());
                save.outbox.push(entry);
            }
        }
    }

    fn merge_unfinished_games(&self, save: &mut Save, history: &History) -> usize {
        let SavedSession { game: theirs, restorable, .. } = &self.save.session;
        let mut new_games = Vec::from_iter([theirs].into_iter().chain(restorable).filter(|game| {
            let has_finished_since = !game.is_counted && history.get(game.id).is_some();
            game.is_unfinished() && !holds(&save.session, game) && !has_finished_since
        }));
        let is_first_use = save.games_finished == 0 && save.session.restorable.is_empty();
        if !save.session.game.has_begun() && (is_first_use || new_games.first() == Some(&theirs)) {
            save.session.game = theirs.clone();
        }
        // The games that are here already must not be pushed off the end of the list.
        save.session.restorable.extend(new_games.iter().copied().cloned());
        save.tidy();
        new_games.retain(|game| holds(&save.session, game));
        new_games.len()
    }
}

impl fmt::Display for Backup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Save { outbox: self.history.entries().collect(), ..self.save.clone() }.fmt(f)
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.games == 1 { "" } else { "s" };
        write!(f, "Imported {} finished game{plural}", self.games)?;
        if self.unfinished_games > 0 {
            write!(f, " and {} unfinished", self.unfinished_games)?;
        }
        match self.known_games {
            0 => f.write_str("."),
            1 => f.write_str("; 1 was here already."),
            known => write!(f, "; {known} were here already."),
        }
    }
}
