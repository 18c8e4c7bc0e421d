//! The horizon and the ply before it, where the table and sorting cost more than they save.

use reversi_core::kernel::Kernel;

use super::{node::Node, worker::Worker};
use crate::{
    board::{BESIDE_CORNERS, CORNERS, bit, squares},
    eval::features::Features,
    score::{DISC, INFINITE},
};

impl<K: Kernel> Worker<'_, '_, K> {
    /// The static evaluation, or the result if the game is over.
    #[inline(always)]
    pub(crate) fn evaluate(&mut self, node: &Node) -> i32 {
        match node.estimate {
            Some(estimate) => estimate,
            None => self.evaluate_with(node, node.board.moves(self.kernel)),
        }
    }

    /// The same, for a caller that has the node's `moves`.
    #[inline(always)]
    pub(super) fn evaluate_with(&mut self, node: &Node, moves: u64) -> i32 {
        self.solver.nodes += 1;
        let (kernel, network) = (self.kernel, self.network);
        kernel.enter(
            #[inline(always)]
            move || {
                let replies = node.board.pass().moves(kernel);
                if moves != 0 {
                    network.evaluate(
                        kernel,
                        &Features::new(node.board, &node.patterns, moves, replies),
                    )
                } else if replies != 0 {
                    let passed = node.pass();
                    -network.evaluate(
                        kernel,
                        &Features::new(passed.board, &passed.patterns, replies, 0),
                    )
                } else {
                    node.board.final_score() * DISC
                }
            },
        )
    }

    /// A one-ply search among the node's `moves`, of which there is at least one.
    #[inline(always)]
    pub(super) fn last_ply(&mut self, node: &Node, mut moves: u64, beta: i32) -> i32 {
        let mut best = -INFINITE;
        for group in [self.killers[node.empties as usize], CORNERS, !BESIDE_CORNERS, !0] {
            for square in squares(moves & group) {
                let child = node.play(square, node.board.flips(self.kernel, square));
                best = best.max(-self.evaluate(&child));
                if best >= beta {
                    self.killers[node.empties as usize] = bit(square);
                    return best;
                }
            }
            moves &= !group;
        }
        best
    }
}
