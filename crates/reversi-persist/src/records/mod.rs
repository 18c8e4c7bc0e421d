//! Game records: one model, and a reader and a writer for each format.

mod detect;
mod diagram;
mod error;
#[cfg(feature = "fs")]
mod files;
mod format;
mod ggf;
mod model;
mod pgn;
mod plain;
mod reader;
mod replay;
mod sgf;
mod text;
mod tree;
mod writer;
mod wthor;

pub use diagram::Diagram;
pub use error::{Location, ReadError, ReadErrorKind, WriteError};
pub use format::Format;
pub use model::{Ending, Note, Record, StatedResult, Tag};
pub use reader::RecordReader;
pub use writer::RecordWriter;
pub use wthor::WthorNames;
