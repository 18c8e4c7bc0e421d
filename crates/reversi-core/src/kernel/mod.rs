//! Move generation on raw bits, once for each instruction set.
//!
//! This module serves `reversi-ai` and is outside the compatibility promise. `own` is always the
//! discs of the side to move, and `other` its opponent's. A hole is in neither, so it stops a line
//! as an empty square does, and flipping needs to know nothing of it.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx512;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod cpuid;
mod geometry;
mod last_flip;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
mod stability;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub use avx2::Avx2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub use avx512::Avx512;
pub use geometry::{line_ends, neighbors};
pub use portable::Portable;
pub use stability::stable;

use core::ops::BitXor;

use crate::Square;

/// The best kernel that needs no detection.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
const BASELINE: simd128::Simd128 = simd128::Simd128;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
const BASELINE: Portable = Portable;

mod sealed {
    pub trait Sealed {}
}

/// An instruction set. Holding a value proves that the processor has it.
pub trait Kernel: sealed::Sealed + Copy + Send + Sync + 'static {
    /// The name to report in benchmarks.
    const NAME: &'static str;

    /// A bitboard in the kind of register that this kernel computes in. Copying a value to a vector
    /// register and back takes about half as long as a flip, so a sequence of moves should keep its
    /// bitboards in this form.
    type Held: Copy + BitXor<Output = Self::Held> + Into<u64>;

    /// Calls `body` from a function compiled for this instruction set.
    ///
    /// Only what is inlined into that function benefits, so mark the closure and everything hot
    /// that it calls `#[inline(always)]`, and recurse through `enter`.
    fn enter<R>(self, body: impl FnOnce() -> R) -> R;

    /// The legal moves.
    fn moves(self, own: u64, other: u64, empty: u64) -> u64;

    /// The discs flipped by a move on the empty `square`, or zero if the move is illegal.
    fn flips(self, own: u64, other: u64, square: Square) -> u64;

    /// Puts `bits` in this kernel's kind of register.
    fn hold(self, bits: u64) -> Self::Held;

    /// Like [`moves`](Self::moves), for bitboards in [`Held`](Self::Held) form.
    #[inline(always)]
    fn held_moves(self, own: Self::Held, other: Self::Held, holes: u64) -> u64 {
        self.moves(own.into(), other.into(), !((own ^ other).into() | holes))
    }

    /// Like [`flips`](Self::flips), for bitboards in [`Held`](Self::Held) form.
    #[inline(always)]
    fn held_flips(self, own: Self::Held, other: Self::Held, square: Square) -> Self::Held {
        self.hold(self.flips(own.into(), other.into(), square))
    }

    /// How many discs `own` flips by playing `square`, the only empty one of all 64.
    #[inline(always)]
    fn last_flip_count(self, own: u64, square: Square) -> u32 {
        last_flip::count(own, square)
    }

    /// The [`stable`] discs that are found when stability spreads from disc to neighbouring disc at
    /// most `rounds` times.
    #[inline(always)]
    fn stable_within(self, own: Self::Held, other: Self::Held, holes: u64, rounds: u32) -> u64 {
        stability::stable_within(own.into(), other.into(), holes, rounds)
    }

    /// This kernel as an [`Avx2`], if it is one. Callers need that to run vector code of their own.
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        None
    }
}

/// Work that is written once for all kernels.
pub trait Routine {
    /// What the work produces.
    type Output;

    /// Does the work with `kernel`.
    fn run<K: Kernel>(self, kernel: K) -> Self::Output;
}

/// Runs `routine` with the best kernel for general work that this processor has.
#[inline]
pub fn run<T: Routine>(routine: T) -> T::Output {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(avx2) = Avx2::detect() {
        return routine.run(avx2);
    }
    routine.run(BASELINE)
}

/// [`Kernel::moves`] with the fastest kernel.
#[inline]
pub(crate) fn moves(own: u64, other: u64, empty: u64) -> u64 {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(avx2) = Avx2::detect() {
        return avx2.moves(own, other, empty);
    }
    BASELINE.moves(own, other, empty)
}

/// [`Kernel::flips`] with the fastest kernel.
#[inline]
pub(crate) fn flips(own: u64, other: u64, square: Square) -> u64 {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(avx2) = Avx2::detect() {
        return avx2.flips(own, other, square);
    }
    BASELINE.flips(own, other, square)
}

/// How many more discs `own` has in a finished game, with the empty squares widening the margin.
#[inline(always)]
pub const fn lead(own: u64, other: u64, empty: u64) -> i32 {
    let lead = own.count_ones() as i32 - other.count_ones() as i32;
    lead + lead.signum() * empty.count_ones() as i32
}
