//! The evaluation of other boards and goals, which is the small opponent's network.

use reversi_core::{Bitboard, Position};
use reversi_mini::internals::{self as mini, Network};

use super::policy::NAT;
use crate::score::DISC;

const _: () = assert!(mini::DISC == DISC, "the two evaluations must count in the same units");

/// The expected final margin for the side to move, with `tempo` for whoever plays next.
#[inline(never)]
pub(crate) fn evaluate(position: Position, tempo: i32) -> i32 {
    if position.is_over() {
        return position.final_score(position.turn()) * DISC;
    }
    if position.must_pass() {
        return -evaluate(position.with_turn(!position.turn()), tempo);
    }
    let most = (!position.holes()).len() as i32 * DISC - 1;
    (Network::of(position).evaluate(position) + tempo).clamp(-most, most)
}

/// For each of the `moves`, how good the policy thinks it, in units of [`NAT`].
#[inline(never)]
pub(crate) fn appeals(position: Position, moves: Bitboard) -> [i32; 64] {
    Network::of(position).appeals(position, moves).map(|it| i32::from(it) * (NAT / mini::NAT))
}
