#![doc = include_str!("../README.md")]

#[cfg(feature = "fs")]
mod file_error;
#[cfg(feature = "fs")]
mod output;
mod printable;
#[cfg(feature = "records")]
mod records;
#[cfg(feature = "saves")]
mod saves;

#[cfg(feature = "fs")]
pub use output::OutputFile;
pub use printable::printable;
#[cfg(all(feature = "records", feature = "fs"))]
pub use records::{Archive, RecordFile, game_files};
#[cfg(feature = "records")]
pub use records::{
    Caveat, Diagram, Encoding, Ending, Format, Location, Loss, Losses, Mark, Note, ReadError,
    ReadErrorKind, ReadWarning, Record, RecordReader, RecordWriter, StatedResult, Tag, TreeError,
    WriteError, WthorNames,
};
#[cfg(all(feature = "saves", feature = "fs"))]
pub use saves::SaveFolder;
#[cfg(feature = "saves")]
pub use saves::{
    Autosave, Backup, DrillProgress, Exercise, FinishedGame, History, Imported, KeptStudy,
    MemoryStorage, News, Overview, RatedGame, Save, SaveError, SaveWarning, Storage, StudyLabel,
};
