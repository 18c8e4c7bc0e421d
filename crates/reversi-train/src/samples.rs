//! Turns games into positions that are labelled with a target score.

use std::path::Path;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use reversi_ai::training::DISC;
use reversi_core::{Position, Square};

use crate::shard::{self, Step};

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    pub discs: f32,
    /// The move that the search chose, unless another was played.
    pub best: Option<Square>,
}

/// The positions of a shard that are worth learning. The `seed` decides which are left out.
pub fn read(path: &Path, lambda: f32, seed: u64) -> anyhow::Result<Vec<Sample>> {
    let (mut samples, mut rng) = (Vec::new(), Xoshiro256PlusPlus::seed_from_u64(seed));
    shard::read(path, |game| {
        for ((position, discs), (_, step)) in label(game, lambda).zip(game.iter().rev()) {
            if rng.random::<f32>() < share(position) {
                let best = (!step.exploring).then_some(step.square);
                samples.push(Sample { position, discs, best });
            }
        }
    })?;
    Ok(samples)
}

/// Blends each search's score with the label of the next position, from the end backwards.
pub fn label(game: &[(Position, Step)], lambda: f32) -> impl Iterator<Item = (Position, f32)> {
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
        (position, discs)
    })
}

/// Openings repeat, and the last moves are solved, not evaluated: a few of each are enough. The
/// share must not depend on the label, as favouring even scores teaches the network to understate.
fn share(position: Position) -> f32 {
    let empties = position.empties().len();
    match (empties, (!position.holes()).len() - empties) {
        (..=5, _) | (_, ..=10) => 0.04,
        (..=9, _) | (_, ..=14) => 0.3,
        (_, ..=22) => 0.6,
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
        let labels = Vec::from_iter(label(&steps, 0.5).map(|(_, discs)| discs));
        assert_eq!(labels, [-16.0, 12.0, -4.0, 3.0]);
    }
}
