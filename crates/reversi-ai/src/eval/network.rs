//! The network's numbers, laid out as in a weights file, and the pass through them.

use bytemuck::{Pod, Zeroable};
use reversi_core::kernel::Kernel;

use super::{
    features::{Features, ROWS, STAGES},
    lanes::{self, LANES, Lanes},
    patterns::VIEWS,
};
use crate::score::{BEST, DISC};

/// The numbers in a row.
pub const WIDTH: usize = 32;
/// The units of the hidden layer.
pub const HIDDEN: usize = LANES;
const VECTORS: usize = WIDTH / LANES;

/// The integer that stands for 1.0 in a row.
pub const ROW_ONE: i32 = 64;
/// A view's sums are capped here before they are squared, so that the squares fit 16 bits.
pub const VIEW_CAP: i16 = 255;
/// The integer that stands for 1.0 in the inputs and the units of the upper layers.
pub const ACTIVATION_ONE: i32 = (ROW_ONE * ROW_ONE) >> SQUARE_SHIFT;
const SQUARE_SHIFT: i32 = 4;
/// The integer that stands for 1.0 in the upper layers' weights.
pub const WEIGHT_ONE: i32 = 1 << WEIGHT_BITS;
const WEIGHT_BITS: i32 = 13;
/// The discs that an output of 1.0 stands for.
pub const OUTPUT_DISCS: i32 = 16;

/// A weights file, byte for byte. Numbers are little-endian.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Network {
    /// Names the layout.
    pub magic: [u8; 64],
    /// How far shallow searches stray from deep ones with these weights.
    pub spread: Spread,
    /// The upper layers.
    pub stages: [Stage; STAGES],
    /// The first layer, padded to a whole cache line.
    pub rows: [[[i8; LANES]; VECTORS]; ROWS.next_multiple_of(2)],
}

/// The upper layers for one stage of the game.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Stage {
    /// For each pair of inputs and each hidden unit, the pair's two weights.
    pub hidden: [[[i16; LANES]; 2]; WIDTH / 2],
    /// Weights straight from the inputs to the output.
    pub direct: [[i16; LANES]; VECTORS],
    /// In units of [`ACTIVATION_ONE`].
    pub hidden_bias: [i16; HIDDEN],
    /// Weights from the hidden units to the output.
    pub output: [i16; HIDDEN],
}

/// The standard deviation of a deep search's score about a shallow one's, as a product of factors.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Spread {
    /// By empty squares, in eighths of a disc: for a search to a horizon, and for one to the end.
    pub by_empties: [[u8; 64]; 2],
    /// By the shallow search's depth, in 64ths; again for both kinds.
    pub by_probe: [[u8; 32]; 2],
    /// By the plies between the two searches, in 64ths; only for a search to a horizon.
    pub by_gap: [u8; 64],
}

impl Network {
    /// What [`magic`](Self::magic) holds.
    pub const MAGIC: [u8; 64] = *b"reversi-ai weights, layout 1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

    /// The expected final margin for the side to move, short of a wipe-out, which must be proven.
    #[inline(always)]
    pub(crate) fn evaluate(&self, kernel: impl Kernel, features: &Features) -> i32 {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(avx2) = kernel.avx2() {
            return self.forward(avx2, features);
        }
        let _ = kernel;
        self.forward(lanes::Baseline, features)
    }

    #[inline(always)]
    fn forward<L: Lanes>(&self, lanes: L, features: &Features) -> i32 {
        const UNIT: i32 = ACTIVATION_ONE * WEIGHT_ONE / (OUTPUT_DISCS * DISC);
        let output = self.stages[features.stage()].forward(lanes, self.pool_views(lanes, features));
        (output / UNIT).clamp(1 - BEST, BEST - 1)
    }

