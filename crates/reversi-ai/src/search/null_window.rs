//! The null-window search, where nearly all the time goes: is the score above `alpha`, or not?

use reversi_core::{Square, kernel::Kernel};

use super::{
    journal::Call,
    move_picker::{Candidate, MovePicker},
    node::Node,
    searcher::{Aborted, Searcher},
};
use crate::{
    endgame::opposite,
    rules::Rules,
    score::{DISC, INFINITE},
    table::Entry,
};

impl<K: Kernel> Searcher<'_, '_, K> {
    /// Searches one move of `node`, and returns its score for the player who makes it.
    #[inline(always)]
    pub(super) fn null_window_move(
        &mut self,
        node: &Node,
        candidate: Candidate,
        alpha: i32,
        depth: u32,
    ) -> Result<i32, Aborted> {
        let (alpha, depth) = (opposite(alpha), depth - 1);
        if depth == node.empties - 1 && depth <= self.solver_empties() {
            let board = candidate.board_after(node.board);
            return Ok(-self.once(
                Call::null_window(board, alpha, depth),
                #[inline(always)]
                move |searcher| {
                    Ok(searcher.solver.solve(board, alpha.div_euclid(DISC), depth) * DISC)
                },
            )?);
        }
        Ok(-self.null_window_search(&mut candidate.node_after(node), alpha, depth)?)
    }

    #[inline(always)]
    pub(super) fn null_window_search(
        &mut self,
        node: &mut Node,
        alpha: i32,
        depth: u32,
    ) -> Result<i32, Aborted> {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.once(
                    Call::null_window(node.board, alpha, depth),
                    #[inline(always)]
                    move |searcher| searcher.null_window_node(node, alpha, depth),
                )
            },
        )
    }

    #[inline(always)]
    fn null_window_node(
        &mut self,
        node: &mut Node,
        alpha: i32,
        depth: u32,
    ) -> Result<i32, Aborted> {
        if depth == 0 {
            return Ok(self.evaluate(node));
        }
        self.visit()?;
        let moves = self.moves(node.board);
        if moves == 0 {
            return Ok(match self.moves(node.board.pass()) {
                0 => self.rules().final_score(node.board) * DISC,
                _ => -self.null_window_search(&mut node.pass(), opposite(alpha), depth)?,
            });
        }
        if depth == node.empties
            && let Some(bound) = self.stability_cutoff(node.board, alpha, depth)
        {
            return Ok(bound);
        }

        let draft = self.selectivity.draft(depth);
        let known = if depth > 1 { self.probe(node.board) } else { None };
        if let Some(bound) = known.and_then(|entry| entry.cutoff(alpha, alpha + 1, draft)) {
            return Ok(bound);
        }
        if let Some(bound) = self.probcut(node, alpha, depth)? {
            return Ok(bound);
        }
        if depth == 1 {
            return Ok(self.last_ply(node, moves, alpha));
        }

        let (score, last) =
            self.null_window_moves(node, moves, known.and_then(|entry| entry.best), alpha, depth)?;
        self.table.store(node.board, Entry::new(score, alpha, alpha + 1, draft, last));
        Ok(score)
    }

    /// Returns the best score, and the last move that was tried, which beat `alpha` if any did.
    #[inline(always)]
    fn null_window_moves(
        &mut self,
        node: &Node,
        moves: u64,
        favourite: Option<Square>,
        alpha: i32,
        depth: u32,
    ) -> Result<(i32, Option<Square>), Aborted> {
        let (mut best, mut last) = (-INFINITE, favourite);
        // The table's move goes first, before the others have cost anything.
        if let Some(square) = favourite {
            let candidate = Candidate::new(self.kernel, node.board, square);
            best = self.null_window_move(node, candidate, alpha, depth)?;
            if best > alpha {
                return Ok((best, last));
            }
        }

        let mut list = MovePicker::new();
        let doubt = self.doubt(node, alpha, depth);
        if !self.list_moves(node, (moves, favourite), doubt, depth, &mut list) {
            best = best.max(self.ruled_out(alpha));
        }
        if let Some(refutation) = self.secured_cutoff(node, &list, alpha, depth) {
            return Ok(refutation);
        }
        if let Some(refutation) = self.transposition_cutoff(node, &list, alpha, depth) {
            return Ok(refutation);
        }
        self.order(node, &mut list, alpha, depth)?;
        while best <= alpha {
            #[cfg(feature = "std")]
            if last.is_some() && self.should_split(node, &list, depth) {
                let (candidate, score) = self.split(node, &mut list, alpha, depth)?;
                return Ok((best.max(score), Some(candidate.square)));
            }
            let Some(candidate) = list.next() else { break };
            let score = match last {
                None => self.null_window_move(node, candidate, alpha, depth)?,
                Some(_) => self.late_move(node, candidate, alpha, depth)?,
            };
            (best, last) = (best.max(score), Some(candidate.square));
        }
        Ok((best, last))
    }

    /// Fills `list` with the `moves` other than the favourite, and starts fetching the table's
    /// entries for them. Returns false if it left out any whose surprise is greater than `doubt`.
    #[inline(always)]
    pub(super) fn list_moves(
        &mut self,
        node: &Node,
        (moves, favourite): (u64, Option<Square>),
        doubt: i32,
        depth: u32,
        list: &mut MovePicker,
    ) -> bool {
        let mut is_whole = true;
        for (square, surprise) in self.rank(node, moves).unsorted() {
            is_whole &= surprise <= doubt;
            if surprise <= doubt && Some(square) != favourite {
                let candidate = Candidate::new(self.kernel, node.board, square);
                let child = candidate.board_after(node.board);
                self.estimates.prefetch(child);
                if self.children_are_in_table(node, depth) {
                    self.table.prefetch(child);
                }
                let surprise = surprise as i16;
                list.0.push(Candidate { cost: surprise, surprise, ..candidate });
            }
        }
        is_whole
    }
}
