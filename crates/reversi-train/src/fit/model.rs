//! The engine's network in floating point, with all that the optimisers remember.

use bytemuck::{Pod, Zeroable};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};
use reversi_ai::training::{
    COMMON_TABLES, HIDDEN, ROWS, SQUARE_KINDS, STAGES, Sigma, TABLE_STARTS, TABLES, Tuning,
    WEIGHT_ONE, WIDTH,
};

use super::rows::LIMIT;
use crate::adam::Adam;

pub type Row = [f32; WIDTH];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Model {
    pub rows: [Row; ROWS],
    /// Each row's sum of squared gradients, padded to a whole cache line.
    pub row_history: [f32; ROWS.next_multiple_of(16)],
    pub upper: Adam<[Stage; STAGES]>,
    /// These two are fitted separately, and only carried along here.
    pub sigma: Sigma,
    pub tuning: Tuning,
    padding: [u8; 64 - size_of::<Tuning>()],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Stage {
    pub hidden: [Row; HIDDEN],
    pub hidden_bias: [f32; HIDDEN],
    pub output: [f32; HIDDEN],
    pub direct: Row,
    pub policy: [[Row; 2]; SQUARE_KINDS],
    /// For each kind of square, padded to a whole cache line.
    pub policy_bias: [f32; 16],
}

impl Model {
    /// Every stage starts alike, so that the rows come to mean the same to all of them.
    pub fn random(rng: &mut Xoshiro256PlusPlus) -> Box<Self> {
        let mut noise =
            |numbers: &mut [f32], size: f32| numbers.fill_with(|| rng.random_range(-size..size));
        let mut stage = Stage::zeroed();
        noise(stage.hidden.as_flattened_mut(), 0.1);
        noise(&mut stage.output, 0.15);
        noise(&mut stage.direct, 0.06);
        noise(stage.policy.as_flattened_mut().as_flattened_mut(), 0.05);

        let mut model = bytemuck::zeroed_box::<Self>();
        *model.upper.weights_mut() = [stage; STAGES];
        (model.sigma, model.tuning) = (Sigma::GUESS, Tuning::GUESS);
        // A row that is never seen should add nothing, so only one table lifts the lanes off zero,
        // where they could not learn.
        let lifted = TABLES - COMMON_TABLES;
        model.rows[TABLE_STARTS[lifted]..TABLE_STARTS[lifted + 1]].fill([0.3; WIDTH]);
        model
    }

    /// Whether the upper layers still fit the engine's integers, give or take a little clipping.
    pub fn is_sound(&self) -> bool {
        let limit = 8.0 * f32::from(i16::MAX) / WEIGHT_ONE as f32;
        bytemuck::cast_slice::<_, f32>(self.upper.weights())
            .iter()
            .all(|weight| weight.abs() < limit)
    }

    pub fn shrink_rows(&mut self, factor: f32) {
        for number in self.rows.as_flattened_mut() {
            *number = (*number * factor).clamp(-LIMIT, LIMIT);
        }
    }
}
