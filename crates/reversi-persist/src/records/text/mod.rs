//! From bytes to characters and lines, for the text formats.

mod decoder;
mod encoding;
mod source;

pub use encoding::Encoding;
pub use source::{FENCE, Source};
