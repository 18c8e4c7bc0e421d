use reversi_core::Square;

use crate::{board::Board, eval::patterns::Patterns};

/// A board with what the evaluation keeps of it. Each ply has its own, so undoing a move is free.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub board: Board,
    pub empties: u32,
    pub patterns: Patterns,
    /// The static evaluation, where move ordering has already paid for it.
    pub estimate: Option<i32>,
}

impl Node {
    pub fn new(board: Board) -> Self {
        let empties = board.empty().count_ones();
        Self { board, empties, patterns: Patterns::new(board), estimate: None }
    }

    #[inline(always)]
    pub fn play(&self, square: Square, flipped: u64) -> Self {
        Self {
            board: self.board.play(square, flipped),
            empties: self.empties - 1,
            patterns: self.patterns.play(square, flipped),
            estimate: None,
        }
    }

    #[inline(always)]
    pub fn pass(&self) -> Self {
        Self { board: self.board.pass(), patterns: self.patterns.pass(), estimate: None, ..*self }
    }
}
