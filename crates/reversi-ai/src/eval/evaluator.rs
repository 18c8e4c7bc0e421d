use reversi_core::{
    Square,
    kernel::{Kernel, Routine},
};

use super::{
    earlier::EarlierNetwork,
    features::{Features, stage_of},
    network::{Network, Views},
    patterns::Patterns,
    sigma::Sigma,
    tuning::Tuning,
};
use crate::{
    board::Board,
    rules::{Rules, Usual},
    score::DISC,
};

/// Weights of any layout, ready to score positions and to judge moves.
#[derive(Clone, Copy)]
pub(crate) struct Evaluator<'a> {
    pub network: &'a Network,
    pub sigma: &'a Sigma,
    /// If there is one, it gives the scores in place of the `network`.
    earlier: Option<&'a EarlierNetwork>,
}

/// The board that the network saw last. The search mostly asks about the moves of a board just after
/// its score, and the two share nearly all their work.
#[derive(Default)]
pub(crate) struct Glance {
    board: Board,
    views: Views,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(network: &'a Network, earlier: Option<&'a EarlierNetwork>) -> Self {
        Self { network, sigma: earlier.map_or(&network.sigma, EarlierNetwork::sigma), earlier }
    }

    pub fn is_current(self) -> bool {
        self.earlier.is_none()
    }

    #[inline(always)]
    pub fn tuning(self) -> &'a Tuning {
        &self.network.tuning
    }

    /// The expected final margin for the side to move, with `tempo` for whoever plays next.
    #[inline(always)]
    pub fn evaluate(
        self,
        kernel: impl Kernel,
        (board, patterns): (Board, &Patterns),
        tempo: i32,
        glance: &mut Glance,
    ) -> i32 {
        let (moves, replies) = (Usual.moves(kernel, board), Usual.moves(kernel, board.pass()));
        let passed;
        let (sign, features) = if moves != 0 {
            (1, Features::new(board, patterns, moves, replies))
        } else if replies != 0 {
            passed = patterns.pass();
            (-1, Features::new(board.pass(), &passed, replies, 0))
        } else {
            return Usual.final_score(board) * DISC;
        };
        let estimate = match self.earlier {
            None => {
                glance.board = features.board;
                self.network.look(kernel, &features, &mut glance.views);
                self.network.score(kernel, &glance.views, features.stage())
            }
            Some(earlier) => earlier.evaluate(features),
        };
        sign * Usual.unproven(estimate + tempo)
    }

    /// Turns the `glance` to a board, unless it is there already.
    #[inline(always)]
    pub fn look(
        self,
        kernel: impl Kernel,
        (board, patterns): (Board, &Patterns),
        glance: &mut Glance,
    ) {
        if glance.board != board {
            glance.board = board;
            kernel.enter(
                #[inline(always)]
                move || {
                    let (moves, replies) =
                        (Usual.moves(kernel, board), Usual.moves(kernel, board.pass()));
                    let features = Features::new(board, patterns, moves, replies);
                    self.network.look(kernel, &features, &mut glance.views);
                },
            );
        }
    }

    /// How good the policy thinks a move on the board of the `glance`.
    #[inline(always)]
    pub fn appeal(self, kernel: impl Kernel, glance: &Glance, square: Square) -> i32 {
        self.network.appeal(kernel, &glance.views, stage_of(glance.board), square)
    }

    /// Evaluates a board outside any search, and so with no tempo bonus.
    pub fn evaluate_alone(self, board: Board) -> i32 {
        struct Alone<'a>(Evaluator<'a>, Board);

        impl Routine for Alone<'_> {
            type Output = i32;

            fn run<K: Kernel>(self, kernel: K) -> i32 {
                let (Self(evaluator, board), mut glance) = (self, Glance::default());
                kernel.enter(
                    #[inline(always)]
                    || evaluator.evaluate(kernel, (board, &Patterns::new(board)), 0, &mut glance),
                )
            }
        }

        reversi_core::kernel::run(Alone(self, board))
    }
}
