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
    type Held = u64;

    #[inline]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline]
    fn hold(self, bits: u64) -> u64 {
        bits
    }

    #[inline]
    fn moves(self, own: u64, other: u64, empty: u64) -> u64 {
        let inner = other & INNER_COLUMNS;
        let ends = run_ends(own, inner, 1)
            | run_ends(own, other, 8)
            | run_ends(own, inner, 9)
            | run_ends(own, inner, 7);
        ends & empty
    }

    #[inline]
    fn flips(self, own: u64, other: u64, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        let mut flipped = 0;
        for line in 0..4 {
            flipped |=
                flips_up(own, other, rays.up[line]) | flips_down(own, other, rays.down[line]);
        }
        flipped
    }
}

/// The discs flipped along a ray towards higher bits. A carry finds the disc that closes the run,
/// as in Okuhara's "Reversi bitboard techniques".
#[inline(always)]
pub(super) fn flips_up(own: u64, other: u64, ray: u64) -> u64 {
    let stops = ray & !other;
    let closing = stops & stops.wrapping_neg() & own;
    ray & closing.saturating_sub(1)
}

/// The discs flipped along a ray towards lower bits.
#[inline(always)]
pub(super) fn flips_down(own: u64, other: u64, ray: u64) -> u64 {
    // Setting bit 0 keeps `ilog2` from seeing zero. The next line drops it if it is not on the ray.
    let nearest_stop = 1 << (ray & !other | 1).ilog2();
    let closing = nearest_stop & ray & own;
    ray & closing.wrapping_neg() << 1
}

/// The squares just past each run of `other` that starts beside `own`, both ways along a line.
/// It is a parallel prefix (Kogge and Stone, 1973).
#[inline(always)]
pub(super) fn run_ends(own: u64, other: u64, step: u32) -> u64 {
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
