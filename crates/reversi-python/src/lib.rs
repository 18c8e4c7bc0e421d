//! The module `reversi_rs._native`. The package's Python files wrap what is not native to Python here.
#![cfg(feature = "python")]

mod batch;
mod clock;
mod convert;
mod engine;
mod game;
mod interrupt;
mod matches;
mod openings;
mod position;
mod records;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        clock::{clock_after, parse_clock},
        convert::IllegalMoveError,
        engine::Engine,
        game::Game,
        matches::{play_match, play_rating_test},
        openings::{Explorer, book_moves, find_opening, list_openings},
        position::{Position, list_boards},
        records::{Record, Records, parse, read, write},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
