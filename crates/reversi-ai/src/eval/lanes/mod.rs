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

/// The bytes that are worked on together.
pub const BLOCK: usize = 2 * LANES;
pub(super) const LANES: usize = 16;
/// Keeps the sum of eight squared bytes within 15 bits.
pub(super) const SQUARE_SHIFT: i32 = 2;

/// Arithmetic wraps unless it says otherwise, so that every implementation agrees on any weights.
pub(super) trait Lanes: Copy {
    /// Thirty-two 8-bit numbers.
    type Block: Copy;
    /// Sixteen 16-bit numbers.
    type Shorts: Copy;
    /// Eight 32-bit numbers.
    type Sums: Copy;

    fn load_block(self, numbers: &[i8; BLOCK]) -> Self::Block;
    fn add_saturating(self, a: Self::Block, b: Self::Block) -> Self::Block;
    /// Replaces negative lanes with zero, and returns them as they are stored.
    fn rectify(self, a: Self::Block) -> [i8; BLOCK];
    /// Adds the products of the lanes of `rectified` and `weights` to the sums, in any order.
    fn dot_add(self, sums: Self::Sums, rectified: Self::Block, weights: Self::Block) -> Self::Sums;
    /// Sums the squares of rectified lanes, shifting each corner's share by [`SQUARE_SHIFT`].
    fn pool(self, corners: [[Self::Block; 2]; 4]) -> [Self::Shorts; 2];

    /// Reads little-endian numbers.
    fn load(self, numbers: &[i16; LANES]) -> Self::Shorts;
    fn add(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts;
    /// Replaces negative lanes with zero.
    fn positive(self, a: Self::Shorts) -> Self::Shorts;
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
