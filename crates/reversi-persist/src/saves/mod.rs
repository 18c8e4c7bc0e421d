//! The game, the settings, the tally and the history, kept from one start to the next.

mod autosave;
mod backup;
mod document;
#[cfg(feature = "fs")]
mod folder;
mod history;
mod layout;
mod merge;
mod salvage;
mod storage;
mod stored;
#[cfg(feature = "records")]
mod to_record;
mod warning;

pub use autosave::Autosave;
pub use backup::{Backup, Imported};
pub use document::{Save, SaveError};
#[cfg(feature = "fs")]
pub use folder::SaveFolder;
pub use history::{FinishedGame, History};
pub use merge::News;
pub use storage::{MemoryStorage, Storage};
pub use warning::SaveWarning;
