//! With three or four squares left, no moves are generated: a move is legal if it flips something.
//!
//! The empty squares are passed down although the board implies them: the processor can then work
//! on them before it knows the last move's flips. A pass goes round a loop, and does not recurse, so
//! that all of this can be inlined.

use reversi_core::{Goal, Square, kernel::Kernel};

use super::{
    held_board::HeldBoard,
    solver::{NO_MOVE, Solver, opposite},
    square_order::{isolated, prefer},
};
use crate::{
    board::{bit, first},
    rules::Rules,
};

impl<K: Kernel, R: Rules> Solver<'_, K, R> {
    #[inline(always)]
    pub(super) fn last_four(&mut self, mut board: HeldBoard<K>, empty: u64, mut alpha: i32) -> i32 {
        if let Some(bound) = board.stability_cutoff(self.rules, alpha, 4) {
            return bound;
        }
        let (squares, mut sign) = (best_first(self.rules, empty), 1);
        loop {
            self.nodes += 1;
            let [mut a, mut b, mut c, mut d] = squares;
            let (mut best, mut flipped) = (NO_MOVE, board.flips(a));
            for _ in squares {
                // Started now, these are ready when the processor finds that it needs them.
                let next_flipped = board.flips(b);
                if flipped.into() != 0 {
                    let child = board.play(a, flipped);
                    best = best.max(-self.last_three(child, [b, c, d], opposite(alpha)));
                    if best > alpha {
                        break;
                    }
                }
                (a, b, c, d, flipped) = (b, c, d, a, next_flipped);
            }
            match (best, sign) {
                (NO_MOVE, 1) => (board, alpha, sign) = (board.pass(), opposite(alpha), -1),
                (NO_MOVE, _) => return -self.rules.final_score(board.release()),
                _ => return sign * best,
            }
        }
    }

    #[inline(always)]
    pub(super) fn last_three(
        &mut self,
        mut board: HeldBoard<K>,
        [a, b, c]: [Square; 3],
        mut alpha: i32,
    ) -> i32 {
        let mut sign = 1;
        loop {
            self.nodes += 1;
            // Written out, each move has branches of its own, which are easier to predict.
            let mut best = self.third_last_move(board, a, [b, c], alpha);
            if best <= alpha {
                best = best.max(self.third_last_move(board, b, [a, c], alpha));
            }
            if best <= alpha {
                best = best.max(self.third_last_move(board, c, [a, b], alpha));
            }
            match (best, sign) {
                (NO_MOVE, 1) => (board, alpha, sign) = (board.pass(), opposite(alpha), -1),
                (NO_MOVE, _) => return -self.rules.final_score(board.release()),
                _ => return sign * best,
            }
        }
    }

    #[inline(always)]
    fn third_last_move(
        &mut self,
        board: HeldBoard<K>,
        square: Square,
        rest: [Square; 2],
        alpha: i32,
    ) -> i32 {
        match board.flips(square) {
            flipped if flipped.into() == 0 => NO_MOVE,
            flipped => -self.last_two(board.play(square, flipped), rest, opposite(alpha)),
        }
    }
}

/// The isolated squares go first, or if there are none, those on an edge. If fewer discs win, the
/// corners go last.
#[inline(always)]
fn best_first(rules: impl Rules, mut empty: u64) -> [Square; 4] {
    let preferred = match (rules.goal(), isolated(empty)) {
        (Goal::Fewest, _) => !rules.corners(),
        (Goal::Most, 0) => rules.edges(),
        (Goal::Most, isolated) => isolated,
    };
    let mut squares = [Square::A1; 4];
    for square in &mut squares {
        *square = first(prefer(empty, preferred));
        empty ^= bit(*square);
    }
    squares
}
