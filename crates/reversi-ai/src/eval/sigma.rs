//! How far a deep search may differ from a shallow one, which sets ProbCut's margins. It depends on
//! the weights, so it is stored with them.

use bytemuck::{Pod, Zeroable};

use super::tuning::{Tuning, scaled};
use crate::score::DISC;

/// The standard deviation of a deep search's score about a shallow one's, as a product of factors.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Sigma {
    /// By empty squares, in eighths of a disc: for a search to a horizon, and for one to the end.
    pub by_empties: [[u8; 64]; 2],
    /// By the shallow search's depth, in 64ths; again for both kinds.
    pub by_probe: [[u8; 32]; 2],
    /// By the plies between the two searches, in 64ths; only for a search to a horizon.
    pub by_gap: [u8; 64],
}

impl Sigma {
    /// Margins of five discs everywhere, for weights that have not been measured.
    pub const GUESS: Self =
        Self { by_empties: [[40; 64]; 2], by_probe: [[64; 32]; 2], by_gap: [64; 64] };

    /// The standard deviation in the search's units, between depths `probe` and `depth`.
    #[inline(always)]
    pub(crate) fn between(&self, empties: u32, probe: u32, depth: u32) -> i32 {
        let to_end = depth == empties;
        let gap = if to_end { 64 } else { factor(&self.by_gap, depth - probe) };
        let kind = usize::from(to_end);
        factor(&self.by_empties[kind], empties) * factor(&self.by_probe[kind], probe) * gap
            / (8 * 64 * 64 / DISC)
    }

    /// What a search adds to the evaluation for the side to move. The player of the last ply picks
    /// the best of several uncertain scores, and would otherwise seem to gain by their errors.
    #[inline(always)]
    pub(crate) fn tempo(&self, empties: u32, tuning: &Tuning) -> i32 {
        scaled(factor(&self.by_empties[0], empties) * (DISC / 8) / 4, tuning.tempo)
    }
}

#[inline(always)]
fn factor(factors: &[u8], index: u32) -> i32 {
    i32::from(factors[(index as usize).min(factors.len() - 1)])
}
