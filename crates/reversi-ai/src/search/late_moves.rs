//! The moves that a selective search looks at less deeply, or not at all, as they surprise the
//! policy or look weak to the evaluation.

use reversi_core::kernel::Kernel;

use super::{
    move_picker::Candidate,
    node::Node,
    pruning::{BOLD_MARGIN, Selectivity},
    searcher::{Aborted, Searcher},
};
use crate::{
    eval::{policy::NAT, tuning::scaled},
    rules::Rules,
    score::DISC,
};

/// A limit on surprise that rules out no move.
pub(super) const NO_DOUBT: i32 = i32::MAX;
/// How far short of the last square a reduced search to the end stops.
const ENDING_REDUCTION: u32 = 8;

impl<K: Kernel> Searcher<'_, '_, K> {
    /// The most surprise that a move may have, and still be tried in a null-window search.
    #[inline(always)]
    pub(super) fn doubt(&self, node: &Node, alpha: i32, depth: u32) -> i32 {
        match (self.selectivity.margin(), node.estimate) {
            (Some(margin), Some(estimate)) if !self.is_near_wipe_out(alpha) => {
                let caution = 64 * margin / BOLD_MARGIN;
                let behind = (alpha - estimate).max(0) * NAT / (4 * DISC);
                let behind = scaled(behind, self.tuning().doubt_when_behind);
                (self.usual_doubt(node, depth) * caution / 64 - behind).max(0)
            }
            _ => NO_DOUBT,
        }
    }

    /// The same for a node of the principal variation.
    #[inline(always)]
    pub(super) fn doubt_on_line(&self, node: &Node, depth: u32) -> i32 {
        if self.selectivity != Selectivity::BOLD || depth == node.empties {
            return NO_DOUBT;
        }
        self.usual_doubt(node, depth) + scaled(NAT, self.tuning().doubt_on_line)
    }

    #[inline(always)]
    fn usual_doubt(&self, node: &Node, depth: u32) -> i32 {
        let tuning = self.tuning();
        match depth {
            _ if depth == node.empties => scaled(4 * NAT, tuning.doubt_to_end),
            ..=1 => scaled(2 * NAT, tuning.doubt_at_one),
            2 => scaled(2 * NAT, tuning.doubt_at_two),
            _ => {
                scaled(4 * NAT, tuning.doubt_deeper)
                    + scaled((depth as i32 - 3) * NAT / 2, tuning.doubt_growth)
            }
        }
    }

    /// Searches a move that is not its node's first.
    #[inline(always)]
    pub(super) fn late_move(
        &mut self,
        node: &Node,
        mut candidate: Candidate,
        alpha: i32,
        depth: u32,
    ) -> Result<i32, Aborted> {
        let dismissal = match depth {
            _ if self.is_near_wipe_out(alpha) => None,
            _ if depth == node.empties => self.dismiss_from_ending(node, candidate, alpha)?,
            _ => self.dismiss(node, &mut candidate, alpha, depth)?,
        };
        match dismissal {
            Some(bound) => Ok(bound),
            None => self.null_window_move(node, candidate, alpha, depth),
        }
    }

    /// A bound of at most `alpha` for a weak move, from its evaluation (futility pruning;
    /// Schaeffer, 1986) or from a shallower search (a late-move reduction, as in Romstad's
    /// Glaurung).
    #[inline(always)]
    fn dismiss(
        &mut self,
        node: &Node,
        candidate: &mut Candidate,
        alpha: i32,
        depth: u32,
    ) -> Result<Option<i32>, Aborted> {
        let Some(margins) = self.margins(node.empties - 1, depth - 1) else { return Ok(None) };
        let at_most = margins.lead - self.estimate_reply(node, candidate);
        if at_most < alpha {
            return Ok(Some(self.rules().unproven(at_most)));
        }
        let Some(shortfall) = self.shortfall(*candidate, alpha) else { return Ok(None) };
        let tuning = self.tuning();
        let shortfall = shortfall + scaled((depth as i32 - 6) * DISC / 8, tuning.reduce_growth);
        // Reductions are even, so that the reduced search ends on the same player's move.
        let reduction = match depth {
            6.. if shortfall > scaled(8 * DISC, tuning.reduce_twice) => 4,
            3.. if shortfall > scaled(4 * DISC, tuning.reduce) => 2,
            _ => return Ok(None),
        };
        let score = self.null_window_move(node, *candidate, alpha, depth - reduction)?;
        Ok((score <= alpha).then_some(score))
    }

    /// The same in a search to the end, where the shallower search must fail by a clear disc.
    #[inline(always)]
    fn dismiss_from_ending(
        &mut self,
        node: &Node,
        candidate: Candidate,
        alpha: i32,
    ) -> Result<Option<i32>, Aborted> {
        let least = scaled(2 * DISC, self.tuning().reduce_to_end);
        let is_weak = self.shortfall(candidate, alpha).is_some_and(|shortfall| shortfall > least);
        if !is_weak || node.empties <= ENDING_REDUCTION {
            return Ok(None);
        }
        let (alpha, depth) = (alpha - DISC, node.empties - ENDING_REDUCTION);
        let score = self.null_window_move(node, candidate, alpha, depth)?;
        let rules = self.rules();
        Ok((score <= alpha).then(|| rules.final_at_most(score).max(2 * DISC - rules.best())))
    }

    /// How far below `alpha` a move looks, if it has been evaluated and may be reduced.
    #[inline(always)]
    fn shortfall(&self, candidate: Candidate, alpha: i32) -> Option<i32> {
        let reply = candidate.estimate.filter(|_| self.selectivity == Selectivity::BOLD)?;
        let surprise = scaled(candidate.surprise_in_discs(), self.tuning().reduce_by_surprise);
        Some(alpha + i32::from(reply) + surprise)
    }

    /// What a move that was too surprising to search is taken to score at most.
    #[inline(always)]
    pub(super) fn ruled_out(&self, alpha: i32) -> i32 {
        self.rules().unproven(alpha - 2 * DISC)
    }

    /// A wipe-out must be proven, so no move may be left out where one is in question.
    #[inline(always)]
    fn is_near_wipe_out(&self, alpha: i32) -> bool {
        alpha.abs() >= self.rules().best() - 2 * DISC
    }
}
