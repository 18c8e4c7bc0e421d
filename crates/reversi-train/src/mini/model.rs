//! The small network in floating point, with its forward and backward pass.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable, cast_slice_mut};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};
use reversi_core::{
    Position, Square,
    kernel::{self, Kernel, Routine},
};
use reversi_mini::internals::{
    self as mini, INPUT_ONE, Network, OUTPUT_DISCS, POOLED_SQUARES, ROW_ONE, SIGHTS, STAGES,
    Survey, WEIGHT_ONE, WIDTH, stage_of,
};

use crate::{
    adam::Adam,
    descent::loss_slope,
    samples::Sample,
    vector::{add_scaled, dot, positive, where_positive},
};

/// Positions in one step of the upper layers.
pub const BATCH: usize = 512;
/// The largest step of the rows, and that of the upper layers.
const ROW_RATE: f32 = 0.9;
const UPPER_RATE: f32 = 0.003;
/// How hard the policy pulls on the rows, which it shares with the score.
const PULL: f32 = 4.0;
/// The largest number that a byte holds, and the largest weight that cannot overflow a sum.
const ROW_LIMIT: f32 = mini::ROW_MOST as f32 / ROW_ONE as f32;
const WEIGHT_LIMIT: f32 = 1.99;

type Row = [f32; WIDTH];

pub struct Model {
    /// The sights' rows, and then those for the number of empty squares.
    rows: Vec<Row>,
    /// The rows as the engine holds them. The forward pass uses these, to allow for the rounding.
    rounded: Vec<Row>,
    /// Each row's sum of squared gradients (Adagrad).
    history: Vec<f32>,
    upper: Adam<[Stage; STAGES]>,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Stage {
    hidden: [Row; WIDTH],
    hidden_bias: Row,
    output: Row,
    direct: Row,
    policy: Row,
}

/// The gradients of one batch.
struct Gradients {
    rows: Vec<Row>,
    upper: [Stage; STAGES],
}

impl Model {
    pub fn random(rng: &mut Xoshiro256PlusPlus) -> Self {
        let mut noise = |size: f32| -> Row { from_fn(|_| rng.random_range(-size..size)) };
        let rows = Vec::from_iter((0..SIGHTS + 65).map(|_| noise(0.1)));
        let mut upper = Adam::<[Stage; STAGES]>::zeroed();
        upper.weights_mut().fill(Stage {
            hidden: from_fn(|_| noise(0.2)),
            hidden_bias: [0.0; WIDTH],
            output: noise(0.15),
            direct: noise(0.12),
            policy: noise(0.1),
        });
        Self { rounded: rows.clone(), history: vec![100.0; rows.len()], rows, upper }
    }

    /// Takes a step towards the labels of `batch`, and returns the summed error from before it.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) -> f32 {
        struct Step<'a>(&'a mut Model, &'a [Sample], f32);

        impl Routine for Step<'_> {
            type Output = f32;

            fn run<K: Kernel>(self, kernel: K) -> f32 {
                kernel.enter(
                    #[inline(always)]
                    || self.0.step(self.1, self.2),
                )
            }
        }

