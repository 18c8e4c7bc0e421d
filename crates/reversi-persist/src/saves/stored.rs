//! Reading and writing the save and the history, in an order that is safe if the program is killed.

use std::{io, mem};

use super::{
    document::{Save, SaveError},
    history::{Entry, History},
    salvage::salvage,
    storage::Storage,
    warning::{SaveWarning, Warnings},
};

/// What one running copy knows of the storage.
#[derive(Debug)]
pub(super) struct Stored {
    /// The save as last read or written, which stands in for one that is missing or damaged.
    pub save: Save,
    state: State,
}

#[derive(Debug)]
enum State {
    /// No save has been found or written yet.
    Unused,
    /// The storage does not hold this save, so it must be written.
    Missing,
    /// These bytes are the save, so they need no parsing when they are read again.
    Sound(Vec<u8>),
    /// The error is kept until a copy of the damaged bytes has been made.
    Damaged(Vec<u8>, Option<SaveError>),
}

impl Stored {
    pub const fn new(blank: Save) -> Self {
        Self { save: blank, state: State::Unused }
    }

    pub const fn is_unused(&self) -> bool {
        matches!(self.state, State::Unused)
    }

    /// Brings [`save`](Self::save) up to date. It needs no lock, and writes nothing.
    pub fn read(&mut self, storage: &mut (impl Storage + ?Sized)) -> io::Result<()> {
        match (storage.read()?, &self.state) {
            (None, State::Unused) => self.recount(storage),
            (None, _) => self.state = State::Missing,
            (Some(bytes), State::Sound(known) | State::Damaged(known, _)) if bytes == *known => {}
            (Some(bytes), _) => match Save::from_bytes(&bytes) {
                Ok(save) => (self.save, self.state) = (save, State::Sound(bytes)),
                Err(cause @ SaveError::Newer(_)) => return Err(io::Error::other(cause)),
                Err(cause) => {
                    if self.is_unused() {
                        self.recount(storage);
                    }
                    self.save = salvage(&bytes, &self.save);
                    self.state = State::Damaged(bytes, Some(cause));
                }
            },
        }
        if self.save.needs_recount {
            self.save.recount(&History::read(&storage.read_history()?, self.save.unfiled()));
            self.state = State::Missing;
        }
        Ok(())
    }

    /// Rebuilds the tally and the rating from the history, for when the save is lost.
    fn recount(&mut self, storage: &mut (impl Storage + ?Sized)) {
        let history = History::read(&storage.read_history().unwrap_or_default(), []);
        self.save.recount(&history);
        (self.save.counted_games, self.save.games_finished) = (Vec::new(), 0);
        history.games().iter().for_each(|game| self.save.count(game.id));
        self.save.tidy();
    }

    /// Stores `save`, unless it is stored already, and moves its outbox into the history. Call it
    /// under the same lock as the [`read`](Self::read) that `save` comes from.
    pub fn write(
        &mut self,
        storage: &mut (impl Storage + ?Sized),
        mut save: Save,
        warnings: &mut Warnings,
    ) -> io::Result<()> {
        self.keep_damaged_copy(storage, warnings)?;
        let is_stored = matches!(self.state, State::Sound(_)) && save == self.save;
        let is_stored = is_stored || self.replace(storage, &save)?;
        if !save.outbox.is_empty() {
            if !is_stored {
                // The entries do not fit beside the tally, so they reach the history before it.
                self.replace(storage, &Save { needs_recount: true, ..self.save.clone() })?;
            }
            let filed = storage.append_history(&Entry::to_lines(&mem::take(&mut save.outbox)));
            match filed {
                Err(error) if is_stored => {
                    if !mem::replace(&mut warnings.has_told_of_history, true) {
                        warnings.untold.push(SaveWarning::History(error.to_string()));
                    }
                    return Ok(());
                }
                filed => filed?,
            }
        } else if is_stored {
            return Ok(());
        }
        warnings.has_told_of_history = false;
        let has_fitted = self.replace(storage, &save)?;
        let too_long =
            || io::Error::other(format!("a save holds at most {} bytes", Save::MAX_BYTES));
        has_fitted.then_some(()).ok_or_else(too_long)
    }

    /// Writes the document if it is short enough to be read again, and says whether it was.
    fn replace(&mut self, storage: &mut (impl Storage + ?Sized), save: &Save) -> io::Result<bool> {
        let document = save.to_string();
        let fits = document.len() <= Save::MAX_BYTES;
        if fits {
            storage.write(&document)?;
            (self.save, self.state) = (save.clone(), State::Sound(document.into()));
        }
        Ok(fits)
    }

    fn keep_damaged_copy(
        &mut self,
        storage: &mut (impl Storage + ?Sized),
        warnings: &mut Warnings,
    ) -> io::Result<()> {
        if let State::Damaged(_, fault) = &mut self.state
            && let Some(cause) = fault.clone()
        {
            let name = storage.keep_copy().map_err(|_| io::Error::other(cause.clone()))?;
            warnings.untold.push(SaveWarning::SetAside { cause, name });
            *fault = None;
        }
        Ok(())
    }
}
