use std::mem::MaybeUninit;

use reversi_core::IllegalMove;

use crate::{
    game::ReversiGame,
    square::{ReversiSquare, index_of},
    status::{ReversiStatus, produce, required},
    strength::{ReversiStrength, strength_of},
};

/// Gives the small opponent's move, and does not play it. It needs no engine, and seldom takes
/// more than 40 milliseconds. The same seed always gives the same move.
#[unsafe(no_mangle)]
pub extern "C" fn reversi_mini_choose(
    game: Option<&ReversiGame>,
    strength: ReversiStrength,
    seed: u64,
    out: Option<&mut MaybeUninit<ReversiSquare>>,
) -> ReversiStatus {
    produce(out, || {
        let square = reversi_mini::choose(&required(game, "game")?.0, strength_of(strength)?, seed);
        Ok(index_of(square.ok_or(IllegalMove::GameOver)?))
    })
}
