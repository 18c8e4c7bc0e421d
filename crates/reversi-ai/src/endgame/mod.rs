//! The last few moves, solved exactly with no evaluation and no shared table.
//!
//! Every routine here answers one question: is the score, in whole discs, above `alpha`? It returns
//! a lower bound if so and an upper bound if not. The fewer squares are left, the less it thinks
//! before it moves.

mod cache;
mod fastest_first;
mod last_two;
mod parity;
mod stability;

use reversi_core::kernel::Kernel;

pub(crate) use self::{cache::Cache, stability::stability_cutoff};
use crate::board::Board;

/// Below every score, in whole discs.
const NO_MOVE: i32 = -65;

pub(crate) struct Solver<'a, K> {
    pub kernel: K,
    pub cache: &'a mut Cache,
    pub nodes: u64,
}

impl<K: Kernel> Solver<'_, K> {
    #[inline(always)]
    pub fn solve(&mut self, board: Board, alpha: i32, empties: u32) -> i32 {
        let odd = parity::odd_quadrants(board.empty());
        match empties {
            0 => board.final_score(),
            1 => self.last_one(board.own, last_two::first(board.empty()), alpha),
            2 => self.last_two(board, alpha),
            3 => self.by_parity::<3>(board, alpha, odd),
            4 => self.by_parity::<4>(board, alpha, odd),
            5 => self.by_parity::<5>(board, alpha, odd),
            6 => self.by_parity::<6>(board, alpha, odd),
            _ => self.fastest_first(board, alpha, odd, empties),
        }
    }
}

/// The opponent's `alpha`: a score is above ours exactly when its negation is not above this.
#[inline(always)]
pub(crate) const fn opposite(alpha: i32) -> i32 {
    -alpha - 1
}
