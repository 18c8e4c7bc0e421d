#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod asking;
mod forfeit;
mod how_to_play;
mod player_rating;
mod puzzle_run;
mod rated;
mod refusal;
mod request;
mod restore;
mod saved_game;
mod seating;
#[cfg(feature = "serde")]
mod serialization;
mod session;
mod settings;
mod side_game;
mod start;
mod status;
mod tally;

pub use forfeit::Forfeit;
pub use how_to_play::HOW_TO_PLAY;
pub use player_rating::PlayerRating;
pub use puzzle_run::{PuzzleRun, PuzzleStage};
pub use rated::{Aid, RatingChoice, RatingChoiceError, Unrated};
pub use refusal::Refusal;
pub use request::{Request, Task, Ticket};
pub use reversi_core::TimeControl;
pub use saved_game::{GameId, SavedGame};
pub use session::Session;
pub use settings::{Opponent, Settings};
pub use start::{Start, StartError};
pub use tally::{GameResult, Tally};
