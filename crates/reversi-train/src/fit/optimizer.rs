//! Gradient descent: each row adapts its own rate (Adagrad), and the upper layers use Adam.

use std::array::from_fn;

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use reversi_ai::training::{HIDDEN, ROW_ONE, ROWS, STAGES, WIDTH};

use super::{
    model::{Model, Selection, Stage},
    vector::{add_scaled, dot, where_positive},
};

/// An error beyond this many discs pulls no harder (Huber's loss), as some labels are far off.
const HUBER_DISCS: f32 = 6.0;
/// What fits in a byte.
const ROW_LIMIT: f32 = i8::MAX as f32 / ROW_ONE as f32;

/// The largest steps, found by trial on held-out games.
const ROW_RATE: f32 = 0.6;
const STAGE_RATE: f32 = 0.001;
/// As if each row had been seen a few hundred times, so that rare ones stay modest.
const PRIOR_HISTORY: f32 = 500.0;

pub struct Optimizer {
    /// Each row's sum of squared gradients.
    row_history: Vec<f32>,
    gradients: Vec<Stage>,
    means: Vec<Stage>,
    squares: Vec<Stage>,
    /// Each stage's hidden weights by unit, for the backward pass.
    transposed: Vec<[[f32; WIDTH]; HIDDEN]>,
    rate: f32,
}

impl Optimizer {
    pub fn new(model: &Model) -> Self {
        let zeros = vec![Stage::zeroed(); STAGES];
        Self {
            row_history: vec![PRIOR_HISTORY; ROWS],
            gradients: zeros.clone(),
            means: zeros.clone(),
            squares: zeros,
            transposed: model.stages.iter().map(transpose).collect(),
            rate: 0.0,
        }
    }

    /// Scales all steps, from 1 for the largest down to 0.
    pub fn set_rate(&mut self, rate: f32) {
        self.rate = rate;
    }

    /// Moves the rows towards one label, and returns the error in discs from before.
    #[inline(always)]
    pub fn learn(&mut self, model: &mut Model, selection: &Selection, label: f32) -> f32 {
        let seen = model.forward(selection);
        let error = seen.discs - label;
        let slope = error.clamp(-HUBER_DISCS, HUBER_DISCS);
        let (stage, gradient) =
            (&model.stages[selection.stage], &mut self.gradients[selection.stage]);

        let hidden_slopes =
            where_positive(&seen.hidden, &from_fn(|unit| slope * stage.output[unit]));
        add_scaled(&mut gradient.output, slope, &seen.hidden);
        add_scaled(&mut gradient.direct, slope, &seen.pooled);
        add_scaled(&mut gradient.hidden_bias, 1.0, &hidden_slopes);
        for (gradient, &input) in gradient.hidden.iter_mut().zip(&seen.pooled) {
            add_scaled(gradient, input, &hidden_slopes);
        }

        let mut pooled_slopes = from_fn(|lane| slope * stage.direct[lane]);
        for (&slope, weights) in hidden_slopes.iter().zip(&self.transposed[selection.stage]) {
            add_scaled(&mut pooled_slopes, slope, weights);
        }
        let mut common_slopes = [0.0; WIDTH];
        for (view, rows) in seen.views.iter().zip(&selection.views) {
            // Past the cap the true slope is zero; keeping this one lets a lane come back.
            let slopes = from_fn(|lane| 2.0 * view[lane] * pooled_slopes[lane]);
            self.step_rows(model, rows, &slopes);
            add_scaled(&mut common_slopes, 1.0, &slopes);
        }
        self.step_rows(model, &selection.common, &common_slopes);
        error
    }

    #[inline(always)]
    fn step_rows<const N: usize>(
        &mut self,
        model: &mut Model,
        rows: &[usize; N],
        slopes: &[f32; WIDTH],
    ) {
        let (square, rate) = (dot(slopes, slopes), self.rate * ROW_RATE);
        for &row in rows {
            self.row_history[row] += square;
            add_scaled(&mut model.rows[row].0, -rate / self.row_history[row].sqrt(), slopes);
        }
    }

    /// Applies what the upper layers have learned since the last call.
    #[inline(always)]
    pub fn step_stages(&mut self, model: &mut Model) {
        let rate = self.rate * STAGE_RATE;
        let weights = cast_slice_mut::<_, f32>(&mut model.stages).iter_mut();
        let moments =
            cast_slice_mut::<_, f32>(&mut self.means)
                .iter_mut()
                .zip(cast_slice_mut::<_, f32>(&mut self.squares));
        for ((weight, &gradient), (mean, square)) in
            weights.zip(cast_slice::<_, f32>(&self.gradients)).zip(moments)
        {
            // The tiny terms keep a dead unit's moments from becoming subnormal, which is slow.
            *mean += 0.1 * (gradient + 1e-12 - *mean);
            *square += 0.01 * (gradient * gradient + 1e-6 - *square);
            *weight -= rate * *mean / square.sqrt();
        }
        self.gradients.fill(Stage::zeroed());
        for (transposed, stage) in self.transposed.iter_mut().zip(&model.stages) {
            *transposed = transpose(stage);
        }
    }
}

/// Keeps the rows within what the engine can store.
pub fn clamp_rows(model: &mut Model) {
    for number in cast_slice_mut::<_, f32>(&mut model.rows) {
        *number = number.clamp(-ROW_LIMIT, ROW_LIMIT);
    }
}

fn transpose(stage: &Stage) -> [[f32; WIDTH]; HIDDEN] {
    from_fn(|unit| from_fn(|input| stage.hidden[input][unit]))
}
