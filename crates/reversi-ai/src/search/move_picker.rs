use arrayvec::ArrayVec;
use reversi_core::{Square, kernel::Kernel};

use super::node::Node;
use crate::{board::Board, eval::policy::NAT, score::DISC};

/// A legal move waiting to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub flipped: u64,
    /// The lowest is searched first.
    pub cost: i16,
    /// The static evaluation of the position that it leads to, if ordering computed it.
    pub estimate: Option<i16>,
    /// How much less the policy likes it than the node's likeliest move.
    pub surprise: i16,
    pub square: Square,
}

impl Candidate {
    #[inline(always)]
    pub fn new(kernel: impl Kernel, board: Board, square: Square) -> Self {
        Self { flipped: board.flips(kernel, square), cost: 0, estimate: None, surprise: 0, square }
    }

    /// The surprise as a score, at a disc for each nat.
    #[inline(always)]
    pub fn surprise_in_discs(self) -> i32 {
        i32::from(self.surprise) * DISC / NAT
    }

    #[inline(always)]
    pub fn board_after(self, board: Board) -> Board {
        board.play(self.square, self.flipped)
    }

    #[inline(always)]
    pub fn node_after(self, node: &Node) -> Node {
        Node { estimate: self.estimate.map(i32::from), ..node.play(self.square, self.flipped) }
    }
}

/// Yields its moves cheapest first. It sorts lazily, as a cut-off usually comes early.
pub(super) struct MovePicker(pub ArrayVec<Candidate, 64>);

impl MovePicker {
    #[inline(always)]
    pub fn new() -> Self {
        Self(ArrayVec::new())
    }

    /// The move to search first: the `favourite`, which is not in the list, or else the cheapest.
    #[inline(always)]
    pub fn first(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        favourite: Option<Square>,
    ) -> Option<Candidate> {
        match favourite {
            Some(square) => Some(Candidate::new(kernel, node.board, square)),
            None => self.next(),
        }
    }
}

impl Iterator for MovePicker {
    type Item = Candidate;

    #[inline(always)]
    fn next(&mut self) -> Option<Candidate> {
        let mut cheapest = i32::MAX;
        for (index, candidate) in self.0.iter().enumerate() {
            cheapest = cheapest.min(i32::from(candidate.cost) * 64 + index as i32);
        }
        self.0.swap_pop(cheapest.rem_euclid(64) as usize)
    }
}
