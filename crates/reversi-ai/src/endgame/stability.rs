use reversi_core::kernel::stable;

use crate::board::Board;

/// An upper bound of at most `alpha` discs, if the opponent's stable discs alone prove one.
#[inline(always)]
pub(crate) fn stability_cutoff(board: Board, alpha: i32, empties: u32) -> Option<i32> {
    let needed = (65 - alpha) / 2;
    // Each empty square leaves some discs open to flipping, so it is worth counting the stable ones
    // only when the opponent has discs to spare, or needs very few.
    let spare = (2 * empties as i32 + 2).min(needed - 1);
    if (board.other.count_ones() as i32) < needed + spare {
        return None;
    }
    let bound = 64 - 2 * stable(board.other, board.own).count_ones() as i32;
    (bound <= alpha).then_some(bound)
}
