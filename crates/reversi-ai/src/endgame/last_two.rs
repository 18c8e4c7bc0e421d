//! The last two moves, written to give the processor as few branches to guess as possible.

use core::hint::select_unpredictable;

use reversi_core::{Goal, Square, kernel::Kernel};

use super::{
    held_board::HeldBoard,
    solver::{Solver, opposite},
};
use crate::{board::bit, rules::Rules};

impl<K: Kernel, R: Rules> Solver<'_, K, R> {
    #[inline(always)]
    pub(super) fn last_two(
        &mut self,
        mut board: HeldBoard<K>,
        [a, b]: [Square; 2],
        mut alpha: i32,
    ) -> i32 {
        let mut sign = 1;
        let (flips_a, flips_b) = loop {
            self.nodes += 1;
            match (board.flips(a).into(), board.flips(b).into(), sign) {
                (0, 0, 1) => (board, alpha, sign) = (board.pass(), opposite(alpha), -1),
                (0, 0, _) => return -self.rules.final_score(board.release()),
                (flips_a, flips_b, _) => break (flips_a, flips_b),
            }
        };
        let other = board.release().other;
        let (flipped, last) = select_unpredictable(flips_a != 0, (flips_a, b), (flips_b, a));
        let score = -self.last_one(other ^ flipped, last, opposite(alpha));
        if (score > alpha) | (flips_a == 0) | (flips_b == 0) {
            return sign * score;
        }
        sign * score.max(-self.last_one(other ^ flips_b, a, opposite(alpha)))
    }

    #[inline(always)]
    pub(super) fn last_one(&mut self, own: u64, square: Square, alpha: i32) -> i32 {
        self.nodes += 1;
        let (rules, sign) = (self.rules, self.rules.goal().sign());
        let lead = 2 * own.count_ones() as i32 - (rules.size() - 1);
        let flips = rules.last_flip_count(self.kernel, own, square);
        if flips > 0 {
            return sign * (lead + 1 + 2 * flips);
        }
        // If more discs win, the opponent's move can only lower this.
        let if_nobody_moves = sign * (lead + lead.signum());
        if rules.goal() == Goal::Most && if_nobody_moves <= alpha {
            return if_nobody_moves;
        }
        match rules.last_flip_count(self.kernel, !(own | rules.holes()) ^ bit(square), square) {
            0 => if_nobody_moves,
            flips => sign * (lead - 1 - 2 * flips),
        }
    }
}
