//! Which move to try first: one that is likely to be good enough, and cheap to prove so.
//!
//! The weights here were chosen by trial, for few nodes on self-play positions.

use reversi_core::kernel::{Kernel, neighbors};

use super::{
    move_picker::MovePicker,
    node::{Node, Window},
    pruning::Selectivity,
    searcher::{Aborted, Searcher},
};
use crate::{board::Board, eval::tuning::scaled, rules::Rules, score::DISC};

/// Nearer the horizon, the policy alone orders the moves.
const EVALUATED_FROM: u32 = 6;
/// With fewer empty squares, a proof orders its moves by the policy and their replies alone.
const EVALUATED_FOR_PROOF_FROM: u32 = 15;
/// This far below `alpha`, every move will be searched, so their order is not worth evaluating.
const HOPELESS: i32 = 12 * DISC;
/// A move that looks this much too weak is not looked at more deeply.
const DISMISSED: i32 = 16 * DISC;

impl<K: Kernel> Searcher<'_, '_, K> {
    /// Improves on the policy's order where that pays, for a search of `depth` that hopes to beat
    /// `alpha`.
    #[inline(always)]
    pub(super) fn order(
        &mut self,
        node: &Node,
        moves: &mut MovePicker,
        alpha: i32,
        depth: u32,
    ) -> Result<(), Aborted> {
        if moves.0.len() < 2 {
            return Ok(());
        }
        if depth == node.empties {
            return self.order_for_proof(node, moves, alpha);
        }
        if depth >= EVALUATED_FROM {
            for candidate in &mut moves.0 {
                let cost = scaled(candidate.surprise_in_discs(), self.tuning().order_by_surprise);
                candidate.cost = (cost + self.estimate_reply(node, candidate)) as i16;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn order_for_proof(
        &mut self,
        node: &Node,
        moves: &mut MovePicker,
        alpha: i32,
    ) -> Result<(), Aborted> {
        let is_hopeless = node.estimate.is_some_and(|estimate| estimate < alpha - HOPELESS);
        // The larger the subtree, the more a look ahead repays.
        let look_ahead = node.empties.saturating_sub(19) / 3;
        for candidate in &mut moves.0 {
            let promise = if is_hopeless || node.empties < EVALUATED_FOR_PROOF_FROM {
                -candidate.surprise_in_discs() * 5 / 2
            } else {
                let mut lead = -self.estimate_reply(node, candidate) - alpha;
                if look_ahead > 0 && lead > -DISMISSED {
                    lead = -self.look_ahead(&candidate.node_after(node), look_ahead)? - alpha;
                }
                // Once a move is safely good enough, being better still counts only half.
                lead - (lead - 4 * DISC).max(0) / 2 - candidate.surprise_in_discs()
            };
            candidate.cost =
                (self.cost_of_replies(candidate.board_after(node.board)) - promise) as i16;
        }
        Ok(())
    }

    fn look_ahead(&mut self, node: &Node, depth: u32) -> Result<i32, Aborted> {
        let outer = core::mem::replace(&mut self.selectivity, Selectivity::BOLD);
        let score = self.pv_search(node, Window::OPEN, depth);
        self.selectivity = outer;
        score
    }

    /// What it costs to refute the replies on `board`, now and in a few moves. A corner counts
    /// twice, or not at all if fewer discs win.
    #[inline(always)]
    fn cost_of_replies(&self, board: Board) -> i32 {
        let (rules, replies) = (self.rules(), self.moves(board));
        let count = |squares: u64| squares.count_ones() as i32;
        let now = count(replies) + rules.goal().sign() * count(replies & rules.corners());
        now * 7 * DISC / 4 + count(neighbors(board.other) & rules.empty(board)) * DISC / 4
    }
}
