//! The file that self-play writes: games back to back, each a count and then three bytes a move.
//! The game of a variant has its packed start after the count.

use std::{fs, path::Path};

use anyhow::{Context, bail, ensure};
use reversi_core::{Game, Position, Square};

/// A flag on the square of a move.
const EXPLORING: u8 = 0x80;
/// A flag on the count.
const HAS_START: u8 = 0x80;
const START_BYTES: usize = 17;

/// A move of a training game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub square: Square,
    /// The search's score for the position before the move, in the engine's units.
    pub score: i16,
    /// The move was not the best one, so what follows says nothing of that score.
    pub exploring: bool,
}

pub fn encode(start: Position, steps: &[Step]) -> Vec<u8> {
    let moves = steps.iter().flat_map(|step| {
        let [low, high] = step.score.to_le_bytes();
        [step.square as u8 | if step.exploring { EXPLORING } else { 0 }, low, high]
    });
    let packed = (start != Position::START).then(|| start.pack());
    let count = steps.len() as u8 | if packed.is_some() { HAS_START } else { 0 };
    [count].into_iter().chain(packed.into_iter().flatten()).chain(moves).collect()
}

/// The whole games at the start of `bytes`, still encoded. A run that was killed may leave part of
/// one more.
pub fn split(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let count = *bytes.first()?;
        bytes.split_off(..header_length(count) + 3 * usize::from(count & !HAS_START))
    })
}

fn header_length(count: u8) -> usize {
    if count >= HAS_START { 1 + START_BYTES } else { 1 }
}

/// Replays a game: each step with the position before it.
pub fn decode(encoded: &[u8]) -> anyhow::Result<Vec<(Position, Step)>> {
    let (header, moves) = encoded.split_at(header_length(encoded[0]));
    let mut game = match &header[1..] {
        [] => Game::new(),
        start => Game::from_position(Position::unpack(start)?),
    };
    let replay = |&[code, low, high]: &[u8; 3]| {
        let Some(square) = Square::from_index(usize::from(code & !EXPLORING)) else {
            bail!("byte {code} is not a move");
        };
        let step =
            Step { square, score: i16::from_le_bytes([low, high]), exploring: code >= EXPLORING };
        Ok((game.play(square)?.before(), step))
    };
    let steps = moves.as_chunks().0.iter().map(replay).collect::<Result<_, _>>()?;
    ensure!(game.is_over(), "the game is unfinished");
    Ok(steps)
}

/// Like [`read`], for the full engine, whose weights serve only the usual game.
pub fn read_usual(path: &Path, mut visit: impl FnMut(&[(Position, Step)])) -> anyhow::Result<()> {
    let mut has_variant = false;
    read(path, |game| match game.first() {
        Some((start, _)) if start.is_variant() => has_variant = true,
        _ => visit(game),
    })?;
    ensure!(
        !has_variant,
        "{} holds variants, from which only the small network learns",
        path.display()
    );
    Ok(())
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
