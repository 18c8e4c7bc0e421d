#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod how_to_play;
mod puzzle_run;
mod refusal;
mod request;
mod saved_game;
mod seating;
#[cfg(feature = "serde")]
mod serialization;
mod session;
mod settings;
mod side_game;
mod status;
mod tally;

pub use how_to_play::HOW_TO_PLAY;
pub use puzzle_run::{PuzzleRun, PuzzleStage};
pub use refusal::Refusal;
pub use request::{Request, Task, Ticket};
pub use saved_game::{GameId, SavedGame};
pub use session::Session;
pub use settings::{Opponent, Settings};
pub use tally::{GameResult, Tally};
