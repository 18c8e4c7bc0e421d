//! Groups of squares read as base-3 numbers, kept up to date move by move.

use reversi_core::{
    Square::{self, *},
    Symmetry,
};

use super::{features::TABLE_STARTS, network::WIDTH};
use crate::board::{Board, squares};

/// One view for each image of the board: two from each corner.
pub const VIEWS: usize = 8;

/// The patterns as seen from a1. All views share their rows.
pub(super) const SHAPES: &[&[Square]] = &[
    &[A1, B1, C1, A2, B2, C2, A3, B3],
    &[A1, B1, C1, D1, A2, B2, C2, D2],
    &[C1, D1, E1, F1, C2, D2, E2, F2],
    &[B2, C2, D2, B3, C3, D3, C4, D4],
    &[A1, B1, C1, D1, E1, F1, G1, H1],
    &[A1, A2, A3, A4, A5, A6, A7, A8],
    &[A2, B2, C2, D2, E2, F2, G2, H2],
    &[A3, B3, C3, D3, E3, F3, G3, H3],
    &[A4, B4, C4, D4, E4, F4, G4, H4],
    &[A1, B2, C3, D4, E5, F6, G7, H8],
    &[G1, F2, E3, D4, C5, B6, A7, B1],
    &[E1, D2, C3, B4, A5, D1, C2, B3],
];

/// Where a square of the first view lies in another. The corners follow each other clockwise.
pub(super) const fn in_view(square: Square, view: usize) -> Square {
    let mirror = if view % 2 == 1 { Symmetry::Transpose } else { Symmetry::ALL[0] };
    square.transform(mirror).transform(Symmetry::ALL[view / 2])
}

/// The numbers count in steps of this many bytes, which is the most that a processor multiplies by
/// for nothing as it loads a row. They then fit 16 bits if no shape has more than eight squares.
const STEP: usize = 8;
const STEPS_IN_ROW: u16 = (WIDTH / STEP) as u16;

const PATTERNS: usize = VIEWS * SHAPES.len();

/// The number of each pattern of each view.
///
/// The digits are balanced: +1 for the side to move, -1 for its opponent and 0 for an empty square.
/// An empty pattern selects the middle row of its shape, and changing turns reflects about that.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Patterns([u16; PATTERNS]);

const EMPTY: Patterns = {
    let mut numbers = [0; PATTERNS];
    let mut pattern = 0;
    while pattern < PATTERNS {
        numbers[pattern] = 3u16.pow(SHAPES[pattern / VIEWS].len() as u32) / 2 * STEPS_IN_ROW;
        pattern += 1;
    }
    Patterns(numbers)
};

/// What a disc of the side to move adds to each pattern.
static PLACE_VALUES: [Patterns; 64] = {
    let mut values = [Patterns([0; PATTERNS]); 64];
    let mut pattern = 0;
    while pattern < PATTERNS {
        let (shape, view) = (SHAPES[pattern / VIEWS], pattern % VIEWS);
        let mut digit = 0;
        while digit < shape.len() {
            let square = in_view(shape[digit], view);
            values[square.index()].0[pattern] = 3u16.pow(digit as u32) * STEPS_IN_ROW;
            digit += 1;
        }
        pattern += 1;
    }
    values
};

impl Patterns {
    /// Reads every pattern from the board.
    #[inline(always)]
    pub fn new(board: Board) -> Self {
        EMPTY
            .zip(Self::sum(board.own), u16::wrapping_add)
            .zip(Self::sum(board.other), u16::wrapping_sub)
    }

    #[inline(always)]
    pub(crate) fn play(&self, square: Square, flipped: u64) -> Self {
        let placed = self.zip(PLACE_VALUES[square.index()], u16::wrapping_add);
        placed.zip(Self::sum(flipped), |number, flips| number.wrapping_add(flips << 1)).pass()
    }

    #[inline(always)]
    pub(crate) fn pass(&self) -> Self {
        EMPTY.zip(*self, |middle, number| (middle << 1).wrapping_sub(number))
    }

    /// The offset of the row that a shape selects in a view.
    #[inline(always)]
    pub(super) fn row(&self, shape: usize, view: usize) -> usize {
        TABLE_STARTS[shape] * WIDTH + usize::from(self.0[shape * VIEWS + view]) * STEP
    }

    #[inline(always)]
    fn sum(discs: u64) -> Self {
        let mut sum = Self([0; PATTERNS]);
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
