//! The nodes that a selective search leaves out, as they very probably do not matter.
//!
//! The margins come with the weights, as a `Sigma` and a `Tuning`.

use reversi_core::kernel::Kernel;

use super::{
    node::Node,
    searcher::{Aborted, Searcher},
};
use crate::{
    endgame::SOLVER_EMPTIES, eval::tuning::scaled, rules::Rules, score::DISC, table::Draft,
};

/// The smallest [margin](Selectivity::margin), which the constants are tuned for.
pub(super) const BOLD_MARGIN: i32 = 72;

/// How sure ProbCut must be before it prunes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Selectivity(u8);

impl Selectivity {
    /// The setting that plays best in a given time.
    pub const BOLD: Self = Self(0);
    /// The setting for the last iteration that a depth limit allows.
    pub const CAREFUL: Self = Self(1);
    const CAUTIOUS: Self = Self(2);
    /// No pruning by probability.
    pub const NONE: Self = Self(3);

    /// The margin in 64ths of a standard deviation.
    #[inline(always)]
    pub fn margin(self) -> Option<i32> {
        match self {
            Self::BOLD => Some(BOLD_MARGIN),
            Self::CAREFUL => Some(112),
            Self::CAUTIOUS => Some(160),
            _ => None,
        }
    }

    /// The next selectivity on the way to a proof. The larger the proof, the more preparation pays.
    pub fn next_for(self, empties: u32) -> Option<Self> {
        match self {
            Self::NONE => None,
            Self::BOLD if empties >= 22 => Some(Self::CAREFUL),
            Self::CAREFUL if empties >= 26 => Some(Self::CAUTIOUS),
            _ => Some(Self::NONE),
        }
    }

    #[inline(always)]
    pub fn draft(self, depth: u32) -> Draft {
        Draft { depth: depth as u8, confidence: self.0 }
    }
}

impl<K: Kernel> Searcher<'_, '_, K> {
    /// The most empty squares that are left to the solver, which prunes nothing.
    #[inline(always)]
    pub(super) fn solver_empties(&self) -> u32 {
        // A bold search saves more by pruning a little longer than the solver does by its speed.
        if self.selectivity == Selectivity::BOLD { 8 } else { SOLVER_EMPTIES }
    }

    /// Multi-ProbCut (Buro, 1997): the bound that a search of `depth` would very probably return,
    /// if the evaluation or a shallow probe clears `alpha` by a safe margin.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        node: &mut Node,
        alpha: i32,
        depth: u32,
    ) -> Result<Option<i32>, Aborted> {
        let Some(margins) = self.margins(node.empties, depth) else { return Ok(None) };
        let to_end = depth == node.empties;
        // Final scores are two discs apart, so the disc between divides failure from success.
        let divide = if to_end { self.rules().final_at_most(alpha) + DISC } else { alpha };

        // The evaluation says which of the two is worth a probe.
        let estimate = self.evaluate(node);
        node.estimate = Some(estimate);
        let (side, obvious) =
            if estimate > divide { (1, margins.lead) } else { (-1, margins.shortfall) };
        // A wipe-out must be proven.
        if (divide + side * margins.probed.max(DISC)).abs() >= self.rules().best() {
            return Ok(None);
        }
        let bound = match probe_depth(depth, to_end) {
            _ if (estimate - divide).abs() > obvious => estimate - side * obvious,
            // Short of the end, only a clear lead repays a probe: late moves are reduced anyway.
            probe @ 1.. if to_end || estimate - divide >= margins.probed => {
                let margin = side * margins.probed;
                self.null_window_search(node, divide + margin, probe)? - margin
            }
            _ => return Ok(None),
        };
        let is_clear = (bound > divide) == (estimate > divide);
        Ok(is_clear.then_some(if to_end { divide + side * DISC } else { bound }))
    }

    #[inline(always)]
    pub(super) fn margins(&self, empties: u32, depth: u32) -> Option<Margins> {
        let (to_end, plies, tuning) = (depth == empties, depth as i32, self.tuning());
        let usual = self.selectivity.margin()?;
        // The variants' evaluation strays further than the one that was measured.
        let usual = if self.rules().is_variant { usual * 3 / 2 } else { usual };
        // The more a cut-off leaves out, the surer it must be.
        let sigmas = match depth {
            _ if to_end => scaled(usual, tuning.cut_to_end),
            ..=1 => scaled(usual, tuning.cut_at_one),
            2 => scaled(usual, tuning.cut_at_two),
            _ => scaled(usual, tuning.cut_deeper) + scaled(2 * (plies - 3), tuning.cut_growth),
        };
        let margin = |probe| (self.evaluator.sigma.between(empties, probe, depth) * sigmas) >> 6;
        let (unprobed, probe) = (margin(0), probe_depth(depth, to_end));
        if probe == 0 {
            return Some(Margins { probed: unprobed, lead: unprobed, shortfall: unprobed });
        }
        let obvious = |multiple| match to_end {
            true => scaled(unprobed, tuning.obvious_to_end),
            false => {
                scaled(unprobed, multiple) + scaled(unprobed * plies / 16, tuning.obvious_growth)
            }
        };
        Some(Margins {
            probed: margin(probe),
            lead: obvious(tuning.obvious_lead),
            shortfall: obvious(tuning.obvious_shortfall),
        })
    }
}

/// How far a score must be from the bound to be trusted.
pub(super) struct Margins {
    /// For the score of a probe.
    probed: i32,
    /// For a static evaluation above the bound, which then needs no probe to confirm it.
    pub(super) lead: i32,
    /// For one below it.
    shortfall: i32,
}

#[inline(always)]
fn probe_depth(depth: u32, to_end: bool) -> u32 {
    match depth {
        _ if to_end => depth.saturating_sub(9) / 3,
        ..=2 => 0,
        // A probe of the same parity ends on the same player's move, and so agrees better.
        _ => depth / 5 * 2 + depth % 2,
    }
}
