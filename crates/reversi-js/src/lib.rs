//! Three WebAssembly modules, so that a program loads only the opponent that it needs, or none.

#[cfg(feature = "rules")]
mod arguments;
#[cfg(any(feature = "engine", feature = "mini"))]
mod choice;
#[cfg(feature = "rules")]
pub mod clock;
#[cfg(feature = "engine")]
pub mod engine;
#[cfg(feature = "mini")]
pub mod mini;
#[cfg(feature = "rules")]
pub mod rules;
