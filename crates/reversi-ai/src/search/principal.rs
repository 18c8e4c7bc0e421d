//! The search with an open window, which finds the score and the line that leads to it.

use alloc::vec::Vec;

use reversi_core::{Move, Square, kernel::Kernel};

use super::{
    journal::Call,
    move_list::{Candidate, MoveList},
    node::Node,
    window::Window,
    worker::{Aborted, Worker},
};
use crate::{
    board::bit,
    score::{BEST, DISC, INFINITE},
    table::Entry,
};

impl<K: Kernel> Worker<'_, '_, K> {
    #[inline(always)]
    pub fn principal(&mut self, node: &Node, window: Window, depth: u32) -> Result<i32, Aborted> {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.once(
                    Call { board: node.board, window, depth, has_line: true },
                    #[inline(always)]
                    move |worker| worker.principal_node(node, window, depth),
                )
            },
        )
    }

    /// The line found by the last call of `principal` on `node`. If the score fell outside the
    /// window, it may be short or empty.
    pub fn line(&self, node: &Node) -> Vec<Move> {
        self.lines[node.empties as usize].iter().rev().copied().collect()
    }

    #[inline(always)]
    fn principal_node(&mut self, node: &Node, window: Window, depth: u32) -> Result<i32, Aborted> {
        let ply = node.empties as usize;
        self.lines[ply].clear();
        if depth == 0 {
            return Ok(self.evaluate(node));
        }
        self.visit()?;
        let moves = node.board.moves(self.kernel);
        if moves == 0 {
            if node.board.pass().moves(self.kernel) == 0 {
                return Ok(node.board.final_score() * DISC);
            }
            let score = -self.principal(&node.pass(), -window, depth)?;
            self.lines[ply].push(Move::Pass);
            return Ok(score);
        }

        // A stored score inside the window is not taken, as it comes without its line.
        let effort = self.selectivity.effort(depth);
        let known = self.probe(node.board);
        let favourite = known.and_then(|entry| entry.best);
        if let Some(bound) = known.and_then(|entry| entry.cutoff(window.alpha, window.beta, effort))
        {
            self.lines[ply].extend(favourite.map(Move::Place));
            return Ok(bound);
        }

        let (score, best) = self.principal_moves(node, moves, favourite, window, depth)?;
        self.table.store(node.board, Entry::new(score, window.alpha, window.beta, effort, best));
        Ok(score)
    }

    #[inline(always)]
    fn principal_moves(
        &mut self,
        node: &Node,
        moves: u64,
        favourite: Option<Square>,
        mut window: Window,
        depth: u32,
    ) -> Result<(i32, Option<Square>), Aborted> {
        let mut list = MoveList::new();
        let favourite = self.principal_order(node, moves, favourite, window, depth, &mut list)?;

        let mut best = (-INFINITE, None);
        for candidate in favourite.into_iter().chain(list) {
            let mut score = INFINITE;
            if best.1.is_some() && depth > 1 {
                score = self.scout_move(node, candidate, window.alpha, depth)?;
            }
            if score == INFINITE || (window.alpha < score && score < window.beta) {
                score = -self.principal(&candidate.node_after(node), -window, depth - 1)?;
            } else {
                self.lines[node.empties as usize - 1].clear();
            }
            if score > best.0 {
                best = (score, Some(candidate.square));
            }
            if score > window.alpha {
                self.extend_line(node, candidate.square);
                window.alpha = score;
            }
            // Nothing beats a wipe-out, and proving that of the other moves takes a whole search.
            if score >= window.beta.min(BEST) {
                break;
            }
        }
        Ok(best)
    }

    /// Returns the move on `favourite`, and puts the other `moves` in `list`.
    #[inline(always)]
    pub(super) fn principal_order(
        &mut self,
        node: &Node,
        moves: u64,
        favourite: Option<Square>,
        window: Window,
        depth: u32,
        list: &mut MoveList,
    ) -> Result<Option<Candidate>, Aborted> {
        self.list_moves(node, moves & !favourite.map_or(0, bit), depth, list);
        if depth > 1 {
            self.order(node, list, window.alpha, depth)?;
        }
        Ok(favourite.map(|square| Candidate::new(self.kernel, node.board, square)))
    }

    /// Makes the node's line `square` followed by the line just found below it. Lines are kept
    /// backwards, so that this is a swap and a push.
    #[inline(always)]
    fn extend_line(&mut self, node: &Node, square: Square) {
        let ply = node.empties as usize;
        self.lines.swap(ply, ply - 1);
        self.lines[ply].push(Move::Place(square));
    }
}
