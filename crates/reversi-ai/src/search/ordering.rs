//! Which move to try first: one that is likely to be good enough, and cheap to prove so.

use reversi_core::kernel::{Kernel, neighbors};

use super::{Aborted, Node, Selectivity, Window, Worker, move_list::MoveList, tune};
use crate::{board::freedom, score::DISC};

impl<K: Kernel> Worker<'_, '_, K> {
    /// Gives each move its cost, for a search of `depth` that hopes to beat `alpha`.
    #[inline(always)]
    pub(super) fn order(
        &mut self,
        node: &Node,
        moves: &mut MoveList,
        alpha: i32,
        depth: u32,
    ) -> Result<(), Aborted> {
        if moves.0.len() < 2 {
            return Ok(());
        }
        let to_end = depth == node.empties;
        let look_ahead = look_ahead(depth, to_end);
        // When even a generous error would leave every move short, they will all be searched.
        let hopeless =
            to_end && node.estimate.is_some_and(|estimate| estimate < alpha - tune(13, 12) * DISC);
        for candidate in &mut moves.0 {
            if hopeless {
                candidate.cost = freedom(candidate.board_after(node.board).moves(self.kernel));
                continue;
            }
            let mut child = candidate.node_after(node);
            let replies = child.board.moves(self.kernel);
            let estimate = self.evaluate_with(&child, replies);
            (child.estimate, candidate.estimate) = (Some(estimate), Some(estimate as i16));
            let mut score = -estimate;
            if look_ahead > 0 && score > alpha - tune(14, 16) * DISC {
                score = -self.look_ahead(&child, look_ahead)?;
            }
            candidate.cost = if to_end {
                let frontier =
                    (neighbors(child.board.other) & child.board.empty()).count_ones() as i32;
                let surplus = (score - alpha - tune(15, 4) * DISC).max(0);
                freedom(replies) * (tune(16, 96) + tune(24, 0) * (depth as i32 - 12))
                    + frontier * tune(17, 16)
                    - score
                    + surplus * tune(18, 8) / 16
            } else {
                freedom(replies) * tune(19, 16) - score
            };
        }
        Ok(())
    }

    fn look_ahead(&mut self, node: &Node, depth: u32) -> Result<i32, Aborted> {
        // A search that must be repeatable is never deep enough to come here before the endgame.
        let outer = core::mem::replace(&mut self.selectivity, Selectivity::BOLD);
        let score = self.principal(node, Window::OPEN, depth);
        self.selectivity = outer;
        score
    }
}

/// How deep to search each move to order them: the larger the subtree, the more it repays.
#[inline(always)]
fn look_ahead(depth: u32, to_end: bool) -> u32 {
    if to_end {
        (depth + tune(21, 3) as u32).saturating_sub(tune(20, 18) as u32) / tune(21, 3) as u32
    } else {
        depth.saturating_sub(tune(22, 6) as u32) / 4
    }
}
