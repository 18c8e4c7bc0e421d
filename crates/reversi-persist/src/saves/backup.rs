//! A backup of the save and the history in one file.

use std::fmt;

use reversi_play::{Board, SavedGame};

use super::{
    document::{Save, SaveError},
    history::History,
    import::{self, Imported},
    layout::Document,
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
    /// Its outbox and its last study are in the history.
    pub(super) save: Save,
    pub(super) history: History,
}

impl Backup {
    /// The largest backup that can be read: 256 MiB, which is over 600,000 games.
    pub const MAX_BYTES: usize = 256 << 20;

    pub(super) fn new(mut save: Save, mut history: History) -> Self {
        history.extend(save.unfiled());
        (save.outbox, save.study) = (Vec::new(), None);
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

    /// The finished games and the studies.
    pub const fn history(&self) -> &History {
        &self.history
    }

    /// Whether it has everything that `other` has. Ask before you replace a file.
    pub fn holds(&self, other: &Self) -> bool {
        let (mut save, mut other) = (self.save.clone(), other.clone());
        // Moves that the player has since undone and played differently are no loss.
        let (ours, theirs) = (&self.save.session, &mut other.save.session);
        let length = |board: &Board| board.line().placements().len();
        let has_gone_on = |game: &SavedGame| {
            let open = ours.restorable.iter().chain([&ours.game]).filter(|it| it.id == game.id);
            let finished = self.history.get(game.id).map(|it| length(&it.board()));
            open.map(|it| length(&it.board)).chain(finished).any(|it| it >= length(&game.board))
        };
        theirs.restorable.retain(|game| !has_gone_on(game));
        if has_gone_on(&theirs.game) {
            theirs.game = ours.game.clone();
        }
        let brought = import::merge(&other, &mut save, &self.history);
        Imported { known_games: 0, ..brought } == Imported::default()
            && save.session.tally.total() <= self.save.session.tally.total()
            && save.unknown == self.save.unknown
    }
}

impl fmt::Display for Backup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = Save { outbox: self.history.entries().collect(), ..self.save.clone() };
        writeln!(f, "{}", serde_json::to_string(&Document::from(whole)).map_err(|_| fmt::Error)?)
    }
}
