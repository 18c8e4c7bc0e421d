use std::io;

use reversi_play::Session;

use super::{
    document::{Save, SaveError},
    ledger::Ledger,
    storage::Storage,
};

/// Keeps one [`Session`] saved in a [`Storage`] that other running copies may share.
///
/// No copy's result is lost or counted twice. The stored game is the one that was changed last.
///
/// ```
/// use reversi_core::Square;
/// use reversi_persist::Autosave;
///
/// let memory: Option<Vec<u8>> = None;
/// let (mut autosave, mut session, _warning) = Autosave::load(memory, 1);
/// session.play(Square::F5)?;
/// autosave.save(&mut session)?;
///
/// let (_, resumed, _) = Autosave::load(autosave.storage().clone(), 2);
/// assert_eq!(resumed.game().to_string(), "f5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Autosave<S> {
    storage: S,
    ledger: Ledger,
}

/// Something to tell the player about the save. Play can always go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveWarning {
    /// The save was damaged, and is kept under another name. Saving goes on.
    #[error("{cause}; it is kept as {name}")]
    SetAside {
        /// What was wrong with it.
        cause: SaveError,
        /// Where it is now.
        name: String,
    },
    /// The save is from a newer version, or damaged and impossible to set aside.
    #[error("{0}; it is left untouched, and this game is not being saved")]
    LeftUntouched(SaveError),
    /// The storage failed. The next save tries again, and includes any results since.
    #[error("this game is not being saved: {0}")]
    Storage(io::Error),
}

impl<S: Storage> Autosave<S> {
    /// Resumes the stored session, or starts a new one. `entropy` is a fresh random number.
    pub fn load(mut storage: S, entropy: u64) -> (Self, Session, Option<SaveWarning>) {
        // A sound save is read without the lock, which a read-only folder cannot give.
        let (stored, warning) = match storage.read().map(|bytes| parse(bytes.as_deref())) {
            Ok(Ok(stored)) => (stored, None),
            _ => match exclusively(&mut storage, read_or_set_aside) {
                Ok(found) => (found.save, found.warning),
                Err(warning) => (None, Some(warning)),
            },
        };
        let session = stored.map_or_else(|| Session::new(entropy), |save| save.resume(entropy));
        let mut ledger = Ledger::default();
        ledger.settle(&session);
        (Self { storage, ledger }, session, warning)
    }

    /// Stores the session's changes, and gives it the results of other copies.
    ///
    /// Call it after every action, and whenever another copy may have written. It writes only if
    /// there is something to write.
    ///
    /// # Errors
    ///
    /// If there is something to tell the player. After [`SaveWarning::SetAside`], the session is
    /// saved all the same.
    pub fn save(&mut self, session: &mut Session) -> Result<(), SaveWarning> {
        let ledger = &mut self.ledger;
        exclusively(&mut self.storage, |storage| {
            let Found { save: stored, warning } = read_or_set_aside(storage)?;
            let before = stored.as_ref().map(Save::to_string);
            let save = ledger.merge(session, stored);
            let document = save.to_string();
            session.set_tally(save.tally);
            if before.as_ref() != Some(&document) {
                storage.write(&document).map_err(SaveWarning::Storage)?;
            }
            ledger.settle(session);
            warning.map_or(Ok(()), Err)
        })
    }

    /// Where the save is kept.
    pub const fn storage(&self) -> &S {
        &self.storage
    }
}

struct Found {
    save: Option<Save>,
    warning: Option<SaveWarning>,
}

fn parse(bytes: Option<&[u8]>) -> Result<Option<Save>, SaveError> {
    bytes.map(Save::from_bytes).transpose()
}

/// Fails unless the storage may now be written.
fn read_or_set_aside(storage: &mut impl Storage) -> Result<Found, SaveWarning> {
    match parse(storage.read().map_err(SaveWarning::Storage)?.as_deref()) {
        Ok(save) => Ok(Found { save, warning: None }),
        Err(cause @ SaveError::Newer(_)) => Err(SaveWarning::LeftUntouched(cause)),
        Err(cause) => match storage.set_aside() {
            Ok(name) => {
                Ok(Found { save: None, warning: Some(SaveWarning::SetAside { cause, name }) })
            }
            Err(_) => Err(SaveWarning::LeftUntouched(cause)),
        },
    }
}

fn exclusively<S: Storage, T>(
    storage: &mut S,
    work: impl FnOnce(&mut S) -> Result<T, SaveWarning>,
) -> Result<T, SaveWarning> {
    storage.exclusively(work).map_err(SaveWarning::Storage)?
}
