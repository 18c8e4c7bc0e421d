//! Multi-ProbCut: when a shallow search clears the bound by a safe margin, the deep one is skipped.

use reversi_core::kernel::Kernel;

use super::{
    node::Node,
    worker::{Aborted, Worker},
};
use crate::score::{BEST, DISC};

impl<K: Kernel> Worker<'_, '_, K> {
    /// The bound that a search of `depth` would very probably return, if a probe finds one.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        node: &mut Node,
        alpha: i32,
        depth: u32,
    ) -> Result<Option<i32>, Aborted> {
        let Some(sixteenths) = self.selectivity.margin() else { return Ok(None) };
        let to_end = depth == node.empties;
        let probe = probe_depth(depth, to_end);
        let margin =
            |probe| self.network.spread.deviation(node.empties, probe, depth) * sixteenths / 16;
        // A lopsided evaluation needs no probe to confirm it.
        let (margin, obvious) =
            (margin(probe), if probe == 0 { margin(0) } else { margin(0) * 3 / 2 });

        // Final scores are even, so what divides failure from success is the odd disc between.
        let (failure, success) = match alpha.div_euclid(2 * DISC) * 2 * DISC {
            even if to_end => (even, even + 2 * DISC),
            _ => (alpha, alpha + 1),
        };
        let divide = failure.midpoint(success);

        // The evaluation says which of the two is worth a probe.
        let estimate = self.evaluate(node);
        node.estimate = Some(estimate);
        let hopeful = estimate > divide;
        let (bound, test) =
            if hopeful { (success, divide + margin) } else { (failure, divide - margin) };
        let is_clear = test.abs() < BEST
            && bound.abs() <= BEST
            && ((estimate - divide).abs() > obvious
                || probe > 0 && (self.scout(node, test, probe)? > test) == hopeful);
        Ok(is_clear.then_some(bound))
    }
}

#[inline(always)]
fn probe_depth(depth: u32, to_end: bool) -> u32 {
    match depth {
        _ if to_end => depth.saturating_sub(9) / 3,
        0..=2 => 0,
        // A probe of the same parity ends on the same player's move, and so agrees better.
        _ => depth / 5 * 2 + depth % 2,
    }
}
