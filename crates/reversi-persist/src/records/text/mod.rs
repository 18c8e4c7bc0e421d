//! From bytes to characters and lines, for the text formats.

mod encoding;
mod source;

pub use encoding::{Encoding, from_windows_1252};
pub use source::Source;
