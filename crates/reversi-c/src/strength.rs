use reversi_core::{Level, Rating, Strength};

use crate::status::{Failure, bad_argument};

/// One of the five levels, or a rating from 400 to 2800 at which the engine plays like a person.
pub type ReversiStrength = u32;

/// For someone who is learning the rules.
pub const REVERSI_EASY: ReversiStrength = 1;
/// It takes corners, and keeps away from their neighbours.
pub const REVERSI_MEDIUM: ReversiStrength = 2;
/// It looks ahead, and plays the last 12 moves perfectly.
pub const REVERSI_HARD: ReversiStrength = 3;
/// A strong club player.
pub const REVERSI_EXPERT: ReversiStrength = 4;
/// Everything that the engine has, in about a second a move.
pub const REVERSI_MASTER: ReversiStrength = 5;

pub fn strength_of(number: ReversiStrength) -> Result<Strength, Failure> {
    let level = match number {
        REVERSI_EASY => Level::Easy,
        REVERSI_MEDIUM => Level::Medium,
        REVERSI_HARD => Level::Hard,
        REVERSI_EXPERT => Level::Expert,
        REVERSI_MASTER => Level::Master,
        points => {
            let rating = Rating::new(points.try_into().unwrap_or(u16::MAX));
            let neither = |cause| bad_argument(format!("{points} is not a level, and {cause}"));
            return rating.map(Into::into).map_err(neither);
        }
    };
    Ok(level.into())
}
