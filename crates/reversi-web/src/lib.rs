//! The WebAssembly under the browser game, built as two modules.
//!
//! `table` runs on the page: it holds the game, and describes it for the view to draw. `engine`
//! runs in a worker. They speak through the messages in `protocol`, which the page only forwards.

#![cfg(feature = "bindings")]

#[cfg(feature = "engine")]
pub mod engine;
pub mod protocol;
#[cfg(feature = "table")]
pub mod table;
