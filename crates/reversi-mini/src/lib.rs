#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

mod network;
mod node;
mod rays;
mod search;
mod style;
mod thinking;

pub use style::most_nodes;
pub use thinking::{Thinking, choose};

/// What the project's trainer and its full engine need. It is outside the compatibility promise.
#[doc(hidden)]
pub mod internals {
    pub use crate::{network::*, rays::*, search::DISC, style::*};
}
