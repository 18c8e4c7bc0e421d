//! The NBoard protocol, version 2.

mod controller;
#[cfg(feature = "ai")]
mod game;
#[cfg(feature = "ai")]
mod inbox;
#[cfg(feature = "ai")]
mod server;

pub use controller::Controller;
#[cfg(feature = "ai")]
pub use server::serve;
