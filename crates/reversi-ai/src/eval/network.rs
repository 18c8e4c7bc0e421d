//! The network's numbers, laid out as in a weights file, and the pass through its first layer.

use bytemuck::{Pod, Zeroable, cast};
use reversi_core::kernel::Kernel;

pub use super::lanes::WIDTH;
use super::{
    features::{Features, ROWS, STAGES},
    lanes::{self, Lanes},
    patterns::VIEWS,
    sigma::Sigma,
    stage::Stage,
};

/// The integer that stands for 1.0 in a row. A view's sums saturate, at about 4.0 either way.
pub const ROW_ONE: i32 = 32;
/// The integer that stands for 1.0 in the upper layers' inputs, which are half the views' squares.
pub const ACTIVATION_ONE: i32 = (2 * ROW_ONE * ROW_ONE) >> lanes::SQUARE_SHIFT;

/// A weights file, byte for byte. Numbers are little-endian.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Network {
    /// Names the layout.
    pub magic: [u8; 64],
    /// How far shallow searches stray from deep ones with these weights.
    pub sigma: Sigma,
    /// The upper layers.
    pub stages: [Stage; STAGES],
    /// The first layer, padded to a whole cache line.
    pub rows: [[i8; WIDTH]; ROWS.next_multiple_of(2)],
}

impl Network {
    /// What [`magic`](Self::magic) holds.
    pub const MAGIC: [u8; 64] = magic(b"reversi-ai weights, layout 2");

    /// The expected final margin for the side to move.
    #[inline(always)]
    pub(super) fn evaluate(&self, kernel: impl Kernel, features: &Features) -> i32 {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(avx2) = kernel.avx2() {
            return self.forward(avx2, features);
        }
        let _ = kernel;
        self.forward(lanes::Baseline, features)
    }

    /// Each view's sum of rows, for the trainer.
    #[inline(always)]
    pub fn views(&self, kernel: impl Kernel, features: &Features) -> [[i8; WIDTH]; VIEWS] {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(avx2) = kernel.avx2() {
            return cast(self.sum_views(avx2, features));
        }
        let _ = kernel;
        cast(self.sum_views(lanes::Baseline, features))
    }

    #[inline(always)]
    fn forward<L: Lanes>(&self, lanes: L, features: &Features) -> i32 {
        let pooled = lanes.pool(self.sum_views(lanes, features));
        self.stages[features.stage()].forward(lanes, pooled, ACTIVATION_ONE)
    }

    #[inline(always)]
    fn sum_views<L: Lanes>(&self, lanes: L, features: &Features) -> [[L::Row; 2]; VIEWS / 2] {
        let common = self.add_rows(lanes, lanes.load_row(&[0; WIDTH]), features.common_rows());
        let mut corners = [[common; 2]; VIEWS / 2];
        for (corner, views) in corners.iter_mut().enumerate() {
            let shared = self.add_rows(lanes, common, [features.quadrant_row(corner)]);
            for (side, view) in views.iter_mut().enumerate() {
                *view = self.add_rows(lanes, shared, features.view_rows(2 * corner + side));
            }
        }
        corners
    }

    #[inline(always)]
    fn add_rows<L: Lanes, const N: usize>(
        &self,
        lanes: L,
        mut sum: L::Row,
        rows: [usize; N],
    ) -> L::Row {
        for row in rows {
            sum = lanes.add_saturating(sum, lanes.load_row(&self.rows[row]));
        }
        sum
    }
}

/// The start of a file: its `name`, padded with zeros.
pub const fn magic(name: &[u8]) -> [u8; 64] {
    let mut magic = [0; 64];
    magic.split_at_mut(name.len()).0.copy_from_slice(name);
    magic
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
    use reversi_core::{
        Bitboard, Symmetry,
        kernel::{self, Routine},
    };

    use super::*;
    use crate::{Weights, board::Board, eval::patterns::Patterns, training::network_of};

    struct Evaluate<'a>(&'a Network, &'a Features<'a>);

    impl Routine for Evaluate<'_> {
        type Output = i32;

        fn run<K: Kernel>(self, kernel: K) -> i32 {
            self.0.evaluate(kernel, self.1)
        }
    }

    #[test]
    fn any_weights_give_one_score_with_all_lanes_and_in_all_images() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut noise = bytemuck::zeroed_box::<Network>();
        random.fill_bytes(bytemuck::bytes_of_mut(&mut *noise));
        for network in [network_of(&Weights::default()).unwrap(), &noise] {
            for _ in 0..500 {
                let [discs, more, colors, moves, replies] = [(); 5].map(|()| random.next_u64());
                let (own, other) = ((discs | more) & colors, discs & !colors);
                let sets = [own, other, moves & !own & !other, replies & !own & !other];
                let scores = Symmetry::ALL.map(|symmetry| {
                    let [own, other, moves, replies] =
                        sets.map(|set| Bitboard::from_bits(set).transform(symmetry).bits());
                    let board = Board { own, other };
                    let patterns = Patterns::new(board);
                    let features = Features::new(board, &patterns, moves, replies);
                    let portable = network.forward(lanes::portable::Portable, &features);
                    [portable, kernel::run(Evaluate(network, &features))]
                });
                assert_eq!(scores, [[scores[0][0]; 2]; 8]);
            }
        }
    }
}
