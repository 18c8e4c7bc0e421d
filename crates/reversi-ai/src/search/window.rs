use core::ops::Neg;

use crate::score::INFINITE;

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
}

/// The same window for the opponent.
impl Neg for Window {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
