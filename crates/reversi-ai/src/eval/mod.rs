//! The evaluation: a small network over patterns, in integers so that every platform agrees.
//!
//! The board is seen from each of its four corners. A view adds up one learned row for each of its
//! patterns and squares the positive lanes; the four views are summed, and a layer that belongs to
//! the stage of the game turns them into discs.

pub mod features;
mod lanes;
pub mod network;
pub mod patterns;
mod weights;

pub use weights::{Weights, WeightsError};
