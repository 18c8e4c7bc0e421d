//! The upper layers, which turn the sum of the views into one number.

use bytemuck::{Pod, Zeroable};

use super::{
    lanes::{LANES, Lanes},
    network::{ACTIVATION_ONE, BLOCKS, WIDTH},
    policy::Policy,
};
use crate::score::DISC;

/// The units of the hidden layer.
pub const HIDDEN: usize = LANES;
/// The integer that stands for 1.0 in the upper layers' weights.
pub const WEIGHT_ONE: i32 = 1 << WEIGHT_BITS;
const WEIGHT_BITS: i32 = 13;
/// The discs that an output of 1.0 stands for.
pub const OUTPUT_DISCS: i32 = 16;

/// The upper layers for one stage of the game.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Stage {
    /// For each pair of inputs and each hidden unit, the pair's two weights.
    pub hidden: [[[i16; LANES]; 2]; WIDTH / 2],
    /// Weights straight from the inputs to the output.
    pub direct: [[i16; LANES]; WIDTH / LANES],
    /// In the same units as the inputs.
    pub hidden_bias: [i16; HIDDEN],
    /// Weights from the hidden units to the output.
    pub output: [i16; HIDDEN],
    /// The layer that judges moves.
    pub policy: Policy,
}

impl Stage {
    /// The score in the search's units.
    #[inline(always)]
    pub(super) fn forward<L: Lanes>(&self, lanes: L, inputs: [[L::Shorts; 2]; BLOCKS]) -> i32 {
        let (inputs, mut sums) = (inputs.as_flattened(), [lanes.zero(); 2]);
        for (&inputs, weights) in inputs.iter().zip(self.hidden.as_chunks::<{ LANES / 2 }>().0) {
            for (pair, weights) in lanes.pairs(inputs).into_iter().zip(weights) {
                for (sum, weights) in sums.iter_mut().zip(weights) {
                    *sum = lanes.multiply_add(*sum, lanes.repeat_pair(pair), lanes.load(weights));
                }
            }
        }
        let hidden = lanes.narrow(sums, WEIGHT_BITS);
        let hidden = lanes.positive(lanes.add(hidden, lanes.load(&self.hidden_bias)));

        let mut output = lanes.multiply_add(lanes.zero(), hidden, lanes.load(&self.output));
        for (&input, weights) in inputs.iter().zip(&self.direct) {
            output = lanes.multiply_add(output, input, lanes.load(weights));
        }
        lanes.total(output) / (ACTIVATION_ONE * WEIGHT_ONE / (OUTPUT_DISCS * DISC))
    }
}
