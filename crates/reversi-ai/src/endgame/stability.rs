//! The stability cut-off (Andersson's Zebra): discs that can never be flipped limit the score.

use reversi_core::{Goal, kernel::Kernel};

use super::held_board::HeldBoard;
use crate::rules::Rules;

impl<K: Kernel> HeldBoard<K> {
    /// An upper bound of at most `alpha` discs, if the opponent's stable discs alone prove one. If
    /// fewer discs win, it is the mover's own that count against it.
    #[inline(always)]
    pub fn stability_cutoff(self, rules: impl Rules, alpha: i32, empties: u32) -> Option<i32> {
        let board = if rules.goal() == Goal::Most { self } else { self.pass() };
        let needed = (rules.size() + 1 - alpha) >> 1;
        // Each empty square leaves some discs open to flipping, so it is worth counting the stable
        // ones only when the opponent has discs to spare, or needs very few.
        let spare = (2 * empties as i32 + 2).min(needed - 1);
        if (board.release().other.count_ones() as i32) < needed + spare {
            return None;
        }
        // Later rounds find few more stable discs, and are not worth their time on a small subtree.
        let rounds = if empties < 7 { 4 } else { 8 };
        let bound =
            rules.size() - 2 * board.opponents_stable_discs(rules, rounds).count_ones() as i32;
        (bound <= alpha).then_some(bound)
    }
}
