//! The network that judges a move at sight, fitted by stochastic gradient descent.

use std::array::from_fn;

use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use reversi_ai::training::{
    COARSE, FINE, HABIT_UNITS, HumanModel, PHASES, SIGHT_PATTERNS, SIGHT_ROWS, Sight, phase_of,
};

use super::{Decision, Marks, quantize};
use crate::vector::{add_scaled, dot, positive, where_positive};

/// The first learning rates of the rows, the heads and the patterns. They fall evenly to zero.
const RATES: [f32; 3] = [0.012, 0.0003, 0.02];
/// A move that was rightly thought this unlikely teaches too little to be worth the time.
const NEGLIGIBLE: f32 = 0.005;
/// The largest value that a byte of a row or a head holds.
const LARGEST: f32 = i8::MAX as f32 / FINE as f32;

type Units = [f32; HABIT_UNITS];

struct Network {
    rows: Vec<Units>,
    heads: [Units; PHASES],
    patterns: Vec<f32>,
}

pub fn fit(
    mut decisions: Vec<Decision>,
    epochs: usize,
    random: &mut Xoshiro256PlusPlus,
    model: &mut HumanModel,
) {
    let mut network = Network::new(random);
    let steps = epochs * decisions.len();
    for epoch in 0..epochs {
        decisions.shuffle(random);
        let mut marks = Marks::default();
        for (step, &decision) in (epoch * decisions.len()..).zip(&decisions) {
            network.learn(decision, 1.0 - step as f32 / steps as f32, &mut marks);
        }
        marks.print(&format!("epoch {}", epoch + 1));
    }
    model.rows = from_fn(|row| network.rows[row].map(|it| quantize(it, FINE)));
    model.heads = network.heads.map(|head| head.map(|it| quantize(it, FINE)));
    model.patterns = from_fn(|pattern| quantize(network.patterns[pattern], COARSE));
}

impl Network {
    fn new(random: &mut Xoshiro256PlusPlus) -> Self {
        Self {
            rows: (0..SIGHT_ROWS).map(|_| from_fn(|_| random.random_range(-0.05..0.05))).collect(),
            heads: [from_fn(|unit| if unit % 2 == 0 { 0.3 } else { -0.3 }); PHASES],
            patterns: vec![0.0; SIGHT_PATTERNS],
        }
    }

    fn learn(&mut self, decision: Decision, pace: f32, marks: &mut Marks) {
        let Decision { position, last_move, .. } = decision;
        let (phase, [row_rate, head_rate, pattern_rate]) = (phase_of(position), RATES);
        let head = self.heads[phase];
        let moves = Vec::from_iter(position.legal_moves().iter().map(|square| {
            let sight = Sight::new(position, last_move, square);
            (self.units(&sight), sight)
        }));
        let mut gradients = Vec::from_iter(moves.iter().map(|(units, sight)| {
            dot(units, &head)
                + sight.patterns.iter().map(|&it| self.patterns[it as usize]).sum::<f32>()
        }));
        marks.judge(&mut gradients, decision.index());
        drop_negligible(&mut gradients, decision.index());
        for ((units, sight), gradient) in moves.iter().zip(gradients).filter(|it| it.1 != 0.0) {
            let (step, through) = (-pace * gradient, where_positive(units, &head));
            learn_within_limits(&mut self.heads[phase], step * head_rate, units);
            for &row in &sight.rows {
                learn_within_limits(&mut self.rows[usize::from(row)], step * row_rate, &through);
            }
            for &pattern in &sight.patterns {
                self.patterns[pattern as usize] += step * pattern_rate;
            }
        }
    }

    fn units(&self, sight: &Sight) -> Units {
        let mut sums = [0.0; HABIT_UNITS];
        sight.rows.iter().for_each(|&row| add_scaled(&mut sums, 1.0, &self.rows[usize::from(row)]));
        positive(&sums)
    }
}

/// The gradients must still add up to zero, or every appeal would drift the same way for ever.
fn drop_negligible(gradients: &mut [f32], chosen: usize) {
    gradients.iter_mut().filter(|it| **it < NEGLIGIBLE).for_each(|it| *it = 0.0);
    gradients[chosen] = -gradients.iter().sum::<f32>();
}

fn learn_within_limits(values: &mut Units, step: f32, direction: &Units) {
    *values = from_fn(|unit| (values[unit] + step * direction[unit]).clamp(-LARGEST, LARGEST));
}
