use reversi_play::Session;

use super::{
    document::{Save, SaveError},
    ledger::Ledger,
    storage::Storage,
    warning::{SaveWarning, Warnings},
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
/// let (mut autosave, mut session) = Autosave::load(memory, 1);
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
pub struct Autosave<S> {
    storage: S,
    ledger: Ledger,
    warnings: Warnings,
}

impl<S: Storage> Autosave<S> {
    /// Resumes the stored session, or starts a new one. `entropy` is a fresh random number.
    ///
    /// Any trouble that it meets is told by the first [`save`](Self::save).
    pub fn load(mut storage: S, entropy: u64) -> (Self, Session) {
        let mut warnings = Warnings::default();
        // A sound save is read without the lock, which a read-only folder cannot give.
        let stored = match storage.read().map(|bytes| parse(bytes.as_deref())) {
            Ok(Ok(stored)) => stored,
            _ => {
                let read = exclusively(&mut storage, |it| read_or_set_aside(it, &mut warnings));
                warnings.check(read).flatten()
            }
        };
        let session = stored.map_or_else(|| Session::new(entropy), |save| save.resume(entropy));
        let mut ledger = Ledger::default();
        ledger.settle(&session);
        (Self { storage, ledger, warnings }, session)
    }

    /// Stores the session's changes, gives it the results of other copies, and returns what to
    /// tell the player. A trouble that lasts is told only once.
    ///
    /// Call it at the start, after every action, and whenever another copy may have written. It
    /// writes only if there is something to write.
    #[must_use = "the player should hear that the game is not being saved"]
    pub fn save(&mut self, session: &mut Session) -> Vec<SaveWarning> {
        let Self { storage, ledger, warnings } = self;
        let saved = exclusively(storage, |storage| {
            let stored = read_or_set_aside(storage, warnings)?;
            let before = stored.as_ref().map(Save::to_string);
            let save = ledger.merge(session, stored);
            let document = save.to_string();
            session.set_tally(save.tally);
            if before.as_ref() != Some(&document) {
                storage.write(&document).map_err(SaveWarning::Storage)?;
            }
            ledger.settle(session);
            Ok(())
        });
        warnings.check_lock(storage.missing_lock());
        warnings.check(saved);
        warnings.take()
    }

    /// Whether the last save failed.
    pub const fn is_failing(&self) -> bool {
        self.warnings.is_failing()
    }

    /// Where the save is kept.
    pub const fn storage(&self) -> &S {
        &self.storage
    }
}

fn parse(bytes: Option<&[u8]>) -> Result<Option<Save>, SaveError> {
    bytes.map(Save::from_bytes).transpose()
}

/// Fails unless the storage may now be written.
fn read_or_set_aside(
    storage: &mut impl Storage,
    warnings: &mut Warnings,
) -> Result<Option<Save>, SaveWarning> {
    match parse(storage.read().map_err(SaveWarning::Storage)?.as_deref()) {
        Ok(save) => Ok(save),
        Err(cause @ SaveError::Newer(_)) => Err(SaveWarning::LeftUntouched(cause)),
        Err(cause) => {
            let Ok(name) = storage.set_aside() else {
                return Err(SaveWarning::LeftUntouched(cause));
            };
            warnings.add(SaveWarning::SetAside { cause, name });
            Ok(None)
        }
    }
}

fn exclusively<S: Storage, T>(
    storage: &mut S,
    work: impl FnOnce(&mut S) -> Result<T, SaveWarning>,
) -> Result<T, SaveWarning> {
    storage.exclusively(work).map_err(SaveWarning::Storage)?
}
