//! The engine through its public API, against the naive oracle where there is one.

mod book;
mod coach;
mod control;
mod levels;
mod ratings;
mod search;
#[cfg(feature = "serde")]
mod serialization;
mod slices;
mod solver;
mod symmetry;
mod variants;
mod weights;

use reversi_ai::{Engine, Options};
use reversi_core::{Game, Level, Move, Position};
use reversi_oracle::Board;

fn position(board: Board) -> Position {
    board.to_string().parse().unwrap()
}

fn small_engine() -> Engine {
    Engine::with_options(Options::new().table_megabytes(1))
}

/// A sensible game, played until this many squares are empty.
fn self_play(seed: u64, empties: usize) -> Position {
    let (mut engine, mut game) = (small_engine(), Game::new());
    while game.position().empties().len() > empties {
        let Some(Move::Place(square)) = engine.choose(game.position(), Level::Hard, seed) else {
            break;
        };
        game.play(square).unwrap();
    }
    game.position()
}

fn finished_game(seed: u64) -> Game {
    played_from(Position::START, seed)
}

fn played_from(start: Position, seed: u64) -> Game {
    let (mut engine, mut game) = (small_engine(), Game::from_position(start));
    while let Some(played) = engine.choose(game.position(), Level::Hard, seed) {
        game.play(played).unwrap();
    }
    game
}

fn follow(start: Position, line: &[Move]) -> Position {
    line.iter().copied().try_fold(start, Position::play).unwrap()
}
