//! The network of the first weights files, which still load and play.
//!
//! It sees the board from each corner but never mirrored, and sums its rows in 16 bits. The search
//! does not keep its patterns up to date, so it is slower than the current layout.

use core::array::from_fn;

use bytemuck::{Pod, Zeroable};
use reversi_core::{
    Square::{self, *},
    Symmetry,
};

use super::{
    features::{COMMON_SIZES, Features, QUADRANT_STATES, STAGES},
    lanes::{Baseline, LANES, Lanes, WIDTH},
    network::magic,
    sigma::Sigma,
    stage::Stage,
};
use crate::board::{Board, bit};

const SHAPES: [&[Square]; 12] = [
    &[A1, B1, C1, A2, B2, C2, A3, B3, C3],
    &[E1, D2, C3, B4, A5, D1, C2, B3, A4],
    &[A1, B1, C1, D1, E1, F1, G1, H1],
    &[A1, A2, A3, A4, A5, A6, A7, A8],
    &[A2, B2, C2, D2, E2, F2, G2, H2],
    &[B1, B2, B3, B4, B5, B6, B7, B8],
    &[A3, B3, C3, D3, E3, F3, G3, H3],
    &[A4, B4, C4, D4, E4, F4, G4, H4],
    &[A1, B2, C3, D4, E5, F6, G7, H8],
    &[G1, F2, E3, D4, C5, B6, A7],
    &[F1, E2, D3, C4, B5, A6],
    &[C1, D1, E1, F1, C2, D2, E2, F2],
];
const ROWS: usize = 99_230;
const VIEW_CAP: i16 = 255;
const SQUARE_SHIFT: u32 = 4;
const ACTIVATION_ONE: i32 = 256;

/// A weights file, byte for byte.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Layout1 {
    magic: [u8; 64],
    pub(super) sigma: Sigma,
    stages: [Stage; STAGES],
    rows: [[i8; WIDTH]; ROWS],
}

impl Layout1 {
    pub(super) const MAGIC: [u8; 64] = magic(b"reversi-ai weights, layout 1");

    #[cold]
    pub(super) fn evaluate(&self, features: Features) -> i32 {
        let mut pooled = [0i16; WIDTH];
        for corner in 0..4 {
            for (pooled, sum) in pooled.iter_mut().zip(self.view(&features, corner)) {
                *pooled += (sum.clamp(0, VIEW_CAP).cast_unsigned().pow(2) >> SQUARE_SHIFT) as i16;
            }
        }
        let half =
            |half: usize| Baseline.load(&from_fn(|lane| pooled[half * LANES + lane].to_le()));
        self.stages[features.stage()].forward(Baseline, from_fn(half), ACTIVATION_ONE)
    }

    /// The sum of one row from each table.
    fn view(&self, features: &Features, corner: usize) -> [i16; WIDTH] {
        let board = features.board.transform(Symmetry::ALL[corner].inverse());
        let shapes = SHAPES.map(|shape| (3usize.pow(shape.len() as u32), number(board, shape)));
        let quadrant = [(QUADRANT_STATES, features.quadrant_state(corner))];
        let common = COMMON_SIZES.into_iter().zip(features.counts());

        let (mut sum, mut start) = ([0; WIDTH], 0);
        for (size, row) in shapes.into_iter().chain(quadrant).chain(common) {
            sum = from_fn(|lane| sum[lane] + i16::from(self.rows[start + row][lane]));
            start += size;
        }
        sum
    }
}

/// A shape read in base 3, with digit 1 for the side to move and 2 for its opponent.
fn number(board: Board, shape: &[Square]) -> usize {
    shape.iter().rfold(0, |number, &square| {
        let holds = |discs: u64| usize::from(discs & bit(square) != 0);
        3 * number + holds(board.own) + 2 * holds(board.other)
    })
}
