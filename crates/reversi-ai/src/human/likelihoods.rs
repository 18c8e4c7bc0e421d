use alloc::vec::Vec;
use core::cmp::Reverse;

use reversi_core::Square;

use super::model::NAT;

/// The probability that a player of some rating plays each legal move. The probabilities add up to
/// 1, unless there is no legal move. [`Engine::likelihoods`](crate::Engine::likelihoods) has an
/// example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Likelihoods {
    /// Each move's relative likelihood, the largest first.
    weights: Vec<(Square, u32)>,
    total: u32,
}

impl Likelihoods {
    pub(super) fn from_appeals(appeals: impl Iterator<Item = (Square, i32)>) -> Self {
        let mut appeals = Vec::from_iter(appeals);
        appeals.sort_by_key(|&(_, appeal)| Reverse(appeal));
        let weigh = |&(square, appeal): &(Square, i32)| (square, decay(appeals[0].1 - appeal));
        let weights = Vec::from_iter(appeals.iter().map(weigh));
        Self { total: weights.iter().map(|&(_, weight)| weight).sum(), weights }
    }

    /// The probability of the move on `square`. It is 0 only if the move is illegal.
    pub fn of(&self, square: Square) -> f32 {
        self.iter().find(|&(legal, _)| legal == square).map_or(0.0, |(_, chance)| chance)
    }

    /// The most likely move, or `None` if there is no legal move.
    #[doc(hidden)]
    pub fn likeliest(&self) -> Option<Square> {
        self.weights.first().map(|&(square, _)| square)
    }

    /// Iterates over the legal moves and their probabilities, the most likely first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Square, f32)> {
        self.weights.iter().map(|&(square, weight)| (square, weight as f32 / self.total as f32))
    }

    /// The move that a uniformly random number picks.
    pub(super) fn draw(&self, random: u32) -> Option<Square> {
        let point = ((u64::from(random) * u64::from(self.total)) >> 32) as u32;
        let mut passed = 0;
        self.weights.iter().find_map(|&(square, weight)| {
            passed += weight;
            (point < passed).then_some(square)
        })
    }
}

/// 2²⁴ times *e* to the power of minus `shortfall`, and at least 1. It is in integers so that every
/// platform draws the same move.
fn decay(shortfall: i32) -> u32 {
    const ONE: u64 = 1 << 12;
    const HALVINGS_PER_NAT: u64 = (core::f64::consts::LOG2_E * ONE as f64) as u64;
    let halvings = u64::from(shortfall.unsigned_abs()) * HALVINGS_PER_NAT / NAT as u64;
    // A parabola from 1 to a half stays within 0.3% of the curve.
    let part = halvings % ONE;
    let between = ONE * ONE - part * (2750 - part * 702 / ONE);
    (between >> (halvings / ONE).min(32)).max(1) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_integer_exponential_is_near_the_real_one() {
        for shortfall in 0..10 * NAT {
            let real = libm::exp(-f64::from(shortfall) / f64::from(NAT)) * f64::from(1 << 24);
            assert!((f64::from(decay(shortfall)) / real - 1.0).abs() < 0.005, "{shortfall}");
        }
    }
}
