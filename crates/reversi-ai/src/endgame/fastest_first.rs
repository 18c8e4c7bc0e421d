//! Trying first the move that leaves the fewest replies keeps the tree small.

use reversi_core::{Square, kernel::Kernel};

use super::{
    NO_MOVE, Solver, opposite,
    parity::{PARITY_EMPTIES, quadrant},
    stability_cutoff,
};
use crate::{
    board::{Board, CORNERS, bit, freedom, squares},
    search::tune,
};

/// Room for a move on every empty square of the largest board that comes here.
const MAX_MOVES: usize = 16;

impl<K: Kernel> Solver<'_, K> {
    #[inline(always)]
    pub(super) fn fastest_first(
        &mut self,
        board: Board,
        alpha: i32,
        odd: u64,
        empties: u32,
    ) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || self.fastest_first_node(board, alpha, odd, empties),
        )
    }

    #[inline(always)]
    fn fastest_first_node(&mut self, board: Board, alpha: i32, odd: u64, empties: u32) -> i32 {
        self.nodes += 1;
        if let Some(bound) = self.cache.cutoff(board, alpha) {
            return bound;
        }
        if let Some(bound) = stability_cutoff(board, alpha, empties) {
            return bound;
        }
        let moves = board.moves(self.kernel);
        if moves == 0 {
            return match board.pass().moves(self.kernel) {
                0 => board.final_score(),
                _ => -self.fastest_first(board.pass(), opposite(alpha), odd, empties),
            };
        }

        // A key holds the move's cost, then its square, then its place in the list.
        let mut keys = [u16::MAX; MAX_MOVES];
        let mut flips = [0; MAX_MOVES];
        for (place, square) in squares(moves).enumerate() {
            let flipped = board.flips(self.kernel, square);
            let replies = board.play(square, flipped).moves(self.kernel);
            let cost = freedom(replies) * tune(2, 4)
                + i32::from(bit(square) & odd == 0) * tune(3, 2)
                + i32::from(bit(square) & CORNERS == 0) * tune(4, 3);
            keys[place % MAX_MOVES] =
                (cost.min(62) as u16) << 10 | (square as u16) << 4 | place as u16;
            flips[place % MAX_MOVES] = flipped;
        }

        let mut best = NO_MOVE;
        for _ in 0..moves.count_ones() {
            let key = usize::from(keys.into_iter().fold(u16::MAX, u16::min));
            keys[key % MAX_MOVES] = u16::MAX;
            let square = Square::ALL[key / MAX_MOVES % 64];
            let child = board.play(square, flips[key % MAX_MOVES]);
            let odd = odd ^ quadrant(square);
            best = best.max(-if empties == PARITY_EMPTIES + 1 {
                self.by_parity::<PARITY_EMPTIES>(child, opposite(alpha), odd)
            } else {
                self.fastest_first(child, opposite(alpha), odd, empties - 1)
            });
            if best > alpha {
                break;
            }
        }
        self.cache.store(board, alpha, best);
        best
    }
}
