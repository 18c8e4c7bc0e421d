//! Trains the upper layers with the Adam optimiser.

use bytemuck::{cast_slice, cast_slice_mut};

use super::model::{Stage, Upper};

/// The largest step, found by trial on held-out games.
const RATE: f32 = 0.0015;

#[inline(always)]
pub fn step(upper: &mut Upper, gradients: &[Stage], rate: f32) {
    let [weights, means, squares] = [&mut upper.stages, &mut upper.means, &mut upper.squares]
        .map(|stages| cast_slice_mut::<_, f32>(stages).iter_mut());
    for ((weight, &gradient), (mean, square)) in
        weights.zip(cast_slice::<_, f32>(gradients)).zip(means.zip(squares))
    {
        // The tiny terms keep a dead unit's moments from becoming subnormal, which is slow.
        *mean += 0.1 * (gradient + 1e-12 - *mean);
        *square += 0.005 * (gradient * gradient + 1e-6 - *square);
        *weight -= rate * RATE * *mean / square.sqrt();
    }
}