        kernel::run(Step(self, batch, rate))
    }

    #[inline(always)]
    fn step(&mut self, batch: &[Sample], rate: f32) -> f32 {
        let rows = vec![[0.0; WIDTH]; self.rows.len()];
        let (mut gradients, mut error) = (Gradients { rows, upper: Zeroable::zeroed() }, 0.0);
        for sample in batch {
            error += self.add_gradients(sample, &mut gradients).abs();
        }
        self.upper.step(&gradients.upper, rate * UPPER_RATE);
        for weight in cast_slice_mut::<_, f32>(self.upper.weights_mut()) {
            *weight = weight.clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
        }
        for (index, gradient) in gradients.rows.iter().enumerate() {
            self.history[index] = 0.999 * self.history[index] + dot(gradient, gradient) + 0.1;
            let row = &mut self.rows[index];
            add_scaled(row, -rate * ROW_RATE / self.history[index].sqrt(), gradient);
            *row = from_fn(|lane| row[lane].clamp(-ROW_LIMIT, ROW_LIMIT));
            self.rounded[index] =
                from_fn(|lane| (row[lane] * ROW_ONE as f32).round_ties_even() / ROW_ONE as f32);
        }
        error
    }

    /// Returns the error of the score, in discs.
    #[inline(always)]
    fn add_gradients(&self, sample: &Sample, gradients: &mut Gradients) -> f32 {
        let position = sample.position;
        let (survey, phase) = (Survey::new(position), SIGHTS + position.empties().len());
        let (mut sights, mut squares, mut pooled) =
            ([[0; 4]; 64], [[0.0; WIDTH]; 64], [0.0; WIDTH]);
        for square in !position.holes() {
            let index = square.index();
            sights[index] = survey.sights(square);
            let mut sums = self.rounded[phase];
            for sight in sights[index] {
                add_scaled(&mut sums, 1.0, &self.rounded[sight]);
            }
            squares[index] = from_fn(|lane| sums[lane].clamp(0.0, ROW_LIMIT));
            let squared = from_fn(|lane| squares[index][lane] * squares[index][lane]);
            add_scaled(&mut pooled, 1.0 / POOLED_SQUARES as f32, &squared);
        }

        let stage = stage_of(position);
        let (stage, gradient) = (&self.upper.weights()[stage], &mut gradients.upper[stage]);
        let (error, pooled_slopes) = stage.learn_score(gradient, &pooled, sample.discs);
        let mut slopes = squares;
        for slopes in &mut slopes {
            // A sum that was cut off at the top does not answer to its rows.
            let free: Row = from_fn(|lane| slopes[lane].min((ROW_LIMIT - slopes[lane]) * 1e3));
            *slopes = from_fn(|lane| 2.0 * free[lane] * pooled_slopes[lane]);
        }
        if let Some(best) = sample.best {
            stage.learn_policy(gradient, (&squares, &mut slopes), position, best);
        }

        let mut phase_slopes = [0.0; WIDTH];
        for square in !position.holes() {
            let (sights, slopes) = (&sights[square.index()], slopes[square.index()]);
            add_scaled(&mut phase_slopes, 1.0, &slopes);
            for &sight in sights {
                add_scaled(&mut gradients.rows[sight], 1.0, &slopes);
            }
        }
        add_scaled(&mut gradients.rows[phase], 1.0, &phase_slopes);
        error
    }

    pub fn export(&self) -> Network {
        let row = |index: usize| self.rounded[index].map(|number| (number * ROW_ONE as f32) as i8);
        let fixed = |row: Row, one: i32| row.map(|number| (number * one as f32).round() as i16);
        Network {
            sights: from_fn(row),
            empties: from_fn(|empties| row(SIGHTS + empties)),
            stages: self.upper.weights().map(|stage| mini::Stage {
                hidden: stage.hidden.map(|weights| fixed(weights, WEIGHT_ONE)),
                hidden_bias: fixed(stage.hidden_bias, INPUT_ONE),
                output: fixed(stage.output, WEIGHT_ONE),
                direct: fixed(stage.direct, WEIGHT_ONE),
                policy: fixed(stage.policy, WEIGHT_ONE),
            }),
        }
    }
}

impl Stage {
    /// Returns the error against a label of `discs`, and the slopes of the `inputs`.
    #[inline(always)]
    fn learn_score(&self, gradient: &mut Self, inputs: &Row, discs: f32) -> (f32, Row) {
        let mut hidden = self.hidden_bias;
        for (unit, weights) in hidden.iter_mut().zip(&self.hidden) {
            *unit += dot(inputs, weights);
        }
        let hidden = positive(&hidden);
        let output = dot(&hidden, &self.output) + dot(inputs, &self.direct);
        let error = output * OUTPUT_DISCS as f32 - discs;

        let slope = loss_slope(error);
        let hidden_slopes = where_positive(&hidden, &from_fn(|unit| slope * self.output[unit]));
        add_scaled(&mut gradient.output, slope, &hidden);
        add_scaled(&mut gradient.direct, slope, inputs);
        add_scaled(&mut gradient.hidden_bias, 1.0, &hidden_slopes);
        let mut input_slopes: Row = from_fn(|lane| slope * self.direct[lane]);
        for (unit, &slope) in hidden_slopes.iter().enumerate() {
            add_scaled(&mut gradient.hidden[unit], slope, inputs);
            add_scaled(&mut input_slopes, slope, &self.hidden[unit]);
        }
        (error, input_slopes)
    }

    /// Adds the slopes of the cross-entropy of the `best` move.
    #[inline(always)]
    fn learn_policy(
        &self,
        gradient: &mut Self,
        (squares, slopes): (&[Row; 64], &mut [Row; 64]),
        position: Position,
        best: Square,
    ) {
        let (moves, mut odds, mut total) = (position.legal_moves(), [0.0; 64], 0.0);
        for square in moves {
            odds[square.index()] = dot(&squares[square.index()], &self.policy).min(40.0).exp();
            total += odds[square.index()];
        }
        for square in moves {
            let slope = odds[square.index()] / total - f32::from(square == best);
            add_scaled(&mut gradient.policy, slope, &squares[square.index()]);
            // A sum that was cut off at zero does not answer to its rows.
            let policy = where_positive(&squares[square.index()], &self.policy);
            add_scaled(&mut slopes[square.index()], PULL * slope, &policy);
        }
    }
}
