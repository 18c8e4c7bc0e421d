//! A slow and obvious Reversi that shares no code with the real one, to test that one against.

mod board;
pub mod shapes;
pub mod strategies;

pub use board::{Board, Cell};
