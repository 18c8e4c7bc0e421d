#![doc = include_str!("../README.md")]

mod save;

#[cfg(feature = "fs")]
pub use save::SaveFolder;
pub use save::{Autosave, Save, SaveError, SaveWarning, Storage};
