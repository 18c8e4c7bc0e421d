//! The policy: how likely each move is to be the best, judged from the same views as the score.

use bytemuck::{Pod, Zeroable};
use reversi_core::Square::{self, *};

use super::{
    lanes::Lanes,
    network::{ROW_ONE, Row, Views},
    patterns::{VIEWS, in_view},
};

/// The difference in appeal between two moves of which one is e times as likely to be the best.
pub const NAT: i32 = 64;
/// The integer that stands for 1.0 in the policy's weights.
pub const POLICY_ONE: i32 = 64;

/// Every square is one of these in some view.
const KINDS: [Square; SQUARE_KINDS] = [A1, B1, C1, D1, B2, C2, D2, C3, D3, D4];
/// How many kinds of square the board has, apart from rotations and reflections.
pub const SQUARE_KINDS: usize = 10;

/// The policy for one stage of the game.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Policy {
    /// For each kind of square, the weights of the view that it lies in, and of that view's twin
    /// from the same corner.
    pub weights: [[Row; 2]; SQUARE_KINDS],
    /// For each kind of square, in units of [`NAT`], and padded to a whole cache line.
    pub bias: [i16; 32],
}

/// The view that is nearest to `square`, and the kind of square that it is.
#[inline(always)]
pub fn locate(square: Square) -> (usize, usize) {
    static PLACES: [(u8, u8); 64] = {
        let (mut places, mut index) = ([(0, 0); 64], 0);
        while index < VIEWS * SQUARE_KINDS {
            let (view, kind) = (index % VIEWS, index / VIEWS);
            places[in_view(KINDS[kind], view).index()] = (view as u8, kind as u8);
            index += 1;
        }
        places
    };
    let (view, kind) = PLACES[square.index()];
    (usize::from(view) % VIEWS, usize::from(kind).min(SQUARE_KINDS - 1))
}

impl Policy {
    /// The logarithm of the odds that the move on `square` is the best, give or take a constant.
    #[inline(always)]
    pub(super) fn appeal<L: Lanes>(&self, lanes: L, views: &Views, square: Square) -> i32 {
        let (view, kind) = locate(square);
        let mut sums = lanes.zero();
        for (view, weights) in [view, view ^ 1].into_iter().zip(&self.weights[kind]) {
            for (inputs, weights) in views.0[view].iter().zip(weights) {
                sums = lanes.dot_add(sums, lanes.load_block(inputs), lanes.load_block(weights));
            }
        }
        let bias = i32::from(i16::from_le(self.bias[kind]));
        bias + lanes.total(sums).div_euclid(ROW_ONE * POLICY_ONE / NAT)
    }
}
