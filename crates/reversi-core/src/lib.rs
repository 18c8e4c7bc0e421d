#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "coach")]
extern crate alloc;

mod bitboard;
mod board_string;
mod builder;
mod clock;
#[cfg(feature = "coach")]
pub mod coach;
mod color;
mod difficulty;
mod game;
#[cfg(any(feature = "arbitrary", feature = "proptest"))]
mod generated;
mod goal;
mod grade;
#[doc(hidden)]
pub mod kernel;
mod level;
mod move_request;
mod moves;
mod name;
mod outcome;
mod packed;
mod perft;
mod placement;
mod position;
mod rating;
mod shape;
mod square;
mod strength;
mod symmetry;
mod time_control;
mod transcript;
mod variant;

pub use bitboard::{Bitboard, Squares};
pub use board_string::ParsePositionError;
pub use builder::PositionBuilder;
pub use clock::Clock;
pub use color::Color;
pub use difficulty::Difficulty;
pub use game::Game;
pub use goal::Goal;
pub use grade::Grade;
pub use level::Level;
pub use move_request::MoveRequest;
pub use moves::{IllegalMove, Move, MoveList};
pub use name::ParseNameError;
#[doc(hidden)]
pub use name::parse_name;
pub use outcome::Outcome;
pub use packed::{PackedGame, UnpackError};
pub use perft::perft;
pub use placement::Placement;
pub use position::{OverlapError, Position};
pub use rating::{Rating, RatingError};
pub use shape::{Shape, ShapeError};
pub use square::Square;
pub use strength::Strength;
pub use symmetry::Symmetry;
pub use time_control::{TimeControl, TimeControlError};
pub use transcript::{TranscriptError, TranscriptFault};
