//! The engine's network in floating point, with all that the optimisers remember.

use bytemuck::{Pod, Zeroable};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};
use reversi_ai::training::{
    COMMON_TABLES, HIDDEN, ROWS, STAGES, Sigma, TABLE_STARTS, TABLES, WIDTH,
};

pub type Row = [f32; WIDTH];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Model {
    pub rows: [Row; ROWS],
    /// Each row's sum of squared gradients, padded to a whole cache line.
    pub row_history: [f32; ROWS.next_multiple_of(16)],
    pub upper: Upper,
    /// Fitted separately, and only carried along here.
    pub sigma: Sigma,
}

/// The upper layers, and the running means of their gradients and squared gradients.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Upper {
    pub stages: [Stage; STAGES],
    pub means: [Stage; STAGES],
    pub squares: [Stage; STAGES],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Stage {
    pub hidden: [Row; HIDDEN],
    pub hidden_bias: [f32; HIDDEN],
    pub output: [f32; HIDDEN],
    pub direct: Row,
}

impl Model {
    /// Every stage starts alike, so that the rows come to mean the same to all of them.
    pub fn random(rng: &mut Xoshiro256PlusPlus) -> Box<Self> {
        let mut noise =
            |numbers: &mut [f32], size: f32| numbers.fill_with(|| rng.random_range(-size..size));
        let mut stage = Stage::zeroed();
        noise(stage.hidden.as_flattened_mut(), 0.15);
        noise(&mut stage.output, 0.15);
        noise(&mut stage.direct, 0.08);

        let mut model = bytemuck::zeroed_box::<Self>();
        (model.upper.stages, model.sigma) = ([stage; STAGES], Sigma::GUESS);
        // A row that is never seen should add nothing, so only one table lifts the lanes off zero,
        // where they could not learn.
        let lifted = TABLES - COMMON_TABLES;
        model.rows[TABLE_STARTS[lifted]..TABLE_STARTS[lifted + 1]].fill([0.3; WIDTH]);
        model
    }
}
