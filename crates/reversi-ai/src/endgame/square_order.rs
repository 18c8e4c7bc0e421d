//! With five or six squares left, the kind of square decides which move goes first.

use reversi_core::{
    Goal,
    kernel::{Kernel, neighbors},
};

use super::{
    held_board::HeldBoard,
    solver::{NO_MOVE, Solver, opposite},
};
use crate::{
    board::{Board, bit, first},
    rules::Rules,
};

impl<K: Kernel, R: Rules> Solver<'_, K, R> {
    #[inline(always)]
    pub(super) fn in_square_order<const EMPTIES: usize>(
        &mut self,
        board: Board,
        mut moves: u64,
        alpha: i32,
    ) -> i32 {
        let (held, empty) = (HeldBoard::new(self.kernel, board), self.rules.empty(board));
        let rules = self.rules;
        let mut best = NO_MOVE;
        while (moves != 0) & (best <= alpha) {
            let mut liked = moves;
            for squares in match rules.goal() {
                Goal::Most => [isolated(empty), rules.corners(), rules.edges()],
                Goal::Fewest => [!rules.corners(), isolated(empty), !rules.edges()],
            } {
                liked = prefer(liked, squares);
            }
            let square = first(liked);
            moves ^= bit(square);
            let flipped = held.flips(square);
            let child = held.play(square, flipped);
            best = best.max(-match EMPTIES {
                5 => self.last_four(child, empty ^ bit(square), opposite(alpha)),
                _ => self.descend(
                    5,
                    board.play(square, flipped.into()),
                    child.moves(rules),
                    opposite(alpha),
                ),
            });
        }
        best
    }
}

/// The empty squares with no empty neighbour. A move there is the last in its region.
#[inline(always)]
pub(super) fn isolated(empty: u64) -> u64 {
    empty & !neighbors(empty)
}

/// The `preferred` ones of some `squares`, or all of them if there are none.
#[inline(always)]
pub(super) fn prefer(squares: u64, preferred: u64) -> u64 {
    if squares & preferred != 0 { squares & preferred } else { squares }
}
