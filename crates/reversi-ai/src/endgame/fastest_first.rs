//! Fastest-first (Andersson's Zebra): trying first the move that leaves the fewest replies keeps
//! the tree small.

use reversi_core::{
    Goal, Square,
    kernel::{Kernel, neighbors},
};

use super::{
    held_board::HeldBoard,
    solver::{NO_MOVE, Solver, opposite},
    square_order::isolated,
};
use crate::{
    board::{Board, bit, squares},
    rules::Rules,
};

static NEIGHBORS: [u64; 64] = {
    let (mut table, mut square) = ([0; 64], 0);
    while square < 64 {
        table[square] = neighbors(1 << square);
        square += 1;
    }
    table
};

impl<K: Kernel, R: Rules> Solver<'_, K, R> {
    #[inline(always)]
    pub(super) fn fastest_first<const EMPTIES: usize>(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
    ) -> i32 {
        let (held, count) = (HeldBoard::new(self.kernel, board), moves.count_ones() as usize);
        // A key holds a move's cost, and then its place in the arrays.
        let (mut keys, mut next) = ([i32::MAX; EMPTIES], i32::MAX);
        let (mut children, mut replies) = ([Board::default(); EMPTIES], [0; EMPTIES]);
        for (place, square) in squares(moves).enumerate() {
            let flipped = held.flips(square);
            children[place] = board.play(square, flipped.into());
            self.cache.prefetch(children[place]);
            replies[place] = held.play(square, flipped).moves(self.rules);
            let (rules, empty) = (self.rules, self.rules.empty(board));
            let cost = match rules.goal() {
                Goal::Most => cost(rules, empty, square, replies[place]),
                Goal::Fewest => cost_in_anti(rules, empty, square, replies[place], flipped.into()),
            };
            keys[place] = cost << 4 | place as i32;
            next = next.min(keys[place]);
        }

        // The cache may already know a move to be good enough.
        for &child in &children[..count] {
            if let Some(bound) = self.cache.cutoff(child, opposite(alpha))
                && -bound > alpha
            {
                return -bound;
            }
        }

        let mut best = NO_MOVE;
        for _ in 0..count {
            let place = next as usize & 15;
            keys[place] = i32::MAX;
            let score = self.descend(EMPTIES - 1, children[place], replies[place], opposite(alpha));
            best = best.max(-score);
            if best > alpha {
                break;
            }
            next = keys.into_iter().fold(i32::MAX, i32::min);
        }
        best
    }
}

/// A move's place in the order, lowest first. Each reply costs 16, and more if it takes a corner or
/// an isolated square. The weights were chosen by trial on self-play endgames, and may not be the
/// best.
#[inline(always)]
fn cost(rules: impl Rules, empty: u64, square: Square, replies: u64) -> i32 {
    let (near, corners) = (NEIGHBORS[square.index()], rules.corners());
    16 * count(replies)
        + 7 * count(replies & (corners | isolated(empty)))
        + 14 * count(replies & corners & near)
        + count(empty & near)
        - 8 * count(bit(square) & corners)
}

/// The same where fewer discs win, so that a corner and each flipped disc cost something.
#[inline(always)]
fn cost_in_anti(rules: impl Rules, empty: u64, square: Square, replies: u64, flipped: u64) -> i32 {
    16 * count(replies) - 7 * count(replies & isolated(empty))
        + 5 * count(empty & NEIGHBORS[square.index()])
        + 34 * count(bit(square) & rules.corners())
        + 6 * (count(flipped) + count(flipped & rules.edges()))
        + 8 * count(flipped & neighbors(empty ^ bit(square)))
}

#[inline(always)]
const fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}
