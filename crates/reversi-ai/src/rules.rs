//! The board and the goal, which stay the same throughout a search.

use reversi_core::{
    Bitboard, Color, Goal, Position, Square,
    kernel::{self, Kernel},
};

use crate::{board::Board, score::DISC};

/// The solver is compiled once for each kind of rules, so that the usual game pays nothing for the
/// others.
pub(crate) trait Rules: Copy {
    fn holes(self) -> u64;
    fn goal(self) -> Goal;
    fn corners(self) -> u64;
    fn edges(self) -> u64;
    /// How many squares the board has, which is also the greatest margin.
    fn size(self) -> i32;

    #[inline(always)]
    fn empty(self, board: Board) -> u64 {
        !(board.own | board.other | self.holes())
    }

    #[inline(always)]
    fn moves(self, kernel: impl Kernel, board: Board) -> u64 {
        kernel.moves(board.own, board.other, self.empty(board))
    }

    /// The margin in whole discs if the game ends here.
    #[inline(always)]
    fn final_score(self, board: Board) -> i32 {
        self.goal().sign() * kernel::lead(board.own, board.other, self.empty(board))
    }

    /// How many discs `own` flips by playing `square`, the only empty one.
    #[inline(always)]
    fn last_flip_count(self, kernel: impl Kernel, own: u64, square: Square) -> i32 {
        match self.holes() {
            0 => kernel.last_flip_count(own, square) as i32,
            holes => kernel.flips(own, !(own | holes), square).count_ones() as i32,
        }
    }

    /// The score of a wipe-out.
    #[inline(always)]
    fn best(self) -> i32 {
        self.size() * DISC
    }

    /// A score that is only estimated stays short of a wipe-out, because that must be proven.
    #[inline(always)]
    fn unproven(self, score: i32) -> i32 {
        score.min(self.best() - 1).max(1 - self.best())
    }

    /// Rounds down to a margin by which a game can be won or lost. Those are two discs apart.
    #[inline(always)]
    fn final_at_most(self, score: i32) -> i32 {
        score - (score + self.best()).rem_euclid(2 * DISC)
    }
}

/// The usual game.
#[derive(Clone, Copy)]
pub(crate) struct Usual;

impl Rules for Usual {
    #[inline(always)]
    fn holes(self) -> u64 {
        0
    }

    #[inline(always)]
    fn goal(self) -> Goal {
        Goal::Most
    }

    #[inline(always)]
    fn corners(self) -> u64 {
        Bitboard::CORNERS.bits()
    }

    #[inline(always)]
    fn edges(self) -> u64 {
        Bitboard::EDGES.bits()
    }

    #[inline(always)]
    fn size(self) -> i32 {
        64
    }
}

/// The rules of any game, the usual one included.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct AnyRules {
    holes: u64,
    corners: u64,
    edges: u64,
    size: i32,
    goal: Goal,
    pub is_variant: bool,
}

impl AnyRules {
    pub const USUAL: Self = Self::of(Position::START);

    pub const fn of(position: Position) -> Self {
        Self {
            holes: position.holes().bits(),
            corners: position.corners().bits(),
            edges: position.edges().bits(),
            size: 64 - position.holes().len() as i32,
            goal: position.goal(),
            is_variant: position.is_variant(),
        }
    }

    /// The `board` under these rules, with black to move.
    pub fn position(self, board: Board) -> Position {
        Position::from_bits([board.own, board.other], self.holes, Color::Black).with_goal(self.goal)
    }
}

impl Rules for AnyRules {
    #[inline(always)]
    fn holes(self) -> u64 {
        self.holes
    }

    #[inline(always)]
    fn goal(self) -> Goal {
        self.goal
    }

    #[inline(always)]
    fn corners(self) -> u64 {
        self.corners
    }

    #[inline(always)]
    fn edges(self) -> u64 {
        self.edges
    }

    #[inline(always)]
    fn size(self) -> i32 {
        self.size
    }
}
