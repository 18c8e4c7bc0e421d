//! The few vector operations that the network needs, once for each instruction set.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[allow(dead_code, reason = "where a target has vectors of its own, only the tests use this")]
pub(super) mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

// The baseline is the best that needs no detection.
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub(super) use neon::Neon as Baseline;
#[cfg(not(any(
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128")
)))]
pub(super) use portable::Portable as Baseline;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(super) use simd128::Simd128 as Baseline;

pub(super) const LANES: usize = 16;

/// Arithmetic wraps, so that every implementation agrees on any weights.
pub(super) trait Lanes: Copy {
    /// Sixteen 16-bit numbers.
    type Shorts: Copy;
    /// Eight 32-bit numbers.
    type Sums: Copy;

    /// Reads little-endian numbers.
    fn load(self, numbers: &[i16; LANES]) -> Self::Shorts;
    fn widen(self, numbers: &[i8; LANES]) -> Self::Shorts;
    fn add(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts;
    /// Replaces negative lanes with zero.
    fn positive(self, a: Self::Shorts) -> Self::Shorts;
    fn min(self, a: Self::Shorts, limit: i16) -> Self::Shorts;
    /// Squares lanes of 0 to 255 as unsigned numbers, and shifts them right.
    fn square(self, a: Self::Shorts, shift: i32) -> Self::Shorts;
    /// Neighbouring lanes, two to a word, the first in the low half.
    fn pairs(self, a: Self::Shorts) -> [i32; LANES / 2];
    fn repeat_pair(self, pair: i32) -> Self::Shorts;

    fn zero(self) -> Self::Sums;
    /// Adds to each sum the products of one pair of lanes.
    fn multiply_add(self, sums: Self::Sums, a: Self::Shorts, b: Self::Shorts) -> Self::Sums;
    /// Shifts right and saturates to 16 bits.
    fn narrow(self, sums: [Self::Sums; 2], shift: i32) -> Self::Shorts;
    fn total(self, sums: Self::Sums) -> i32;
}
