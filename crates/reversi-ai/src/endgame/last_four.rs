//! With three or four squares left, the flips of all of them are computed at once. They do not wait
//! for each other, so that takes hardly longer than one, and it says which moves are legal.
//!
//! The empty squares are passed down although the board implies them: the processor can then work
//! on them before it knows the last move's flips.

use reversi_core::{Square, kernel::Kernel};

use super::solver::{NO_MOVE, Parity, Solver, opposite, stability_cutoff};
use crate::board::{Board, bit, first};

impl<K: Kernel> Solver<'_, K> {
    #[inline(always)]
    pub(super) fn last_four(
        &mut self,
        board: Board,
        empty: u64,
        alpha: i32,
        parity: Parity,
    ) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || match stability_cutoff(board, alpha, 4) {
                Some(bound) => bound,
                None => self.last_few::<4>(board, empty, alpha, parity),
            },
        )
    }

    #[inline(always)]
    pub(super) fn last_few<const N: usize>(
        &mut self,
        mut board: Board,
        empty: u64,
        mut alpha: i32,
        parity: Parity,
    ) -> i32 {
        // Each square has a bit in `order`: in the low four if its quadrant is odd, else in the next.
        let (mut squares, mut order, mut rest) = ([Square::A1; N], 0u32, empty);
        for (place, square) in squares.iter_mut().enumerate() {
            *square = first(rest);
            order |= if bit(*square) & parity.odd != 0 { 0x01 } else { 0x10 } << place;
            rest &= rest - 1;
        }

        // A pass goes round again, which keeps this function free to be inlined.
        let mut sign = 1;
        let (flips, mut moves) = loop {
            self.nodes += 1;
            let (mut flips, mut legal) = ([0; N], 0);
            for place in 0..N {
                flips[place] = board.flips(self.kernel, squares[place]);
                legal |= u32::from(flips[place] != 0) << place;
            }
            match (legal, sign) {
                (0, 1) => (board, alpha, sign) = (board.pass(), opposite(alpha), -1),
                (0, _) => return -board.final_score(),
                _ => break (flips, order & (legal * 0x11)),
            }
        };

        let mut best = NO_MOVE;
        loop {
            let place = (moves.trailing_zeros() as usize % 4).min(N - 1);
            let square = squares[place];
            let (child, empty) = (board.play(square, flips[place]), empty ^ bit(square));
            best = best.max(-match N {
                4 => self.last_few::<3>(child, empty, opposite(alpha), parity.after(square)),
                _ => self.last_two(child, empty, opposite(alpha)),
            });
            moves &= moves - 1;
            if (best > alpha) | (moves == 0) {
                return sign * best;
            }
        }
    }
}
