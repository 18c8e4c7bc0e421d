//! The WebAssembly under the browser game, built as two modules.
//!
//! `study` runs on the page, and `engine` in a worker. Jobs and replies pass between them as JSON,
//! which the page only forwards.

#[cfg(feature = "engine")]
pub mod engine;
#[cfg(feature = "study")]
pub mod files;
#[cfg(feature = "study")]
pub mod game_list;
#[cfg(feature = "study")]
pub mod language;
#[cfg(feature = "study")]
pub mod openings;
#[cfg(feature = "engine")]
pub mod speed;
#[cfg(feature = "study")]
mod storage;
#[cfg(feature = "study")]
pub mod study;
