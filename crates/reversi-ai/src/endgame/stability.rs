use reversi_core::kernel::stable;

use crate::board::Board;

/// An upper bound of at most `alpha` discs, if the opponent's stable discs alone prove one.
#[inline(always)]
pub(crate) fn stability_cutoff(board: Board, alpha: i32, empties: u32) -> Option<i32> {
    let ceiling = |discs: u64| 64 - 2 * discs.count_ones() as i32;
    // Each empty square leaves some discs open to flipping, so it is worth counting the stable ones
    // only when the opponent has discs to spare.
    if ceiling(board.other) + 4 * empties as i32 + 4 > alpha {
        return None;
    }
    let bound = ceiling(stable(board.other, board.own));
    (bound <= alpha).then_some(bound)
}
