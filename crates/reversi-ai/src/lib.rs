#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod benchmark;
mod board;
mod book;
pub mod coach;
mod deepening;
mod endgame;
mod engine;
mod eval;
mod human;
mod level;
mod limits;
#[cfg(feature = "std")]
mod many;
mod memory;
mod monitor;
mod options;
mod report;
mod rules;
mod score;
mod search;
#[cfg(feature = "serde")]
mod serialization;
mod table;
mod thinking;
#[doc(hidden)]
pub mod training;

pub use benchmark::Benchmark;
pub use engine::Engine;
pub use eval::{Weights, WeightsError};
pub use human::Likelihoods;
pub use limits::Limits;
#[cfg(feature = "std")]
pub use many::{evaluate_all, search_all};
pub use monitor::Monitor;
pub use options::Options;
pub use report::{Report, ScoredMove, StopReason};
pub use score::Score;
pub use search::Search;
pub use thinking::Thinking;
