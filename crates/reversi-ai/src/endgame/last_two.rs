//! With one or two squares left, trying them is quicker than generating moves.

use reversi_core::{
    Square,
    kernel::{Kernel, last_flip_count},
};

use super::{NO_MOVE, Solver, opposite};
use crate::board::{Board, bit};

impl<K: Kernel> Solver<'_, K> {
    #[inline(always)]
    pub(super) fn last_two(&mut self, board: Board, alpha: i32) -> i32 {
        self.nodes += 1;
        let empty = board.empty();
        let squares = [first(empty), first(empty & empty.wrapping_sub(1))];
        match self.either(board, squares, alpha) {
            NO_MOVE => match self.either(board.pass(), squares, opposite(alpha)) {
                NO_MOVE => board.final_score(),
                score => -score,
            },
            score => score,
        }
    }

    #[inline(always)]
    fn either(&mut self, board: Board, [a, b]: [Square; 2], alpha: i32) -> i32 {
        let mut best = NO_MOVE;
        let flipped = board.flips(self.kernel, a);
        if flipped != 0 {
            best = -self.last_one(board.other ^ flipped, b, opposite(alpha));
            if best > alpha {
                return best;
            }
        }
        let flipped = board.flips(self.kernel, b);
        if flipped != 0 {
            best = best.max(-self.last_one(board.other ^ flipped, a, opposite(alpha)));
        }
        best
    }

    #[inline(always)]
    pub(super) fn last_one(&mut self, own: u64, square: Square, alpha: i32) -> i32 {
        self.nodes += 1;
        let lead = 2 * own.count_ones() as i32 - 63;
        let flips = last_flip_count(own, square) as i32;
        if flips > 0 {
            return lead + 1 + 2 * flips;
        }
        let if_nobody_moves = lead + lead.signum();
        if if_nobody_moves <= alpha {
            return if_nobody_moves;
        }
        match last_flip_count(!own ^ bit(square), square) as i32 {
            0 => if_nobody_moves,
            flips => lead - 1 - 2 * flips,
        }
    }
}

/// The lowest of some squares.
#[inline(always)]
pub(super) fn first(squares: u64) -> Square {
    Square::from_index(squares.trailing_zeros() as usize % 64).unwrap_or(Square::A1)
}
