//! What a search is asked about: a node, and a window of scores.

use core::ops::Neg;

use reversi_core::{Position, Square};

use crate::{board::Board, eval::patterns::Patterns, score::INFINITE};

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
    pub fn new(position: Position) -> Self {
        let (board, empties) = (Board::from(position), position.empties().len() as u32);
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

/// The scores that a search must tell apart: those strictly between `alpha` and `beta`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const OPEN: Self = Self { alpha: -INFINITE, beta: INFINITE };

    pub fn new(alpha: i32, beta: i32) -> Self {
        Self { alpha: alpha.max(-INFINITE), beta: beta.min(INFINITE) }
    }

    pub fn around(score: i32, margin: i32) -> Self {
        Self::new(score - margin, score + margin)
    }

    #[inline(always)]
    pub fn contains(self, score: i32) -> bool {
        self.alpha < score && score < self.beta
    }
}

/// The same window for the opponent.
impl Neg for Window {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
