#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod book;
mod explorer;
mod names;
mod words;

pub use book::{Book, BookMove};
#[doc(hidden)]
pub use explorer::name_fits;
pub use explorer::{
    Continuation, Exploration, Explorer, Filter, FilterError, FoundGame, GameDetails, UsualLine,
    WeakMove,
};
pub use names::{Opening, UnknownOpening};
