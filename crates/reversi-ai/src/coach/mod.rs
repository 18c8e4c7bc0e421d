//! Tools that help a player to learn: winning chances, hints with reasons, game reviews and
//! puzzles.
//!
//! The coach does no I/O. Each call that searches takes a [`Monitor`](crate::Monitor), which can
//! stop it. [`Reviewer`], [`PuzzleFinder`] and [`PuzzleCollector`] do the long jobs a step at a
//! time. A step that is stopped loses no work, so a monitor that stops at the end of each frame
//! spreads a job over many frames.
//!
//! ```
//! use reversi_ai::{Engine, coach::{Review, ReviewOptions}};
//!
//! let game = "d3c3b3d2e1d6d7e3f4".parse()?;
//! let review = Review::new(&mut Engine::new(), &game, ReviewOptions::at_depth(4), &mut ())?;
//! for reviewed in review.moves().iter().filter(|reviewed| reviewed.grade().is_error()) {
//!     println!("{}: {reviewed}", reviewed.played());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod chance;
mod collector;
mod facts;
mod finder;
mod hint;
mod ideas;
mod line;
mod puzzle;
mod remark;
mod review;
mod review_options;
mod reviewed_move;
mod reviewer;
mod searches;
#[cfg(feature = "serde")]
mod serialization;
mod story;

pub use attempt::{Attempt, AttemptError};
#[doc(hidden)]
pub use chance::Calibration;
pub use chance::winning_chance;
pub use collector::PuzzleCollector;
pub use facts::reasons_for;
pub use finder::PuzzleFinder;
pub use hint::Hint;
pub use ideas::{explain, explain_better};
pub use puzzle::Puzzle;
pub use reversi_core::coach::{Explanation, Idea, Reason, Remark};
pub use review::Review;
pub use review_options::ReviewOptions;
pub use reviewed_move::ReviewedMove;
pub use reviewer::Reviewer;
pub use searches::Stopped;
