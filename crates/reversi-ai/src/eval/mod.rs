//! The evaluation: a small network over patterns, in integers so that every platform agrees.
//!
//! The board is seen in all eight of its images, two from each corner. A view adds up one learned
//! row for each of its patterns and squares the positive lanes. The eight views are summed, so the
//! result cannot depend on how the board is turned, and a layer that belongs to the stage of the
//! game turns the sum into discs.

mod cache;
mod evaluator;
pub mod features;
mod lanes;
mod layout1;
pub mod network;
pub mod patterns;
pub mod sigma;
pub mod stage;
mod weights;

pub(crate) use cache::Estimates;
pub(crate) use evaluator::Evaluator;
pub use weights::{Weights, WeightsError};
