//! The horizon and the ply before it, where the table and sorting cost more than they save.

use reversi_core::{Square, kernel::Kernel};

use super::{move_picker::Candidate, node::Node, searcher::Searcher};
use crate::{
    board::Board,
    eval::{patterns::Patterns, variants},
    rules::Rules,
    score::INFINITE,
};

impl<K: Kernel> Searcher<'_, '_, K> {
    /// The static evaluation, or the result if the game is over.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node) -> i32 {
        node.estimate.unwrap_or_else(|| {
            self.evaluate_board(
                node.board,
                #[inline(always)]
                || node.patterns,
            )
        })
    }

    /// Like `evaluate_after`, but the `candidate` remembers the result.
    #[inline(always)]
    pub(super) fn estimate_reply(&mut self, node: &Node, candidate: &mut Candidate) -> i32 {
        let reply = match candidate.estimate {
            Some(reply) => reply.into(),
            None => self.evaluate_after(node, candidate.square, candidate.flipped),
        };
        candidate.estimate = Some(reply as i16);
        reply
    }

    /// Evaluates the position after a move, for the player who is then to move.
    #[inline(always)]
    fn evaluate_after(&mut self, node: &Node, square: Square, flipped: u64) -> i32 {
        self.evaluate_board(
            node.board.play(square, flipped),
            #[inline(always)]
            move || node.patterns.play(square, flipped),
        )
    }

    /// The `patterns` are not brought up to date if the cache has the answer.
    #[inline(always)]
    fn evaluate_board(&mut self, board: Board, patterns: impl FnOnce() -> Patterns) -> i32 {
        self.solver.nodes += 1;
        let (kernel, rules) = (self.kernel, &self.solver.rules);
        let (evaluator, glance) = (&self.evaluator, &mut self.glance);
        self.estimates.get_or_insert_with(
            board,
            #[inline(always)]
            move || {
                kernel.enter(
                    #[inline(always)]
                    move || {
                        let tempo = evaluator
                            .sigma
                            .tempo(rules.empty(board).count_ones(), evaluator.tuning());
                        if rules.is_variant {
                            return variants::evaluate(rules.position(board), tempo);
                        }
                        evaluator.evaluate(kernel, (board, &patterns()), tempo, glance)
                    },
                )
            },
        )
    }

    /// A one-ply null-window search among the node's `moves`, of which there is at least one.
    #[inline(always)]
    pub(super) fn last_ply(&mut self, node: &Node, moves: u64, alpha: i32) -> i32 {
        let (doubt, mut best) = (self.doubt(node, alpha, 1), -INFINITE);
        for (square, surprise) in self.rank(node, moves) {
            if surprise > doubt {
                return best.max(self.ruled_out(alpha));
            }
            let flipped = node.board.flips(self.kernel, square);
            best = best.max(-self.evaluate_after(node, square, flipped));
            if best > alpha {
                break;
            }
        }
        best
    }
}
