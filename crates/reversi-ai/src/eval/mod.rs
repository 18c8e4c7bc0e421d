//! The evaluation: a small network over patterns, in integers so that every platform agrees.
//!
//! The board is seen in eight views: its rotations and reflections, two from each corner. Each view
//! adds up one learned row of numbers for each of its patterns, and squares the positive sums. The
//! eight views are then added, so the result cannot depend on how the board is turned. The upper
//! layers, of which each stage of the game has its own, turn that total into discs. A policy reads
//! the same views, and says which moves are worth searching.

mod cache;
mod earlier;
mod evaluator;
pub mod features;
mod lanes;
pub mod network;
pub mod patterns;
pub mod policy;
pub mod sigma;
pub mod stage;
pub mod tuning;
pub(crate) mod variants;
mod weights;

pub(crate) use cache::Estimates;
pub(crate) use evaluator::{Evaluator, Glance};
pub use weights::{Weights, WeightsError};
