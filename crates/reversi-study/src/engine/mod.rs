//! The parts of the app that need the engine.

mod accuracy;
mod computation;
mod drill;
mod findings;
mod puzzle_query;
mod report;
mod thread;
mod worker;

pub use accuracy::measure_accuracy;
pub use puzzle_query::{PosedPuzzle, PuzzleQuery};
pub use report::{Report, ReviewReport};
pub use thread::WorkerThread;
pub use worker::Worker;
