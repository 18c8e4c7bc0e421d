use std::{io, mem};

use serde::Serialize;

use super::document::SaveError;

/// A problem with the save that the player should be told about. Play can always go on. A `String`
/// is the operating system's or the storage's own account of an error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, serde::Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SaveWarning {
    /// The save was damaged, and a copy is kept under another name. Saving goes on with its
    /// undamaged parts.
    #[error("{cause}; it is kept as {name}")]
    #[non_exhaustive]
    SetAside {
        /// What was wrong with it.
        cause: SaveError,
        /// Where it is now.
        name: String,
    },
    /// The save is from a newer version, or it is damaged and no copy could be kept. It is not
    /// overwritten, so the game is not being saved.
    #[error("{0}; it is left untouched, and this game is not being saved")]
    LeftUntouched(SaveError),
    /// The storage failed. The next save tries again, and includes any results since.
    #[error("this game is not being saved: {0}")]
    Storage(String),
    /// The storage cannot be locked. Saving goes on.
    #[error("saving goes on without a lock, so keep only one copy open: {0}")]
    Unlocked(String),
    /// The history could not be written. Saving goes on, and the next save tries again.
    #[error("finished games are kept in the save until the history can be written: {0}")]
    History(String),
    /// Some lines of the history cannot be read.
    #[error("line {line} of the history {} left out", match others {
        0 => "is damaged, and is".into(),
        _ => format!("and {others} more are damaged, and are"),
    })]
    #[non_exhaustive]
    DamagedHistory {
        /// The number of the first, counted from 1.
        line: usize,
        /// How many more there are.
        others: usize,
    },
}

/// A failed save is a [`SaveError`] if the save was left untouched, and otherwise the storage's.
impl From<io::Error> for SaveWarning {
    fn from(error: io::Error) -> Self {
        error.downcast().map_or_else(|other| Self::Storage(other.to_string()), Self::LeftUntouched)
    }
}

/// Reports each problem once, instead of at every move while it lasts.
#[derive(Debug, Default)]
pub(super) struct Warnings {
    pub untold: Vec<SaveWarning>,
    /// Why the last try failed.
    pub failure: Option<SaveWarning>,
    pub has_told_of_lock: bool,
    pub has_told_of_history: bool,
}

impl Warnings {
    /// Records whether a save failed, and returns its value if it did not.
    pub fn check<T>(&mut self, tried: io::Result<T>) -> Option<T> {
        let tried = tried.map_err(SaveWarning::from);
        if mem::replace(&mut self.failure, tried.as_ref().err().cloned()) != self.failure {
            self.untold.extend(self.failure.clone());
        }
        tried.ok()
    }
}