    #[inline(always)]
    fn pool_views<L: Lanes>(&self, lanes: L, features: &Features) -> [L::Shorts; VECTORS] {
        let zero = [lanes.load(&[0; LANES]); VECTORS];
        let common = self.add_rows(lanes, zero, features.common_rows());
        let mut pooled = zero;
        for view in 0..VIEWS {
            let sums = self.add_rows(lanes, common, features.view_rows(view));
            for vector in 0..VECTORS {
                let active = lanes.min(lanes.positive(sums[vector]), VIEW_CAP);
                pooled[vector] = lanes.add(pooled[vector], lanes.square(active, SQUARE_SHIFT));
            }
        }
        pooled
    }

    #[inline(always)]
    fn add_rows<L: Lanes, const N: usize>(
        &self,
        lanes: L,
        mut sums: [L::Shorts; VECTORS],
        rows: [usize; N],
    ) -> [L::Shorts; VECTORS] {
        for row in rows {
            for (sum, part) in sums.iter_mut().zip(&self.rows[row]) {
                *sum = lanes.add(*sum, lanes.widen(part));
            }
        }
        sums
    }
}

impl Stage {
    #[inline(always)]
    fn forward<L: Lanes>(&self, lanes: L, inputs: [L::Shorts; VECTORS]) -> i32 {
        let mut pairs = [[0; LANES / 2]; VECTORS];
        for vector in 0..VECTORS {
            pairs[vector] = lanes.pairs(inputs[vector]);
        }
        let mut sums = [lanes.zero(); 2];
        for (&pair, weights) in pairs.as_flattened().iter().zip(&self.hidden) {
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = lanes.multiply_add(*sum, lanes.repeat_pair(pair), lanes.load(weights));
            }
        }
        let hidden = lanes.narrow(sums, WEIGHT_BITS);
        let hidden = lanes.positive(lanes.add(hidden, lanes.load(&self.hidden_bias)));

        let mut output = lanes.multiply_add(lanes.zero(), hidden, lanes.load(&self.output));
        for (&input, weights) in inputs.iter().zip(&self.direct) {
            output = lanes.multiply_add(output, input, lanes.load(weights));
        }
        lanes.total(output)
    }
}

impl Spread {
    /// Margins of five discs everywhere, for weights that have not been measured.
    pub const GUESS: Self =
        Self { by_empties: [[40; 64]; 2], by_probe: [[64; 32]; 2], by_gap: [64; 64] };

    /// The standard deviation in the search's units, between depths `probe` and `depth`.
    #[inline(always)]
    pub(crate) fn deviation(&self, empties: u32, probe: u32, depth: u32) -> i32 {
        let factor = |factors: &[u8], index: u32| {
            i32::from(factors[(index as usize).min(factors.len() - 1)])
        };
        let to_end = depth == empties;
        let gap = if to_end { 64 } else { factor(&self.by_gap, depth - probe) };
        let kind = usize::from(to_end);
        factor(&self.by_empties[kind], empties) * factor(&self.by_probe[kind], probe) * gap
            / (8 * 64 * 64 / DISC)
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
    use reversi_core::kernel::{self, Task};

    use super::*;
    use crate::{Weights, board::Board, eval::patterns::Patterns};

    struct Evaluate<'a>(&'a Network, &'a Features);

    impl Task for Evaluate<'_> {
        type Output = i32;

        fn run<K: Kernel>(self, kernel: K) -> i32 {
            self.0.evaluate(kernel, self.1)
        }
    }

    #[test]
    fn vector_lanes_agree_with_portable_ones_on_any_weights() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut noise = bytemuck::zeroed_box::<Network>();
        random.fill_bytes(bytemuck::bytes_of_mut(&mut *noise));
        for network in [Weights::default().network(), &noise] {
            for _ in 0..1000 {
                let [discs, more, colors, moves, replies] = [(); 5].map(|()| random.next_u64());
                let board = Board { own: (discs | more) & colors, other: discs & !colors };
                let [moves, replies] = [moves, replies].map(|some| some & board.empty());
                let features = Features::new(board, &Patterns::new(board), moves, replies);
                let expected = network.forward(lanes::portable::Portable, &features);
                assert_eq!(kernel::run(Evaluate(network, &features)), expected);
            }
        }
    }
}
