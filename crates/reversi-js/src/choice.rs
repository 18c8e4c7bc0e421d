//! The options of `choose`, which both opponents take.

use reversi_core::{Level, Rating, Strength};
use wasm_bindgen::JsError;

pub fn strength(level: Option<Level>, rating: Option<Rating>) -> Result<Strength, JsError> {
    match (level, rating) {
        (Some(_), Some(_)) => Err(JsError::new("give a level or a rating, and not both")),
        (_, Some(rating)) => Ok(rating.into()),
        (level, _) => Ok(level.unwrap_or(Level::Master).into()),
    }
}

/// The seed is text, since JavaScript's numbers would round it.
pub fn seed(text: &str) -> Result<u64, JsError> {
    text.parse().map_err(|_| JsError::new("a seed is a whole number from 0 to 2^64 - 1"))
}
