//! From games to labelled positions.

use std::path::PathBuf;

use rand::{RngExt, rngs::Xoshiro256PlusPlus};
use reversi_ai::training::{Board, DISC};
use reversi_core::Position;

use crate::shard::{self, Step};

/// One game in this many of each shard is held out of the fit, whole, to judge it by.
const HOLD_OUT_EVERY: usize = 100;

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    pub discs: f32,
}

#[derive(Default)]
pub struct Samples {
    pub training: Vec<Sample>,
    pub held_out: Vec<Sample>,
}

pub fn load(
    shards: &[PathBuf],
    lambda: f32,
    rng: &mut Xoshiro256PlusPlus,
) -> anyhow::Result<Samples> {
    let mut samples = Samples::default();
    for path in shards {
        shard::read(path, |number, game| {
            let set = if number % HOLD_OUT_EVERY == 0 {
                &mut samples.held_out
            } else {
                &mut samples.training
            };
            set.extend(
                label(game, lambda).filter(|sample| rng.random::<f32>() < share(sample.board)),
            );
        })?;
    }
    Ok(samples)
}

/// Blends each search's score with the label of the next position, from the end backwards.
fn label(game: &[(Position, Step)], lambda: f32) -> impl Iterator<Item = Sample> {
    let mut later: Option<(Position, f32)> = None;
    game.iter().rev().map(move |&(position, step)| {
        let searched = f32::from(step.score) / DISC as f32;
        let discs = match later.filter(|_| !step.exploring) {
            Some((next, discs)) => {
                let later_view = if next.turn() == position.turn() { discs } else { -discs };
                searched + lambda * (later_view - searched)
            }
            None => searched,
        };
        later = Some((position, discs));
        Sample { board: position.into(), discs }
    })
}

/// Openings repeat, and the last moves are solved, not evaluated: a few of each are enough.
fn share(board: Board) -> f32 {
    match (board.own | board.other).count_zeros() {
        0..=4 | 56.. => 0.05,
        5..=8 | 52..=55 => 0.3,
        _ => 1.0,
    }
}

#[cfg(test)]
mod tests {
    use reversi_core::Game;

    use super::*;

    #[test]
    fn labels_blend_backwards_but_not_across_a_random_move() {
        let game: Game = "f5d6c3d3".parse().unwrap();
        let searches = [(2, false), (-4, true), (8, false), (-16, false)];
        let steps =
            Vec::from_iter(game.placements().zip(searches).map(|(placed, (discs, exploring))| {
                (
                    placed.before(),
                    Step { square: placed.square(), score: discs * DISC as i16, exploring },
                )
            }));
        let labels = Vec::from_iter(label(&steps, 0.5).map(|sample| sample.discs));
        assert_eq!(labels, [-16.0, 12.0, -4.0, 3.0]);
    }
}
