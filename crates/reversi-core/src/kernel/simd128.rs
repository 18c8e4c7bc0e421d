//! The WebAssembly kernel. WebAssembly shifts both lanes of a vector by the same amount, so the
//! second lane holds the board upside down. One shift then moves up a line in one lane and down it
//! in the other.

use core::arch::wasm32::*;

use super::{
    Kernel,
    geometry::{INNER_COLUMNS, RAYS},
    portable::{flips_down, flips_up, run_ends},
    sealed::Sealed,
};
use crate::Square;

/// The kernel for 128-bit vectors. WebAssembly has no run-time detection, so it is chosen when the
/// module is compiled.
#[derive(Clone, Copy, Debug)]
pub struct Simd128;

impl Sealed for Simd128 {}

impl Kernel for Simd128 {
    const NAME: &'static str = "simd128";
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
        let (starts, runs) = (with_mirror_image(own), with_mirror_image(other));
        let inner = v128_and(runs, u64x2_splat(INNER_COLUMNS));
        let diagonals =
            v128_or(rising_run_ends(starts, inner, 9), rising_run_ends(starts, inner, 7));
        let ends = v128_or(rising_run_ends(starts, runs, 8), diagonals);
        (fold_mirror_image(ends) | run_ends(own, other & INNER_COLUMNS, 1)) & empty
    }

    #[inline]
    fn flips(self, own: u64, other: u64, square: Square) -> u64 {
        let (rays, mirrored_rays) = (&RAYS[square.index()], &RAYS[square.index() ^ 56]);
        let along_row = flips_up(own, other, rays.up[0]) | flips_down(own, other, rays.down[0]);
        let (own, other) = (with_mirror_image(own), with_mirror_image(other));
        let mut flipped = u64x2_splat(0);
        for line in 1..4 {
            let ray = u64x2(rays.up[line], mirrored_rays.up[line]);
            let stops = v128_andnot(ray, other);
            let closing = v128_and(v128_and(stops, i64x2_neg(stops)), own);
            let run = v128_and(ray, i64x2_sub(closing, u64x2_splat(1)));
            flipped = v128_or(flipped, v128_andnot(run, i64x2_eq(closing, u64x2_splat(0))));
        }
        fold_mirror_image(flipped) | along_row
    }
}

#[inline(always)]
fn rising_run_ends(own: v128, other: v128, step: u32) -> v128 {
    let extend = |run, over, by| v128_or(run, v128_and(over, u64x2_shl(run, by)));
    let pairs = v128_and(other, u64x2_shl(other, step));
    let run = extend(v128_and(other, u64x2_shl(own, step)), other, step);
    u64x2_shl(extend(extend(run, pairs, 2 * step), pairs, 2 * step), step)
}

#[inline(always)]
fn with_mirror_image(bits: u64) -> v128 {
    let both = u64x2_splat(bits);
    u8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0>(both, both)
}

#[inline(always)]
fn fold_mirror_image(lanes: v128) -> u64 {
    let upright =
        u8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>(lanes, lanes);
    u64x2_extract_lane::<0>(v128_or(lanes, upright))
}
