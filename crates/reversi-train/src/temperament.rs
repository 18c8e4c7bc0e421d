//! How a training game strays from the best moves.
//!
//! A search meets mostly positions that follow a bad move, so the network must see those. Accuracy
//! matters most in the balanced positions that strong players reach, so it must see those too.

use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use reversi_ai::Engine;
use reversi_core::{Position, Square};

/// The largest loss of a plausible move, in discs, by the static evaluation.
const PLAUSIBLE_LOSS: f32 = 6.0;

pub struct Temperament {
    /// Every move strays until this many have been played, or fewer on a smaller board.
    opening: usize,
    /// The chance that a later move strays.
    carelessness: f32,
    /// A player who is ahead errs more, which keeps the game close.
    complacency: f32,
    /// Whether it strays to plausible moves only, and not to random ones.
    is_serious: bool,
}

impl Temperament {
    pub fn draw(rng: &mut Xoshiro256PlusPlus) -> Self {
        let (opening, complacency, is_serious) = match rng.random_range(0..8) {
            0 => (4..40, 0.0, false),
            1..=4 => (4..12, 0.025, false),
            _ => (12..24, 0.05, true),
        };
        Self {
            opening: rng.random_range(opening),
            carelessness: 0.08 * rng.random::<f32>(),
            complacency: complacency * rng.random::<f32>(),
            is_serious,
        }
    }

    /// The move to play in place of the best one, if any, for a player with this `lead` in discs.
    pub fn stray(
        &self,
        engine: &Engine,
        position: Position,
        lead: f32,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Option<Square> {
        let size = (!position.holes()).len();
        let in_opening = (size - 4 - position.empties().len()) * 64 / size < self.opening;
        let chance = self.carelessness + self.complacency * lead.clamp(0.0, 24.0);
        if !in_opening && rng.random::<f32>() >= chance {
            None
        } else if self.is_serious {
            plausible_move(engine, position, rng)
        } else {
            position.legal_moves().iter().choose(rng)
        }
    }
}

fn plausible_move(
    engine: &Engine,
    position: Position,
    rng: &mut Xoshiro256PlusPlus,
) -> Option<Square> {
    let with_appeal = |square: Square| {
        let score = -engine.evaluate(position.play(square).ok()?).discs();
        Some((square, score + PLAUSIBLE_LOSS * rng.random::<f32>()))
    };
    let moves = position.legal_moves().iter().filter_map(with_appeal);
    moves.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(square, _)| square)
}
