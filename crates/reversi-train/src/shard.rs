//! The file that self-play writes: games back to back, each a count and then three bytes a move.

use std::{fs, path::Path};

use anyhow::{Context, bail, ensure};
use reversi_core::{Game, Position, Square};

const EXPLORING: u8 = 0x80;

/// A move of a training game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub square: Square,
    /// The search's score for the position before the move, in the engine's units.
    pub score: i16,
    /// The move was not the best one, so what follows says nothing of that score.
    pub exploring: bool,
}

pub fn encode(steps: &[Step]) -> Vec<u8> {
    let moves = steps.iter().flat_map(|step| {
        let [low, high] = step.score.to_le_bytes();
        [step.square as u8 | if step.exploring { EXPLORING } else { 0 }, low, high]
    });
    [steps.len() as u8].into_iter().chain(moves).collect()
}

/// The whole games at the start of `bytes`, still encoded. A run that was killed may leave part of
/// one more.
pub fn split(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || bytes.split_off(..1 + 3 * usize::from(*bytes.first()?)))
}

/// Replays a game: each step with the position before it.
pub fn decode(encoded: &[u8]) -> anyhow::Result<Vec<(Position, Step)>> {
    let mut game = Game::new();
    let replay = |&[code, low, high]: &[u8; 3]| {
        let Some(square) = Square::from_index(usize::from(code & !EXPLORING)) else {
            bail!("byte {code} is not a move");
        };
        let step =
            Step { square, score: i16::from_le_bytes([low, high]), exploring: code >= EXPLORING };
        Ok((game.play(square)?.before(), step))
    };
    let steps = encoded[1..].as_chunks().0.iter().map(replay).collect::<Result<_, _>>()?;
    ensure!(game.is_over(), "the game is unfinished");
    Ok(steps)
}

/// Calls `visit` with each game of a shard.
pub fn read(path: &Path, mut visit: impl FnMut(&[(Position, Step)])) -> anyhow::Result<()> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(split(&bytes).next().is_some(), "{} holds no training games", path.display());
    for (number, encoded) in (1..).zip(split(&bytes)) {
        let game = decode(encoded).with_context(|| format!("{}, game {number}", path.display()))?;
        visit(&game);
    }
    Ok(())
}
