//! The library as a bot's author uses it. The `reversi` program's tests cover the levels and the
//! details of both protocols.

mod check;
mod matches;
#[cfg(unix)]
mod outside;
#[cfg(feature = "ai")]
mod ratings;
mod server;
mod tournament;

use reversi_arena::Turn;
use reversi_core::Square;

fn first_square(turn: &Turn) -> Option<Square> {
    turn.position().legal_moves().iter().next()
}

fn last_square(turn: &Turn) -> Option<Square> {
    turn.position().legal_moves().iter().last()
}
