//! Groups of squares read as base-3 numbers, kept up to date move by move.

use reversi_core::{
    Square::{self, *},
    Symmetry,
};

use crate::board::{Board, squares};

/// One view for each corner.
pub const VIEWS: usize = 4;

/// The patterns as seen from a1. The other views are these turned clockwise, and share their rows.
pub(super) const SHAPES: [&[Square]; 12] = [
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

pub(super) const PATTERNS: usize = VIEWS * SHAPES.len();

/// A number for each pattern of each view.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Numbers([u16; PATTERNS]);

/// What a digit 1 on each square is worth in each pattern.
static PLACE_VALUES: [Numbers; 64] = {
    let mut values = [Numbers([0; PATTERNS]); 64];
    let mut pattern = 0;
    while pattern < PATTERNS {
        let (turn, shape) = (Symmetry::ALL[pattern / SHAPES.len()], SHAPES[pattern % SHAPES.len()]);
        let mut digit = 0;
        while digit < shape.len() {
            values[shape[digit].transform(turn).index()].0[pattern] = 3u16.pow(digit as u32);
            digit += 1;
        }
        pattern += 1;
    }
    values
};

impl Numbers {
    const ZERO: Self = Self([0; PATTERNS]);

    #[inline(always)]
    fn of(discs: u64) -> Self {
        let mut sum = Self::ZERO;
        for square in squares(discs) {
            sum = sum.zip(PLACE_VALUES[square.index()], u16::wrapping_add);
        }
        sum
    }

    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        for lane in 0..PATTERNS {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }
}

/// Each side's discs in every pattern. Keeping the sides apart makes changing turns a swap.
#[derive(Clone, Copy)]
pub struct Patterns {
    own: Numbers,
    other: Numbers,
}

impl Patterns {
    /// Reads every pattern from the board.
    #[inline(always)]
    pub fn new(board: Board) -> Self {
        Self { own: Numbers::of(board.own), other: Numbers::of(board.other) }
    }

    #[inline(always)]
    pub(crate) fn play(&self, square: Square, flipped: u64) -> Self {
        let flipped = Numbers::of(flipped);
        let gained = flipped.zip(PLACE_VALUES[square.index()], u16::wrapping_add);
        Self {
            own: self.other.zip(flipped, u16::wrapping_sub),
            other: self.own.zip(gained, u16::wrapping_add),
        }
    }

    #[inline(always)]
    pub(crate) fn pass(&self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The patterns' values, with digit 1 for the side to move and 2 for its opponent.
    #[inline(always)]
    pub(super) fn values(&self) -> [u16; PATTERNS] {
        self.own.zip(self.other, |own, other| own.wrapping_add(other.wrapping_mul(2))).0
    }
}
