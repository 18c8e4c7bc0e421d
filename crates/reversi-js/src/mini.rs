//! The small opponent.

use reversi_core::{Game, IllegalMove, Position};
use wasm_bindgen::prelude::*;

use crate::choice;

/// The index of the square to play on a `board`.
#[wasm_bindgen]
pub fn choose(
    board: &str,
    level: Option<String>,
    rating: Option<String>,
    seed: &str,
) -> Result<usize, JsError> {
    let game = Game::from_position(board.parse::<Position>()?);
    let level = level.map(|name| name.parse()).transpose()?;
    let strength = choice::strength(level, rating.map(|points| points.parse()).transpose()?)?;
    let square = reversi_mini::choose(&game, strength, choice::seed(seed)?);
    Ok(square.ok_or(IllegalMove::GameOver)?.index())
}
