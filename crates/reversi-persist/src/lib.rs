#![doc = include_str!("../README.md")]

mod records;
mod save;

pub use records::{
    Diagram, Ending, Format, Location, Note, ReadError, ReadErrorKind, Record, RecordReader,
    RecordWriter, StatedResult, Tag, WriteError, WthorNames,
};
#[cfg(feature = "fs")]
pub use save::SaveFolder;
pub use save::{Autosave, Save, SaveError, SaveWarning, Storage};
