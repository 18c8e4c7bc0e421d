//! The module `reversi_rs._native`. The package's Python files wrap what is not native to Python here.
#![cfg(feature = "python")]

mod arrays;
mod batch;
mod clock;
mod convert;
mod engine;
mod game;
mod generators;
mod interrupt;
mod language;
mod matches;
mod openings;
mod players;
mod position;
mod records;
mod writing;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        arrays::{evaluate_positions, from_planes, search_positions, symmetry_targets, to_planes},
        batch::Batch,
        clock::{clock_after, parse_clock},
        convert::IllegalMoveError,
        engine::Engine,
        game::Game,
        generators::{check, perft},
        interrupt::{Cancel, Cancelled},
        language::Catalogue,
        matches::{cores, play_match, play_rating_test, play_tournament},
        openings::{Explorer, book_moves, find_opening, list_openings},
        players::ask_player,
        position::{Position, list_boards},
        records::{Record, Records, parse, read},
        writing::{LossWarning, write},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
