//! A few squares from the end, sorting costs more than it saves. Moves into a quadrant with an odd
//! number of empty squares go first, as they tend to get the last word there.

use reversi_core::{Square, kernel::Kernel};

use super::{NO_MOVE, Solver, last_two::first, opposite, stability_cutoff};
use crate::board::{Board, QUADRANTS, bit};

/// The most empty squares that are searched by parity alone.
pub(super) const PARITY_EMPTIES: u32 = 6;

impl<K: Kernel> Solver<'_, K> {
    /// `odd` holds every square of the quadrants with an odd number of empty ones.
    #[inline(always)]
    pub(super) fn by_parity<const EMPTIES: u32>(
        &mut self,
        board: Board,
        alpha: i32,
        odd: u64,
    ) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || self.parity_node::<EMPTIES>(board, alpha, odd),
        )
    }

    #[inline(always)]
    fn parity_node<const EMPTIES: u32>(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        self.nodes += 1;
        if EMPTIES >= 4
            && let Some(bound) = stability_cutoff(board, alpha, EMPTIES)
        {
            return bound;
        }
        let mut moves = board.moves(self.kernel);
        if moves == 0 {
            return match board.pass().moves(self.kernel) {
                0 => board.final_score(),
                _ => -self.by_parity::<EMPTIES>(board.pass(), opposite(alpha), odd),
            };
        }
        let mut best = NO_MOVE;
        while moves != 0 && best <= alpha {
            let square = first(if moves & odd != 0 { moves & odd } else { moves });
            moves ^= bit(square);
            let child = board.play(square, board.flips(self.kernel, square));
            let (alpha, odd) = (opposite(alpha), odd ^ quadrant(square));
            best = best.max(-match EMPTIES {
                3 => self.last_two(child, alpha),
                4 => self.by_parity::<3>(child, alpha, odd),
                5 => self.by_parity::<4>(child, alpha, odd),
                _ => self.by_parity::<5>(child, alpha, odd),
            });
        }
        best
    }
}

#[inline(always)]
pub(super) fn odd_quadrants(empty: u64) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant * u64::from((empty & quadrant).count_ones() % 2);
    }
    odd
}

#[inline(always)]
pub(super) fn quadrant(square: Square) -> u64 {
    // These two bits of the index are the offset of the quadrant's first square.
    QUADRANTS[0] << (square.index() & 0b100_100)
}
