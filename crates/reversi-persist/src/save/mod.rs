//! The game, the settings and the tally, kept from one start to the next.

mod autosave;
mod document;
#[cfg(feature = "fs")]
mod folder;
mod ledger;
mod storage;

pub use autosave::{Autosave, SaveWarning};
pub use document::{Save, SaveError};
#[cfg(feature = "fs")]
pub use folder::SaveFolder;
pub use storage::Storage;
