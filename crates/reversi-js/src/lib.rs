//! Several WebAssembly modules, so that a program loads only the parts that it needs.

#[cfg(feature = "game")]
mod arguments;
#[cfg(any(feature = "engine", feature = "mini"))]
mod choice;
#[cfg(feature = "game")]
pub mod clock;
#[cfg(feature = "engine")]
pub mod engine;
#[cfg(any(feature = "json", feature = "game"))]
pub mod failure;
#[cfg(feature = "languages")]
pub mod languages;
#[cfg(feature = "mini")]
pub mod mini;
#[cfg(feature = "engine")]
mod question;
#[cfg(feature = "records")]
pub mod records;
#[cfg(feature = "game")]
pub mod rules;
#[cfg(feature = "study")]
pub mod study;
