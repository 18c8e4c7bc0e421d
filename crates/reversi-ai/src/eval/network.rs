//! The network's numbers, laid out as in a weights file, and the pass through its first layer.

use bytemuck::{Pod, Zeroable};
use reversi_core::{Square, kernel::Kernel};

use super::{
    features::{Features, ROWS, STAGES},
    lanes::{self, BLOCK, Lanes},
    patterns::VIEWS,
    sigma::Sigma,
    stage::Stage,
    tuning::Tuning,
};

/// The numbers in a row, which fill a cache line.
pub const WIDTH: usize = 64;
pub(super) const BLOCKS: usize = WIDTH / BLOCK;
/// A row, in the blocks that vector registers hold.
pub type Row = [[i8; BLOCK]; BLOCKS];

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
    /// The search's constants for these weights.
    pub tuning: Tuning,
    /// Zeros, up to the end of a cache line.
    pub padding: [u8; 64 - size_of::<Tuning>()],
    /// The upper layers.
    pub stages: [Stage; STAGES],
    /// The first layer.
    pub rows: [[i8; WIDTH]; ROWS],
}

/// What the first layer makes of a board: each view's sum of rows, with zero where that is negative.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Views(pub [Row; VIEWS]);

/// Evaluates an expression with the best `lanes` that the `kernel` allows.
macro_rules! with_lanes {
    ($kernel:ident, |$lanes:ident| $work:expr) => {{
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some($lanes) = $kernel.avx2() {
            return $work;
        }
        let (_, $lanes) = ($kernel, lanes::Baseline);
        $work
    }};
}

impl Network {
    /// What [`magic`](Self::magic) holds.
    pub const MAGIC: [u8; 64] = magic(b"reversi-ai weights, layout 3");

    /// Runs the first layer.
    #[inline(always)]
    pub fn look(&self, kernel: impl Kernel, features: &Features, views: &mut Views) {
        with_lanes!(kernel, |lanes| self.sum_views(lanes, features, views))
    }

    /// The expected final margin for the side to move.
    #[inline(always)]
    pub(super) fn score(&self, kernel: impl Kernel, views: &Views, stage: usize) -> i32 {
        with_lanes!(kernel, |lanes| self.stages[stage].forward(lanes, views.pool(lanes)))
    }

    #[inline(always)]
    pub(super) fn appeal(
        &self,
        kernel: impl Kernel,
        views: &Views,
        stage: usize,
        square: Square,
    ) -> i32 {
        with_lanes!(kernel, |lanes| self.stages[stage].policy.appeal(lanes, views, square))
    }

    #[inline(always)]
    fn sum_views<L: Lanes>(&self, lanes: L, features: &Features, views: &mut Views) {
        let zero = [lanes.load_block(&[0; BLOCK]); BLOCKS];
        let common = self.add_rows(lanes, zero, features.common_rows());
        for (corner, twins) in views.0.as_chunks_mut::<2>().0.iter_mut().enumerate() {
            let shared = self.add_rows(lanes, common, [features.quadrant_row(corner)]);
            for (side, view) in twins.iter_mut().enumerate() {
                let sums = self.add_rows(lanes, shared, features.view_rows(2 * corner + side));
                for (block, sums) in view.iter_mut().zip(sums) {
                    *block = lanes.rectify(sums);
                }
            }
        }
    }

    #[inline(always)]
    fn add_rows<L: Lanes, const N: usize>(
        &self,
        lanes: L,
        mut sums: [L::Block; BLOCKS],
        offsets: [usize; N],
    ) -> [L::Block; BLOCKS] {
        for offset in offsets {
            let row = &self.rows.as_flattened()[offset..offset + WIDTH];
            for (sum, block) in sums.iter_mut().zip(row.as_chunks().0) {
                *sum = lanes.add_saturating(*sum, lanes.load_block(block));
            }
        }
        sums
    }
}

impl Views {
    #[inline(always)]
    fn pool<L: Lanes>(&self, lanes: L) -> [[L::Shorts; 2]; BLOCKS] {
        let mut pooled = [[lanes.load(&[0; BLOCK / 2]); 2]; BLOCKS];
        for (block, pooled) in pooled.iter_mut().enumerate() {
            let mut corners = [[lanes.load_block(&[0; BLOCK]); 2]; VIEWS / 2];
            for (loaded, view) in corners.as_flattened_mut().iter_mut().zip(&self.0) {
                *loaded = lanes.load_block(&view[block]);
            }
            *pooled = lanes.pool(corners);
        }
        pooled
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
        type Output = (i32, [i32; 64]);

        fn run<K: Kernel>(self, kernel: K) -> Self::Output {
            let (Self(network, features), mut views) = (self, Views::default());
            network.look(kernel, features, &mut views);
            let appeal = |square| network.appeal(kernel, &views, features.stage(), square);
            (network.score(kernel, &views, features.stage()), Square::ALL.map(appeal))
        }
    }

    fn evaluate_portably(network: &Network, features: &Features) -> (i32, [i32; 64]) {
        let (lanes, mut views) = (lanes::portable::Portable, Views::default());
        network.sum_views(lanes, features, &mut views);
        let stage = &network.stages[features.stage()];
        let appeal = |square| stage.policy.appeal(lanes, &views, square);
        (stage.forward(lanes, views.pool(lanes)), Square::ALL.map(appeal))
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
                    let (score, appeals) = kernel::run(Evaluate(network, &features));
                    assert_eq!((score, appeals), evaluate_portably(network, &features));
                    (score, appeals[Square::C2.transform(symmetry).index()])
                });
                assert_eq!(scores, [scores[0]; 8]);
            }
        }
    }
}
