//! The solver's entry point, and the search of every node with five or more empty squares.

use arrayvec::ArrayVec;
use reversi_core::{Square, kernel::Kernel};

use super::{cache::Cache, held_board::HeldBoard};
use crate::{
    board::{Board, squares},
    rules::{AnyRules, Rules, Usual},
};

/// From this many empty squares down, the evaluation costs more time than its ordering saves.
pub(crate) const SOLVER_EMPTIES: u32 = 12;
/// With fewer empty squares, solving a board again is as quick as looking it up.
const CACHED_FROM: usize = 6;
/// With fewer empty squares, counting each move's replies costs more than it saves.
const SORTED_FROM: usize = 7;
/// Below every score, in whole discs.
pub(super) const NO_MOVE: i32 = -65;

pub(crate) struct Solver<'a, K, R = AnyRules> {
    pub kernel: K,
    pub rules: R,
    pub cache: &'a mut Cache,
    pub nodes: u64,
}

impl<K: Kernel> Solver<'_, K> {
    #[inline(always)]
    pub fn solve(&mut self, board: Board, alpha: i32, empties: u32) -> i32 {
        debug_assert!(alpha >= NO_MOVE, "having no move must not count as beating alpha");
        if empties < 5 {
            return self.solve_few(board, alpha);
        }
        // AVX-512 only shortens flips, so the rest of the search is not worth compiling for it too.
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(kernel) = self.kernel.avx2().and_then(reversi_core::kernel::Avx512::detect) {
            return self.solve_with(kernel, board, alpha, empties as usize);
        }
        self.solve_with(self.kernel, board, alpha, empties as usize)
    }

    #[inline(always)]
    fn solve_with(&mut self, kernel: impl Kernel, board: Board, alpha: i32, empties: usize) -> i32 {
        let (rules, cache, nodes) = (self.rules, &mut *self.cache, self.nodes);
        let moves = rules.moves(kernel, board);
        let (score, nodes) = if rules.is_variant {
            let mut solver = Solver { kernel, rules, cache, nodes };
            (solver.descend(empties, board, moves, alpha), solver.nodes)
        } else {
            let mut solver = Solver { kernel, rules: Usual, cache, nodes };
            (solver.descend(empties, board, moves, alpha), solver.nodes)
        };
        self.nodes = nodes;
        score
    }

    /// Solves a board with at most four empty squares. Only the principal variation starts this
    /// late.
    #[cold]
    fn solve_few(&mut self, board: Board, alpha: i32) -> i32 {
        let empty: ArrayVec<Square, 4> = squares(self.rules.empty(board)).collect();
        self.kernel.enter(
            #[inline(always)]
            move || {
                let held = HeldBoard::new(self.kernel, board);
                match empty[..] {
                    [] => self.rules.final_score(board),
                    [a] => self.last_one(board.own, a, alpha),
                    [a, b] => self.last_two(held, [a, b], alpha),
                    [a, b, c] => self.last_three(held, [a, b, c], alpha),
                    _ => self.last_four(held, self.rules.empty(board), alpha),
                }
            },
        )
    }
}

impl<K: Kernel, R: Rules> Solver<'_, K, R> {
    /// The caller passes the board's `moves`, as it has often found them to sort by.
    #[inline(always)]
    pub(super) fn descend(&mut self, empties: usize, board: Board, moves: u64, alpha: i32) -> i32 {
        // Each size has its own copy, whose branches the processor learns separately.
        match empties {
            ..=5 => self.enter::<5>(board, moves, alpha),
            6 => self.enter::<6>(board, moves, alpha),
            7 => self.enter::<7>(board, moves, alpha),
            8 => self.enter::<8>(board, moves, alpha),
            9 => self.enter::<9>(board, moves, alpha),
            10 => self.enter::<10>(board, moves, alpha),
            11 => self.enter::<11>(board, moves, alpha),
            _ => self.enter::<12>(board, moves, alpha),
        }
    }

    #[inline(always)]
    fn enter<const EMPTIES: usize>(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || self.node::<EMPTIES>(board, moves, alpha),
        )
    }

    #[inline(always)]
    fn node<const EMPTIES: usize>(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        self.nodes += 1;
        if moves == 0 {
            return match self.rules.moves(self.kernel, board.pass()) {
                0 => self.rules.final_score(board),
                replies => -self.enter::<EMPTIES>(board.pass(), replies, opposite(alpha)),
            };
        }
        if EMPTIES >= CACHED_FROM
            && let Some(bound) = self.cache.cutoff(board, alpha)
        {
            return bound;
        }
        if let Some(bound) =
            HeldBoard::new(self.kernel, board).stability_cutoff(self.rules, alpha, EMPTIES as u32)
        {
            return bound;
        }

        let score = match EMPTIES {
            SORTED_FROM.. => self.fastest_first::<EMPTIES>(board, moves, alpha),
            _ => self.in_square_order::<EMPTIES>(board, moves, alpha),
        };
        if EMPTIES >= CACHED_FROM {
            self.cache.store(board, alpha, score);
        }
        score
    }
}

/// The opponent's `alpha`: a score is above ours exactly when its negation is not above this.
#[inline(always)]
pub(crate) const fn opposite(alpha: i32) -> i32 {
    -alpha - 1
}
