//! The game, the settings, the tally and the history, kept from one start to the next.

mod autosave;
mod backup;
mod document;
mod drill_progress;
#[cfg(feature = "fs")]
mod folder;
mod history;
mod ids;
mod import;
mod layout;
mod library;
mod merge;
mod migration;
mod salvage;
mod storage;
mod stored;
#[cfg(feature = "records")]
mod to_record;
mod warning;

pub use autosave::Autosave;
pub use backup::Backup;
pub use document::{Save, SaveError};
pub use drill_progress::{DrillProgress, Exercise};
#[cfg(feature = "fs")]
pub use folder::SaveFolder;
pub use history::{FinishedGame, History, Overview, RatedGame};
pub use import::Imported;
pub use library::{KeptStudy, StudyLabel};
pub use merge::News;
pub use storage::{MemoryStorage, Storage};
pub use warning::SaveWarning;
