use super::{
    Kernel,
    geometry::{INNER_COLUMNS, RAYS},
    sealed::Sealed,
};
use crate::Square;

/// Plain 64-bit arithmetic, for every processor.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Sealed for Portable {}

impl Kernel for Portable {
    const NAME: &'static str = "portable";

    #[inline]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline]
    fn moves(self, own: u64, other: u64) -> u64 {
        let inner = other & INNER_COLUMNS;
        let ends = run_ends(own, inner, 1)
            | run_ends(own, other, 8)
            | run_ends(own, inner, 9)
            | run_ends(own, inner, 7);
        ends & !(own | other)
    }

    #[inline]
    fn flips(self, own: u64, other: u64, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        let mut flipped = 0;
        for ray in rays.up {
            let stops = ray & !other;
            let closing = stops & stops.wrapping_neg() & own;
            flipped |= ray & closing.saturating_sub(1);
        }
        for ray in rays.down {
            // Bit 0 keeps the count defined; off the ray it closes nothing.
            let nearest_stop = 1 << (ray & !other | 1).ilog2();
            let closing = nearest_stop & ray & own;
            flipped |= ray & closing.wrapping_neg() << 1;
        }
        flipped
    }
}

/// The squares just past each run of `other` that starts beside `own`, both ways along a line.
#[inline(always)]
fn run_ends(own: u64, other: u64, step: u32) -> u64 {
    let mut up = other & own << step;
    let mut down = other & own >> step;
    up |= other & up << step;
    down |= other & down >> step;
    // A run is at most six long: two single steps, then two double ones.
    let pairs_up = other & other << step;
    let pairs_down = pairs_up >> step;
    for _ in 0..2 {
        up |= pairs_up & up << (2 * step);
        down |= pairs_down & down >> (2 * step);
    }
    up << step | down >> step
}
