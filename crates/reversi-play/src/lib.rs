#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod board;
mod facts;
mod how_to_play;
mod message;
mod player_rating;
mod puzzle_run;
mod rated;
mod refusal;
mod request;
mod saved_game;
mod saved_session;
mod seat;
mod session;
mod settings;
mod start;
mod status;
mod tally;

pub use board::{Board, Forfeit};
#[doc(hidden)]
pub use facts::Fact;
pub use how_to_play::HOW_TO_PLAY;
pub use message::Message;
pub use player_rating::PlayerRating;
pub use puzzle_run::{PuzzleRun, PuzzleStage};
pub use rated::{Aid, RatingChoice, Unrated};
pub use refusal::Refusal;
pub use request::{Request, Task, Ticket};
pub use reversi_core::TimeControl;
pub use saved_game::{GameId, SavedGame};
pub use saved_session::SavedSession;
pub use seat::{Opponent, Seat};
pub use session::Session;
pub use settings::Settings;
pub use start::{Start, StartError};
pub use status::{Status, Verdict, Who};
pub use tally::{Tally, TallyRow};
