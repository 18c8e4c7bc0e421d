use super::cache::Cache;

/// Below every score, in whole discs.
pub(super) const NO_MOVE: i32 = -65;

pub(crate) struct Solver<'a, K> {
    pub kernel: K,
    pub cache: &'a mut Cache,
    pub nodes: u64,
}

/// The opponent's `alpha`: a score is above ours exactly when its negation is not above this.
#[inline(always)]
pub(crate) const fn opposite(alpha: i32) -> i32 {
    -alpha - 1
}
