//! The policy's opinion of a node's moves, which costs far less than evaluating each of them.

use arrayvec::ArrayVec;
use reversi_core::{Bitboard, Square, kernel::Kernel};

use super::{node::Node, searcher::Searcher};
use crate::{
    board::squares,
    eval::{policy::NAT, variants},
};

/// No move counts as more surprising than this, so that its cost in the order stays small.
const MOST_SURPRISE: i32 = 32 * NAT;

/// Moves with their surprise: how much less the policy likes each than the likeliest. It yields the
/// least surprising first, and sorts lazily, as a cut-off usually comes early.
pub(super) struct Ranking {
    /// Each move's appeal times 64, plus its square.
    keys: ArrayVec<i32, 64>,
    greatest: i32,
}

impl<K: Kernel> Searcher<'_, '_, K> {
    /// Ranks the node's `moves`.
    #[inline(always)]
    pub(super) fn rank(&mut self, node: &Node, moves: u64) -> Ranking {
        if self.rules().is_variant {
            let appeals =
                variants::appeals(self.rules().position(node.board), Bitboard::from_bits(moves));
            return Ranking::new(moves, |square| appeals[square.index()]);
        }
        self.evaluator.look(self.kernel, (node.board, &node.patterns), &mut self.glance);
        Ranking::new(
            moves,
            #[inline(always)]
            |square| self.evaluator.appeal(self.kernel, &self.glance, square),
        )
    }
}

impl Ranking {
    #[inline(always)]
    fn new(moves: u64, appeal: impl Fn(Square) -> i32) -> Self {
        let mut ranking = Self { keys: ArrayVec::new(), greatest: i32::MIN };
        for square in squares(moves) {
            let appeal = appeal(square);
            ranking.greatest = ranking.greatest.max(appeal);
            ranking.keys.push(appeal * 64 + square as i32);
        }
        ranking
    }

    #[inline(always)]
    pub fn unsorted(&self) -> impl Iterator<Item = (Square, i32)> {
        self.keys.iter().map(|&key| self.unpack(key))
    }

    #[inline(always)]
    fn unpack(&self, key: i32) -> (Square, i32) {
        (Square::ALL[key as usize % 64], (self.greatest - (key >> 6)).min(MOST_SURPRISE))
    }
}

impl Iterator for Ranking {
    type Item = (Square, i32);

    #[inline(always)]
    fn next(&mut self) -> Option<(Square, i32)> {
        let mut best = i32::MIN;
        for (index, key) in self.keys.iter().enumerate() {
            best = best.max(key & !63 | index as i32);
        }
        self.keys.swap_pop(best as usize % 64).map(|key| self.unpack(key))
    }
}
