//! With five squares left, sorting costs more than it saves: parity and the kind of square decide.

use reversi_core::kernel::Kernel;

use super::solver::{NO_MOVE, Parity, Solver, opposite, stability_cutoff};
use crate::board::{BESIDE_CORNERS, Board, CORNERS, bit, first};

impl<K: Kernel> Solver<'_, K> {
    #[inline(always)]
    pub(super) fn last_five(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        parity: Parity,
    ) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || self.last_five_node(board, moves, alpha, parity),
        )
    }

    #[inline(always)]
    fn last_five_node(&mut self, board: Board, mut moves: u64, alpha: i32, parity: Parity) -> i32 {
        self.nodes += 1;
        if moves == 0 {
            return match board.pass().moves(self.kernel) {
                0 => board.final_score(),
                replies => -self.last_five(board.pass(), replies, opposite(alpha), parity),
            };
        }
        if let Some(bound) = stability_cutoff(board, alpha, 5) {
            return bound;
        }
        let mut best = NO_MOVE;
        while (moves != 0) & (best <= alpha) {
            let square = first(prefer(prefer(prefer(moves, parity.odd), !BESIDE_CORNERS), CORNERS));
            moves ^= bit(square);
            let child = board.play(square, board.flips(self.kernel, square));
            let empty = board.empty() ^ bit(square);
            best = best.max(-self.last_four(child, empty, opposite(alpha), parity.after(square)));
        }
        best
    }
}

#[inline(always)]
fn prefer(moves: u64, preferred: u64) -> u64 {
    if moves & preferred != 0 { moves & preferred } else { moves }
}
