//! Alpha-beta search (Knuth and Moore, 1975), which can pause after any node.
//!
//! A score is the final margin in discs that the side to move expects, so a move is worth the
//! negated score of the position that it leads to. The search is told of two bounds. The side to
//! move already has `alpha` from some other line, and its opponent can hold it to `beta` by some
//! other line. Once a move here reaches `beta`, the opponent will never allow this position, and the
//! remaining moves need no search. The sooner the best move is tried, the more that saves.

use reversi_core::Position;

use crate::{network::Network, node::Node};

/// The score that stands for one disc.
pub const DISC: i32 = 64;
/// Beyond every score, with room for any slip.
pub(crate) const INFINITE: i32 = 1 << 24;
/// The most moves that a search looks ahead, which bounds its memory.
pub(crate) const DEEPEST: usize = 16;

/// The search has used all the nodes that it was allowed.
pub(crate) struct Paused;

/// A search in progress.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    pub nodes: u32,
    /// It pauses before it would exceed this many nodes.
    pub allowance: u32,
    /// The nodes on the way to where it paused, with the deepest first.
    bookmarks: [Node; DEEPEST],
    bookmarked: usize,
}

impl Search {
    pub const NEW: Self =
        Self { nodes: 0, allowance: 0, bookmarks: [Node::FINISHED; DEEPEST], bookmarked: 0 };

    /// The score of `position`, looking `depth` moves ahead. A result that is not between `alpha`
    /// and `beta` is only a bound. After a pause, the same call goes on where it stopped.
    pub fn alpha_beta(
        &mut self,
        position: Position,
        depth: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Paused> {
        let (moves, passed) = (position.legal_moves(), position.with_turn(!position.turn()));
        if moves.is_empty() && !passed.legal_moves().is_empty() {
            return Ok(-self.alpha_beta(passed, depth, -beta, -alpha)?);
        }

        let mut node = match self.take_bookmark() {
            Some(node) => node,
            None => {
                self.count_node()?;
                if moves.is_empty() {
                    return Ok(position.final_score(position.turn()) * DISC);
                }
                if depth == 0 {
                    return Ok(Network::of(position).evaluate(position));
                }
                Node::new(position, moves, depth)
            }
        };

        while node.best < beta
            && let Some((square, next)) = node.most_promising(position)
        {
            let reply = self.alpha_beta(next, depth - 1, -beta, -alpha.max(node.best));
            node.record(square, -reply.inspect_err(|_| self.leave_bookmark(&node))?);
        }
        Ok(node.best)
    }

    pub fn count_node(&mut self) -> Result<(), Paused> {
        if self.nodes >= self.allowance {
            return Err(Paused);
        }
        self.nodes += 1;
        Ok(())
    }

    fn leave_bookmark(&mut self, node: &Node) {
        self.bookmarks[self.bookmarked] = *node;
        self.bookmarked += 1;
    }

    fn take_bookmark(&mut self) -> Option<Node> {
        self.bookmarked = self.bookmarked.checked_sub(1)?;
        Some(self.bookmarks[self.bookmarked])
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use reversi_core::{Game, Square};
    use reversi_oracle::strategies::{played, seeded};

    use super::*;

    /// The same search with no cut-offs.
    fn minimax(position: Position, depth: usize) -> i32 {
        if position.is_over() {
            return position.final_score(position.turn()) * DISC;
        }
        let after = |played| position.play(played).unwrap();
        match depth {
            _ if position.must_pass() => -minimax(position.with_turn(!position.turn()), depth),
            0 => Network::of(position).evaluate(position),
            _ => position
                .legal_moves()
                .iter()
                .map(|it| -minimax(after(it), depth - 1))
                .max()
                .unwrap(),
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn cut_offs_do_not_change_the_score((moves, _) in played(0..=58), depth in 0..=4usize) {
            let position = Game::from_moves(moves.iter().map(|&it| Square::ALL[it])).unwrap().position();
            let mut search = Search { allowance: u32::MAX, ..Search::NEW };
            let score = search.alpha_beta(position, depth, -INFINITE, INFINITE).ok();
            prop_assert_eq!(score, Some(minimax(position, depth)));
        }
    }
}
