//! The first ply of a search for the best move. It knows its best move at every moment, so that an
//! iteration that is interrupted still counts.

use alloc::{vec, vec::Vec};

use reversi_core::{Bitboard, Move, Square, kernel::Kernel};

use super::{
    late_moves::NO_DOUBT,
    move_picker::{Candidate, MovePicker},
    node::{Node, Window},
    searcher::{Aborted, Searcher},
};
use crate::{rules::Rules, score::INFINITE, table::Entry};

/// A position with at least one move, and what its searches have found so far.
#[derive(Clone)]
pub(crate) struct Root {
    pub node: Node,
    /// The legal moves that are searched.
    pub moves: Bitboard,
    /// Taken off the score of the move on each square, to vary the choice between near equals.
    noise: [i32; 64],
    /// The move that last proved better than all those searched before it.
    leader: Option<Leader>,
}

#[derive(Clone)]
struct Leader {
    square: Square,
    /// Without its noise. It is only a lower bound until its search is complete.
    score: i32,
    replies: Vec<Move>,
}

impl Root {
    /// No square's `noise` may be negative, or as much as a disc.
    pub fn new(node: Node, moves: Bitboard, noise: impl Fn(Square) -> i32) -> Self {
        Self { node, moves, noise: Square::ALL.map(noise), leader: None }
    }

    /// Removes the noise, so that later searches find the best move.
    pub fn silence(&mut self) {
        self.noise = [0; 64];
    }

    fn is_silent(&self) -> bool {
        self.noise == [0; 64]
    }

    /// What the next search will probably return.
    pub fn guess(&self) -> Option<i32> {
        self.leader.as_ref().map(|leader| leader.score - self.noise[leader.square.index()])
    }

    /// Adds the leader's noise back to a `score` that a search returned.
    pub fn without_noise(&self, score: i32) -> i32 {
        score + self.leader.as_ref().map_or(0, |leader| self.noise[leader.square.index()])
    }

    /// The leader, and the play that is expected to follow it.
    pub fn line(&self) -> Vec<Move> {
        let line = |leader: &Leader| [&[leader.square.into()], &leader.replies[..]].concat();
        self.leader.as_ref().map_or_else(Vec::new, line)
    }
}

impl<K: Kernel> Searcher<'_, '_, K> {
    /// The best score after noise. The leader goes first, and any move that beats it takes over.
    pub fn search_root(
        &mut self,
        root: &mut Root,
        window: Window,
        depth: u32,
    ) -> Result<i32, Aborted> {
        self.kernel.enter(
            #[inline(always)]
            move || self.root_moves(root, window, depth),
        )
    }

    #[inline(always)]
    fn root_moves(&mut self, root: &mut Root, window: Window, depth: u32) -> Result<i32, Aborted> {
        self.visit()?;
        let node = root.node;
        let (moves, mut list) = (root.moves.bits(), MovePicker::new());
        let favourite = root.leader.as_ref().map(|leader| leader.square);
        self.list_moves(&node, (moves, favourite), NO_DOUBT, depth, &mut list);
        self.order(&node, &mut list, window.alpha, depth)?;

        let mut best = -INFINITE;
        let mut next = list.first(self.kernel, &node, favourite).map(|first| (first, None));
        while let Some((candidate, bound)) = next {
            let noise = root.noise[candidate.square.index()];
            let to_beat = Window::new(window.alpha.max(best) + noise, window.beta + noise);
            let score = self.challenge(root, candidate, to_beat, depth, bound)?;
            best = best.max(score - noise);
            if best >= window.beta || score == self.rules().best() {
                break;
            }
            next = self.scout_root(root, &mut list, window.alpha.max(best), depth)?;
        }
        if let Some(leader) = &root.leader
            && root.is_silent()
            && moves == self.moves(node.board)
            && !self.is_replaying()
        {
            let (draft, square) = (self.selectivity.draft(depth), Some(leader.square));
            self.table
                .store(node.board, Entry::new(best, window.alpha, window.beta, draft, square));
        }
        Ok(best)
    }

    /// Noise gives each move an `alpha` of its own, so they cannot be scouted together.
    #[inline(always)]
    fn scout_root(
        &mut self,
        root: &Root,
        moves: &mut MovePicker,
        alpha: i32,
        depth: u32,
    ) -> Result<Option<(Candidate, Option<i32>)>, Aborted> {
        if root.is_silent() {
            return self.scout(&root.node, moves, alpha, depth);
        }
        let Some(candidate) = moves.next() else { return Ok(None) };
        let alpha = alpha + root.noise[candidate.square.index()];
        Ok(Some((candidate, self.scout_move(&root.node, candidate, alpha, depth)?)))
    }

    /// Searches one move, unless its scouted `bound` already falls outside the window. The move
    /// becomes the leader if it beats `alpha`.
    #[inline(always)]
    fn challenge(
        &mut self,
        root: &mut Root,
        candidate: Candidate,
        window: Window,
        depth: u32,
        bound: Option<i32>,
    ) -> Result<i32, Aborted> {
        let (square, child) = (candidate.square, candidate.node_after(&root.node));
        let mut challenger = None;
        if let Some(score) = bound {
            if score <= window.alpha {
                return Ok(score);
            }
            challenger = Some(Leader { square, score, replies: vec![] });
            if score >= window.beta {
                root.leader = challenger;
                return Ok(score);
            }
        }
        let score = -self.pv_search(&child, -window, depth - 1).inspect_err(|Aborted| {
            root.leader = challenger.or(root.leader.take());
        })?;
        if score > window.alpha || root.leader.is_none() {
            root.leader = Some(Leader { square, score, replies: self.line(&child) });
        }
        Ok(score)
    }
}
