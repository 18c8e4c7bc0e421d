//! The Adam optimiser (Kingma and Ba, 2015), which trains the networks' upper layers.

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};

/// Some weights, and then the running means of their gradients and of their squared gradients.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Adam<Weights>([Weights; 3]);

impl<Weights: Pod> Adam<Weights> {
    pub fn weights(&self) -> &Weights {
        &self.0[0]
    }

    pub fn weights_mut(&mut self) -> &mut Weights {
        &mut self.0[0]
    }

    /// Moves each weight against its gradient, by about `rate` at most.
    #[inline(always)]
    pub fn step(&mut self, gradients: &Weights, rate: f32) {
        let gradients: &[f32] = cast_slice(std::slice::from_ref(gradients));
        let [weights, means, squares] = self
            .0
            .each_mut()
            .map(|it| cast_slice_mut::<_, f32>(std::slice::from_mut(it)).iter_mut());
        for ((weight, &gradient), (mean, square)) in weights.zip(gradients).zip(means.zip(squares))
        {
            // The tiny terms keep a dead unit's moments from becoming subnormal, which is slow.
            *mean += 0.1 * (gradient + 1e-12 - *mean);
            *square += 0.005 * (gradient * gradient + 1e-6 - *square);
            *weight -= rate * *mean / square.sqrt();
        }
    }
}
