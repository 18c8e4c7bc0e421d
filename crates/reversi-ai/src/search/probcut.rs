//! Multi-ProbCut: when a shallow search clears the bound by a safe margin, the deep one is skipped.

use reversi_core::kernel::Kernel;

use super::{Aborted, Node, Worker, tune};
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
        let Some(confidence) = self.selectivity.margin() else { return Ok(None) };
        let to_end = depth == node.empties;
        let margin =
            |probe| self.network.spread.deviation(node.empties, probe, depth) * confidence / 16;
        let probe = probe_depth(depth, to_end);
        let (margin, static_margin) = (margin(probe), margin(0));
        let estimate = self.evaluate(node);
        node.estimate = Some(estimate);

        // Final scores are even, so the line between failing and succeeding is the odd disc between.
        let (low, high) = match alpha.div_euclid(2 * DISC) * 2 * DISC {
            even if to_end => (even, even + 2 * DISC),
            _ => (alpha, alpha + 1),
        };
        let line = low.midpoint(high);
        let sure = if probe == 0 { margin } else { static_margin * tune(25, 24) / 16 };
        if estimate > line + sure && high <= BEST {
            return Ok(Some(high));
        }
        if estimate < line - sure && low >= -BEST {
            return Ok(Some(low));
        }
        if probe == 0 {
            return Ok(None);
        }
        // The static evaluation says which way, if any, is worth a probe.
        let lean = margin * tune(26, 0) / 16;
        if estimate > line + lean
            && line + margin < BEST
            && self.scout(node, line + margin, probe)? > line + margin
        {
            return Ok(Some(high));
        }
        if estimate < line - lean
            && line - margin > -BEST
            && self.scout(node, line - margin, probe)? <= line - margin
        {
            return Ok(Some(low));
        }
        Ok(None)
    }
}

/// A probe of the same parity ends on the same player's move, and so agrees better.
#[inline(always)]
fn probe_depth(depth: u32, to_end: bool) -> u32 {
    match depth {
        _ if to_end => depth.saturating_sub(tune(27, 10) as u32) / tune(28, 3) as u32,
        0..=2 => 0,
        _ => depth * tune(29, 20) as u32 / 100 * 2 + depth % 2,
    }
}
