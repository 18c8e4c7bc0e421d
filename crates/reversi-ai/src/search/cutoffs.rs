//! Proofs that finish a node without searching its moves.

use reversi_core::{Square, kernel::Kernel};

use super::{move_picker::MovePicker, node::Node, searcher::Searcher};
use crate::{
    board::Board,
    endgame::{HeldBoard, opposite},
    score::{DISC, INFINITE},
};

impl<K: Kernel> Searcher<'_, '_, K> {
    #[inline(always)]
    pub(super) fn stability_cutoff(&self, board: Board, alpha: i32, empties: u32) -> Option<i32> {
        let board = HeldBoard::new(self.kernel, board);
        Some(board.stability_cutoff(self.rules(), alpha.div_euclid(DISC), empties)? * DISC)
    }

    /// A move that secures enough stable discs at once.
    #[inline(always)]
    pub(super) fn secured_cutoff(
        &self,
        node: &Node,
        list: &MovePicker,
        alpha: i32,
        depth: u32,
    ) -> Option<(i32, Option<Square>)> {
        if depth < node.empties {
            return None;
        }
        for candidate in &list.0 {
            let child = candidate.board_after(node.board);
            if let Some(bound) = self.stability_cutoff(child, opposite(alpha), depth - 1) {
                return Some((-bound, Some(candidate.square)));
            }
        }
        None
    }

    /// Enhanced transposition cut-off (Plaat and others, 1996): a move that the table already knows
    /// to be good enough.
    #[inline(always)]
    pub(super) fn transposition_cutoff(
        &mut self,
        node: &Node,
        list: &MovePicker,
        alpha: i32,
        depth: u32,
    ) -> Option<(i32, Option<Square>)> {
        // Nearer the horizon, probing every child costs more than it saves.
        if depth < 5 || !self.children_are_in_table(node, depth) {
            return None;
        }
        let draft = self.selectivity.draft(depth - 1);
        for candidate in &list.0 {
            if let Some(entry) = self.probe(candidate.board_after(node.board))
                && let Some(bound) = entry.cutoff(opposite(alpha), INFINITE + 1, draft)
            {
                return Some((-bound, Some(candidate.square)));
            }
        }
        None
    }

    #[inline(always)]
    pub(super) fn children_are_in_table(&self, node: &Node, depth: u32) -> bool {
        depth > 1 + if depth == node.empties { self.solver_empties() } else { 1 }
    }
}
