//! The game, the settings and the tally, kept from one start to the next.

mod autosave;
mod document;
#[cfg(feature = "fs")]
mod folder;
mod ledger;
mod storage;
mod warning;

pub use autosave::Autosave;
pub use document::{Save, SaveError};
#[cfg(feature = "fs")]
pub use folder::SaveFolder;
pub use storage::Storage;
pub use warning::SaveWarning;
