//! The small opponent. Its module has the rules too, which is smaller than two modules would be.

use reversi_core::{Game, IllegalMove};
use wasm_bindgen::prelude::*;

use crate::choice;
use crate::failure::{Failure, bad};

/// The square to play after a `transcript`.
#[wasm_bindgen]
pub fn choose(
    transcript: &str,
    level: Option<String>,
    rating: Option<String>,
    seed: &str,
) -> Result<String, Failure> {
    let game: Game = transcript.parse()?;
    let level = level.map(|name| name.parse()).transpose().map_err(bad)?;
    let strength =
        choice::strength(level, rating.map(|points| points.parse()).transpose().map_err(bad)?)?;
    let square = reversi_mini::choose(&game, strength, choice::seed(seed)?);
    Ok(square.ok_or(IllegalMove::GameOver)?.to_string())
}
