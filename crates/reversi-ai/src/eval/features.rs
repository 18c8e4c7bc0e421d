//! Which rows of the network a position selects. The trainer selects them with this same code.

use super::patterns::{PATTERNS, Patterns, SHAPES, VIEWS};
use crate::board::{Board, CORNERS, QUADRANTS};

/// The rows that only one view adds: its patterns, and the state of its quadrant.
pub const VIEW_ROWS: usize = SHAPES.len() + 1;
/// The rows that every view adds: the number of empty squares, and each side's number of moves.
pub const COMMON_ROWS: usize = 3;

/// Where each shape's rows start, and last where they all end.
const SHAPE_STARTS: [usize; SHAPES.len() + 1] = {
    let mut starts = [0; SHAPES.len() + 1];
    let mut shape = 0;
    while shape < SHAPES.len() {
        starts[shape + 1] = starts[shape] + 3usize.pow(SHAPES[shape].len() as u32);
        shape += 1;
    }
    starts
};
const QUADRANT_START: usize = SHAPE_STARTS[SHAPES.len()];
const EMPTIES_START: usize = QUADRANT_START + 17 * 8 * 8 * 4;
const MOVES_START: usize = EMPTIES_START + 65;
const REPLIES_START: usize = MOVES_START + MANY_MOVES + 1;
const MANY_MOVES: usize = 20;

/// How many rows the network has.
pub const ROWS: usize = REPLIES_START + MANY_MOVES + 1;

/// How many sets of upper layers the network has.
pub const STAGES: usize = 20;

/// Everything that the network is told of a position.
pub struct Features {
    values: [u16; PATTERNS],
    empty: u64,
    moves: u64,
    replies: u64,
}

impl Features {
    /// `moves` are those of the side to move, and `replies` its opponent's on the same board.
    #[inline(always)]
    pub fn new(board: Board, patterns: &Patterns, moves: u64, replies: u64) -> Self {
        Self { values: patterns.values(), empty: board.empty(), moves, replies }
    }

    /// Stages last six moves, and are split by parity, which says who should have the last move.
    #[inline(always)]
    pub fn stage(&self) -> usize {
        let empties = self.empty.count_ones() as usize;
        (empties / 6).min(STAGES / 2 - 1) * 2 + empties % 2
    }

    /// The rows that every view adds.
    #[inline(always)]
    pub fn common_rows(&self) -> [usize; COMMON_ROWS] {
        [
            EMPTIES_START + count(self.empty, 64),
            MOVES_START + count(self.moves, MANY_MOVES),
            REPLIES_START + count(self.replies, MANY_MOVES),
        ]
    }

    /// The rows that only this view adds.
    #[inline(always)]
    pub fn view_rows(&self, view: usize) -> [usize; VIEW_ROWS] {
        let mut rows = [QUADRANT_START + self.quadrant_state(QUADRANTS[view % VIEWS]); VIEW_ROWS];
        for shape in 0..SHAPES.len() {
            // The mask changes nothing, but shows the compiler that the row exists.
            let mask = (SHAPE_STARTS[shape + 1] - SHAPE_STARTS[shape]).next_power_of_two() - 1;
            let value = usize::from(self.values[view * SHAPES.len() + shape]);
            rows[shape] = SHAPE_STARTS[shape] + (value & mask);
        }
        rows
    }

    /// The room left in a quadrant, each side's moves there, and who can take its corner.
    #[inline(always)]
    fn quadrant_state(&self, quadrant: u64) -> usize {
        let access =
            |moves: u64| count(moves & quadrant, 7) * 2 + count(moves & quadrant & CORNERS, 1);
        (count(self.empty & quadrant, 16) * 16 + access(self.moves)) * 16 + access(self.replies)
    }
}

#[inline(always)]
fn count(squares: u64, at_most: usize) -> usize {
    (squares.count_ones() as usize).min(at_most)
}
