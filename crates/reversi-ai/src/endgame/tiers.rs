//! The way in: which routine takes a board of each size.

use reversi_core::kernel::Kernel;

use super::{parity::Parity, solver::Solver};
use crate::board::{Board, first};

/// From this many empty squares down, the evaluation costs more time than its ordering saves.
pub(crate) const SOLVER_EMPTIES: u32 = 11;

impl<K: Kernel> Solver<'_, K> {
    #[inline(always)]
    pub fn solve(&mut self, board: Board, alpha: i32, empties: u32) -> i32 {
        if empties < 6 {
            return self.solve_few(board, alpha, empties);
        }
        self.fastest_first(board, board.moves(self.kernel), alpha, Parity::new(board.empty()))
    }

    /// Only the principal line enters this late.
    #[cold]
    fn solve_few(&mut self, board: Board, alpha: i32, empties: u32) -> i32 {
        let (empty, parity) = (board.empty(), Parity::new(board.empty()));
        match empties {
            0 => board.final_score(),
            1 => self.last_one(board.own, first(empty), alpha),
            2 => self.last_two(board, empty, alpha),
            3 => self.last_few::<3>(board, empty, alpha, parity),
            4 => self.last_four(board, empty, alpha, parity),
            _ => self.last_five(board, board.moves(self.kernel), alpha, parity),
        }
    }
}
