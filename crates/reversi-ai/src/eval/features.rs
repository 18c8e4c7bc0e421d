//! Which rows of the network a position selects. The trainer selects them with this same code.
//!
//! The rows form tables, and a view takes one row from each: a table for each shape, one for the
//! moves near its corner, one for the state of its quadrant, and three that all views share. A
//! row is known by its offset in bytes.

use reversi_core::Square::{self, *};

use super::{
    network::WIDTH,
    patterns::{Patterns, SHAPES, VIEWS, in_view},
};
use crate::{
    board::{Board, QUADRANTS},
    rules::{Rules, Usual},
};

/// The tables in which each view has a row of its own: the shapes, and the moves near its corner.
pub const VIEW_TABLES: usize = SHAPES.len() + 1;
/// The tables that all views share: the number of empty squares, and each side's number of moves.
pub const COMMON_TABLES: usize = 3;
/// All tables. The quadrant's lies between those two kinds.
pub const TABLES: usize = VIEW_TABLES + 1 + COMMON_TABLES;

pub(super) const WATCHED_STATES: usize = 1 << WATCHED.len();
pub(super) const QUADRANT_STATES: usize = 17 * 16 * 16;
pub(super) const COMMON_SIZES: [usize; COMMON_TABLES] = [65, MANY_MOVES + 1, MANY_MOVES + 1];
const MANY_MOVES: usize = 20;

/// Where each table's rows start, and last where they all end.
pub const TABLE_STARTS: [usize; TABLES + 1] = {
    let mut starts = [0; TABLES + 1];
    let mut table = 0;
    while table < TABLES {
        let size = match table.checked_sub(SHAPES.len()) {
            None => 3usize.pow(SHAPES[table].len() as u32),
            Some(0) => WATCHED_STATES,
            Some(1) => QUADRANT_STATES,
            Some(later) => COMMON_SIZES[later - 2],
        };
        starts[table + 1] = starts[table] + size;
        table += 1;
    }
    starts
};

/// How many rows the network has.
pub const ROWS: usize = TABLE_STARTS[TABLES];

/// How many sets of upper layers the network has.
pub const STAGES: usize = 20;

/// The squares on which a view from a1 is told whether the side to move may play.
const WATCHED: [Square; 12] = [A1, B1, C1, D1, E1, F1, G1, A2, B2, C2, D2, E2];

/// For each row of the board and each set of moves in it, 16 bits a view: its watched squares.
static WATCHED_BITS: [[u128; 256]; 8] = {
    let mut by_square = [0; 64];
    let mut index = 0;
    while index < VIEWS * WATCHED.len() {
        let (view, place) = (index / WATCHED.len(), index % WATCHED.len());
        by_square[in_view(WATCHED[place], view).index()] |= 1 << (16 * view + place);
        index += 1;
    }
    let mut bits = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 255 {
        let (row, moves): (usize, usize) = (index / 255, index % 255 + 1);
        let lowest = by_square[8 * row + moves.trailing_zeros() as usize];
        bits[row][moves] = lowest | bits[row][moves & (moves - 1)];
        index += 1;
    }
    bits
};

/// Everything that the network is told of a position.
#[derive(Clone, Copy)]
pub struct Features<'a> {
    pub(super) board: Board,
    patterns: &'a Patterns,
    moves: u64,
    replies: u64,
    watched: u128,
}

impl<'a> Features<'a> {
    /// `moves` are those of the side to move, and `replies` its opponent's on the same board.
    #[inline(always)]
    pub fn new(board: Board, patterns: &'a Patterns, moves: u64, replies: u64) -> Self {
        let mut watched = 0;
        for (bits, moves) in WATCHED_BITS.iter().zip(moves.to_le_bytes()) {
            watched |= bits[usize::from(moves)];
        }
        Self { board, patterns, moves, replies, watched }
    }

    /// Which of the upper layers apply.
    #[inline(always)]
    pub fn stage(&self) -> usize {
        stage_of(self.board)
    }

    /// The rows that every view adds.
    #[inline(always)]
    pub fn common_rows(&self) -> [usize; COMMON_TABLES] {
        let mut rows = self.counts();
        for (row, start) in rows.iter_mut().zip(&TABLE_STARTS[VIEW_TABLES + 1..]) {
            *row = (start + *row) * WIDTH;
        }
        rows
    }

    /// The row that both views from a corner add.
    #[inline(always)]
    pub fn quadrant_row(&self, corner: usize) -> usize {
        (TABLE_STARTS[VIEW_TABLES] + self.quadrant_state(corner)) * WIDTH
    }

    /// The rows that only this view adds.
    #[inline(always)]
    pub fn view_rows(&self, view: usize) -> [usize; VIEW_TABLES] {
        let watched = (TABLE_STARTS[SHAPES.len()] + self.watched_state(view)) * WIDTH;
        let mut rows = [watched; VIEW_TABLES];
        for (shape, row) in rows[..SHAPES.len()].iter_mut().enumerate() {
            *row = self.patterns.row(shape, view);
        }
        rows
    }

    #[inline(always)]
    pub(super) fn watched_state(&self, view: usize) -> usize {
        (self.watched >> (16 * view)) as usize % WATCHED_STATES
    }

    #[inline(always)]
    pub(super) fn counts(&self) -> [usize; COMMON_TABLES] {
        [
            count(Usual.empty(self.board), 64),
            count(self.moves, MANY_MOVES),
            count(self.replies, MANY_MOVES),
        ]
    }

    /// The room left in a quadrant, each side's moves there, and who can take its corner.
    #[inline(always)]
    pub(super) fn quadrant_state(&self, corner: usize) -> usize {
        let quadrant = QUADRANTS[corner];
        let access = |moves: u64| {
            count(moves & quadrant, 7) * 2 + count(moves & quadrant & Usual.corners(), 1)
        };
        let room = count(Usual.empty(self.board) & quadrant, 16);
        (room * 16 + access(self.moves)) * 16 + access(self.replies)
    }
}

/// Stages last six moves, and are split by parity, which says who should have the last move.
#[inline(always)]
pub(super) fn stage_of(board: Board) -> usize {
    let empties = count(Usual.empty(board), 64);
    (empties / 6).min(STAGES / 2 - 1) * 2 + empties % 2
}

#[inline(always)]
fn count(squares: u64, at_most: usize) -> usize {
    (squares.count_ones() as usize).min(at_most)
}
