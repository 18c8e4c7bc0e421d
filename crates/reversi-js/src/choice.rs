//! The options of `choose`, which both opponents take.

use reversi_core::{Level, Rating, Strength};

use crate::failure::{Failure, bad};

pub fn strength(level: Option<Level>, rating: Option<Rating>) -> Result<Strength, Failure> {
    match (level, rating) {
        (Some(_), Some(_)) => Err(bad("give a level or a rating, and not both")),
        (_, Some(rating)) => Ok(rating.into()),
        (level, _) => Ok(level.unwrap_or(Level::Master).into()),
    }
}

/// The seed is text, since JavaScript's numbers would round it.
pub fn seed(text: &str) -> Result<u64, Failure> {
    text.parse().map_err(|_| bad("a seed is a whole number from 0 to 2^64 - 1"))
}
