//! Portable Game Notation: lines such as `[Black "name"]`, then numbered moves.

mod fen;
mod reader;
mod tags;
mod tokens;
mod variations;
mod writer;

pub use fen::read as read_fen;
pub use reader::read;
pub use tokens::starts_with_tag;
pub use writer::write;
