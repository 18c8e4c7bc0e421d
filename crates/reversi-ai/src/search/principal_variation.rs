//! The search with an open window, which finds the score and the principal variation: the line that
//! leads to it.

use alloc::vec::Vec;

use reversi_core::{Move, Square, kernel::Kernel};

use super::{
    journal::Call,
    move_picker::{Candidate, MovePicker},
    node::{Node, Window},
    searcher::{Aborted, Searcher},
};
use crate::{
    rules::Rules,
    score::{DISC, INFINITE},
    table::Entry,
};

impl<K: Kernel> Searcher<'_, '_, K> {
    #[inline(always)]
    pub fn pv_search(&mut self, node: &Node, window: Window, depth: u32) -> Result<i32, Aborted> {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.once(
                    Call { board: node.board, window, depth, line: Some(node.empties as usize) },
                    #[inline(always)]
                    move |searcher| searcher.pv_node(node, window, depth),
                )
            },
        )
    }

    /// The line found by the last `pv_search` on `node`. If the score fell outside the
    /// window, it may be short or empty.
    pub fn line(&self, node: &Node) -> Vec<Move> {
        self.lines[node.empties as usize].iter().rev().copied().collect()
    }

    #[inline(always)]
    fn pv_node(&mut self, node: &Node, window: Window, depth: u32) -> Result<i32, Aborted> {
        let empties = node.empties as usize;
        self.lines[empties].clear();
        if depth == 0 {
            return Ok(self.evaluate(node));
        }
        self.visit()?;
        let moves = self.moves(node.board);
        if moves == 0 {
            if self.moves(node.board.pass()) == 0 {
                return Ok(self.rules().final_score(node.board) * DISC);
            }
            let score = -self.pv_search(&node.pass(), -window, depth)?;
            self.lines[empties].push(Move::Pass);
            return Ok(score);
        }

        // A stored score inside the window is not taken, as it comes without its line.
        let draft = self.selectivity.draft(depth);
        let known = self.probe(node.board);
        let favourite = known.and_then(|entry| entry.best);
        if let Some(bound) = known.and_then(|entry| entry.cutoff(window.alpha, window.beta, draft))
        {
            self.lines[empties].extend(favourite.map(Move::Place));
            return Ok(bound);
        }

        let (score, best) = self.pv_moves(node, moves, favourite, window, depth)?;
        self.table.store(node.board, Entry::new(score, window.alpha, window.beta, draft, best));
        Ok(score)
    }

    #[inline(always)]
    fn pv_moves(
        &mut self,
        node: &Node,
        moves: u64,
        favourite: Option<Square>,
        mut window: Window,
        depth: u32,
    ) -> Result<(i32, Option<Square>), Aborted> {
        let mut list = MovePicker::new();
        let doubt = self.doubt_on_line(node, depth);
        let is_whole = self.list_moves(node, (moves, favourite), doubt, depth, &mut list);
        self.order(node, &mut list, window.alpha, depth)?;

        let mut best = (-INFINITE, None);
        let mut next = list.first(self.kernel, node, favourite).map(|first| (first, None));
        while let Some((candidate, bound)) = next {
            let score = match bound {
                Some(bound) if !window.contains(bound) => {
                    self.lines[node.empties as usize - 1].clear();
                    bound
                }
                _ => -self.pv_search(&candidate.node_after(node), -window, depth - 1)?,
            };
            if score > best.0 {
                best = (score, Some(candidate.square));
            }
            if score > window.alpha {
                self.extend_line(node, candidate.square);
                window.alpha = score;
            }
            // Nothing beats a wipe-out, and proving that of the other moves takes a whole search.
            if score >= window.beta.min(self.rules().best()) {
                break;
            }
            next = self.scout(node, &mut list, window.alpha, depth)?;
        }
        // A move that was left out may avoid a wipe-out.
        Ok((if is_whole { best.0 } else { best.0.max(self.rules().unproven(-INFINITE)) }, best.1))
    }

    /// The next move to consider, and its bound from a null-window search at `alpha`. Several threads
    /// scout the moves together, and return the first to beat `alpha`, or else the best of them all.
    #[inline(always)]
    pub(super) fn scout(
        &mut self,
        node: &Node,
        moves: &mut MovePicker,
        alpha: i32,
        depth: u32,
    ) -> Result<Option<(Candidate, Option<i32>)>, Aborted> {
        #[cfg(feature = "std")]
        if self.should_split(node, moves, depth) {
            let (candidate, bound) = self.split(node, moves, alpha, depth)?;
            return Ok(Some((candidate, Some(bound))));
        }
        let Some(candidate) = moves.next() else { return Ok(None) };
        Ok(Some((candidate, self.scout_move(node, candidate, alpha, depth)?)))
    }

    /// One ply from the horizon, a null window would save nothing.
    #[inline(always)]
    pub(super) fn scout_move(
        &mut self,
        node: &Node,
        candidate: Candidate,
        alpha: i32,
        depth: u32,
    ) -> Result<Option<i32>, Aborted> {
        if depth == 1 {
            return Ok(None);
        }
        self.late_move(node, candidate, alpha, depth).map(Some)
    }

    /// Makes the node's line `square` followed by the line just found below it. Lines are kept
    /// backwards, so that this is a swap and a push.
    #[inline(always)]
    fn extend_line(&mut self, node: &Node, square: Square) {
        let empties = node.empties as usize;
        self.lines.swap(empties, empties - 1);
        self.lines[empties].push(Move::Place(square));
    }
}
