//! The forward and backward pass of a position through the layers that give its score.

use std::array::from_fn;

use reversi_ai::training::{OUTPUT_DISCS, VIEWS, WIDTH};

use super::model::{Row, Stage};
use crate::{
    descent::loss_slope,
    vector::{add_scaled, dot, positive, where_positive},
};

/// Adds the slopes of the loss against a label of `discs` to `gradient`. Returns the error, and the
/// slopes of the `views`.
#[inline(always)]
pub fn learn(
    (stage, gradient): (&Stage, &mut Stage),
    views: &[Row; VIEWS],
    discs: f32,
) -> (f32, [Row; VIEWS]) {
    let mut pooled = [0.0; WIDTH];
    for view in views {
        add_scaled(&mut pooled, 0.5, &from_fn(|lane| view[lane] * view[lane]));
    }
    let mut hidden = stage.hidden_bias;
    for (unit, weights) in hidden.iter_mut().zip(&stage.hidden) {
        *unit += dot(&pooled, weights);
    }
    let hidden = positive(&hidden);
    let output = dot(&hidden, &stage.output) + dot(&pooled, &stage.direct);
    let error = output * OUTPUT_DISCS as f32 - discs;

    let slope = loss_slope(error);
    let hidden_slopes = where_positive(&hidden, &from_fn(|unit| slope * stage.output[unit]));
    add_scaled(&mut gradient.output, slope, &hidden);
    add_scaled(&mut gradient.direct, slope, &pooled);
    add_scaled(&mut gradient.hidden_bias, 1.0, &hidden_slopes);
    let mut pooled_slopes: Row = from_fn(|lane| slope * stage.direct[lane]);
    for (unit, &slope) in hidden_slopes.iter().enumerate() {
        add_scaled(&mut gradient.hidden[unit], slope, &pooled);
        add_scaled(&mut pooled_slopes, slope, &stage.hidden[unit]);
    }
    let mut view_slopes = *views;
    for slopes in &mut view_slopes {
        *slopes = from_fn(|lane| slopes[lane] * pooled_slopes[lane]);
    }
    (error, view_slopes)
}
