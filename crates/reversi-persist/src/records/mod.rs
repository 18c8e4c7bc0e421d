//! Game records: one model, and a reader and a writer for each format.

mod csv;
mod detect;
mod diagram;
mod error;
#[cfg(feature = "fs")]
mod files;
mod format;
mod ggf;
mod grafting;
mod json;
mod model;
mod pgn;
mod plain;
mod properties;
mod reader;
mod remarks;
mod replay;
mod round_trip;
mod sgf;
mod text;
mod variant;
mod warning;
mod writer;
mod wthor;

pub use diagram::Diagram;
pub use error::{Location, ReadError, ReadErrorKind, WriteError};
#[cfg(feature = "fs")]
pub use files::{Archive, RecordFile, game_files};
pub use format::Format;
#[cfg(feature = "saves")]
pub use model::Date;
pub use model::{Caveat, Ending, Loss, Losses, Mark, Note, Record, StatedResult, Tag, TreeError};
pub use reader::RecordReader;
pub use text::Encoding;
pub use warning::ReadWarning;
pub use writer::RecordWriter;
pub use wthor::WthorNames;
