//! The forward and backward pass of a position's moves through the policy.

use reversi_ai::training::{VIEWS, locate};
use reversi_core::{Bitboard, Square};

use super::model::{Row, Stage};
use crate::vector::{add_scaled, dot};

/// How hard the policy pulls on the rows, which it shares with the score. Any harder, and the score
/// suffers for it.
const PULL: f32 = 0.6;

/// Adds the slopes of the cross-entropy of the `best` move to `gradient` and `view_slopes`.
#[inline(always)]
pub fn learn(
    (stage, gradient): (&Stage, &mut Stage),
    (views, view_slopes): (&[Row; VIEWS], &mut [Row; VIEWS]),
    moves: Bitboard,
    best: Square,
) {
    let (mut odds, mut total) = ([0.0; 64], 0.0);
    for square in moves {
        let (view, kind) = locate(square);
        let [own, twin] = &stage.policy[kind];
        let appeal = stage.policy_bias[kind] + dot(&views[view], own) + dot(&views[view ^ 1], twin);
        odds[square.index()] = appeal.clamp(-40.0, 40.0).exp();
        total += odds[square.index()];
    }
    for square in moves {
        let (view, kind) = locate(square);
        let slope = odds[square.index()] / total - f32::from(square == best);
        gradient.policy_bias[kind] += slope;
        for side in 0..2 {
            add_scaled(&mut gradient.policy[kind][side], slope, &views[view ^ side]);
            add_scaled(&mut view_slopes[view ^ side], PULL * slope, &stage.policy[kind][side]);
        }
    }
}
