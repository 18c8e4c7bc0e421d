use reversi_core::Square;

use crate::board::QUADRANTS;

/// The quadrants with an odd number of empty squares. A move there tends to get the last word.
#[derive(Clone, Copy)]
pub(super) struct Parity {
    /// Every square of those quadrants.
    pub odd: u64,
}

impl Parity {
    #[inline(always)]
    pub fn new(empty: u64) -> Self {
        let mut odd = 0;
        for quadrant in QUADRANTS {
            odd |= quadrant * u64::from((empty & quadrant).count_ones() % 2);
        }
        Self { odd }
    }

    #[inline(always)]
    pub fn after(self, square: Square) -> Self {
        // These two bits of the index are the offset of the quadrant's first square.
        Self { odd: self.odd ^ QUADRANTS[0] << (square.index() & 0b100_100) }
    }
}
