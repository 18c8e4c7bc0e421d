//! Records in files.

mod archive;
mod open;
mod record_file;

pub use archive::Archive;
pub use record_file::RecordFile;
