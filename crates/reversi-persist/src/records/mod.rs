//! Game records: one model, and a reader and a writer for each format.

mod csv;
mod detect;
mod diagram;
mod error;
#[cfg(feature = "fs")]
mod files;
mod format;
mod ggf;
mod json;
mod model;
mod pgn;
mod plain;
mod reader;
mod remarks;
mod replay;
mod sgf;
mod survival;
mod text;
mod tree;
mod writer;
mod wthor;

pub use diagram::Diagram;
pub use error::{Location, ReadError, ReadErrorKind, WriteError};
#[cfg(feature = "fs")]
pub use files::{Archive, RecordFile};
pub use format::Format;
pub use model::{Date, Ending, Losses, Note, Record, StatedResult, Tag, printable};
pub use reader::RecordReader;
pub use text::{Encoding, UnknownEncoding};
pub use writer::RecordWriter;
pub use wthor::WthorNames;
