//! The AVX2 kernel. It handles the four lines through a square at once, one in each lane of a
//! 256-bit register, as in Okuhara's "Reversi bitboard techniques".
#![allow(unsafe_code)]

use core::{
    arch::{asm, x86_64::*},
    ops::BitXor,
};

use super::{
    Kernel, cpuid,
    geometry::{COLUMN_A, COLUMN_H, INNER_COLUMNS, RAYS, line_ends},
    sealed::Sealed,
};
use crate::Square;

/// Proof that the processor has AVX2, FMA, BMI1, BMI2, LZCNT and POPCNT.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    /// The kernel, if this processor and operating system can run it.
    #[inline]
    pub fn detect() -> Option<Self> {
        cpuid::has_avx2().then_some(Self(()))
    }
}

impl Sealed for Avx2 {}

impl Kernel for Avx2 {
    const NAME: &'static str = "avx2";
    type Held = Broadcast;

    #[inline(always)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,fma,bmi1,bmi2,lzcnt,popcnt")]
        fn call<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        // SAFETY: `self` exists only where these features were detected.
        unsafe { call(body) }
    }

    #[inline(always)]
    fn moves(self, own: u64, other: u64, empty: u64) -> u64 {
        // SAFETY: `self` exists only where AVX2 was detected.
        unsafe { moves(own, other, empty) }
    }

    #[inline(always)]
    fn flips(self, own: u64, other: u64, square: Square) -> u64 {
        // SAFETY: `self` exists only where AVX2 was detected.
        unsafe { flips(own, other, square) }
    }

    #[inline(always)]
    fn hold(self, bits: u64) -> Broadcast {
        // SAFETY: `self` exists only where AVX2 was detected.
        Broadcast(unsafe { splat(bits) })
    }

    #[inline(always)]
    fn held_moves(self, own: Broadcast, other: Broadcast, holes: u64) -> u64 {
        // SAFETY: `self` exists only where AVX2 was detected.
        unsafe { union(run_ends(own.0, other.0)) & !(u64::from(own ^ other) | holes) }
    }

    #[inline(always)]
    fn held_flips(self, own: Broadcast, other: Broadcast, square: Square) -> Broadcast {
        // SAFETY: `self` exists only where AVX2 was detected.
        Broadcast(unsafe { union_in_each_lane(flips_by_line(own.0, other.0, square)) })
    }

    #[inline(always)]
    fn stable_within(self, own: Broadcast, other: Broadcast, holes: u64, rounds: u32) -> u64 {
        // SAFETY: `self` exists only where AVX2 was detected.
        Broadcast(unsafe { stable_within(own.0, other.0, holes, rounds) }).into()
    }

    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        Some(self)
    }
}

/// The same bitboard in all four lanes. Only an [`Avx2`] can create one.
#[derive(Clone, Copy)]
pub struct Broadcast(pub(super) __m256i);

impl BitXor for Broadcast {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        // SAFETY: `self` exists only where AVX2 was detected.
        Self(unsafe { _mm256_xor_si256(self.0, other.0) })
    }
}

impl From<Broadcast> for u64 {
    #[inline(always)]
    fn from(bits: Broadcast) -> Self {
        // SAFETY: `bits` exists only where AVX2 was detected.
        unsafe { _mm_cvtsi128_si64(_mm256_castsi256_si128(bits.0)) as Self }
    }
}

/// The distance between neighbours in a row, a column, a diagonal and an anti-diagonal.
const STEPS: [u64; 4] = [1, 8, 9, 7];
const DOUBLE_STEPS: [u64; 4] = [2, 16, 18, 14];
const DOUBLING_STEPS: [[u64; 4]; 3] = [STEPS, DOUBLE_STEPS, [4, 32, 36, 28]];

#[inline]
#[target_feature(enable = "avx2")]
fn moves(own: u64, other: u64, empty: u64) -> u64 {
    union(run_ends(splat(own), splat(other))) & empty
}

#[inline]
#[target_feature(enable = "avx2")]
fn flips(own: u64, other: u64, square: Square) -> u64 {
    union(flips_by_line(splat(own), splat(other), square))
}

/// The squares just past each run of `other` that starts beside one of `starts`.
#[inline]
#[target_feature(enable = "avx2")]
fn run_ends(starts: __m256i, other: __m256i) -> __m256i {
    let (step, double_step) = (lanes(STEPS), lanes(DOUBLE_STEPS));
    let enclosable = lanes([INNER_COLUMNS, !0, INNER_COLUMNS, INNER_COLUMNS]);
    let runs = _mm256_and_si256(other, enclosable);

    let mut up = _mm256_and_si256(runs, _mm256_sllv_epi64(starts, step));
    let mut down = _mm256_and_si256(runs, _mm256_srlv_epi64(starts, step));
    up = _mm256_or_si256(up, _mm256_and_si256(runs, _mm256_sllv_epi64(up, step)));
    down = _mm256_or_si256(down, _mm256_and_si256(runs, _mm256_srlv_epi64(down, step)));
    let pairs_up = _mm256_and_si256(runs, _mm256_sllv_epi64(runs, step));
    let pairs_down = _mm256_srlv_epi64(pairs_up, step);
    for _ in 0..2 {
        let further_up = _mm256_and_si256(pairs_up, _mm256_sllv_epi64(up, double_step));
        let further_down = _mm256_and_si256(pairs_down, _mm256_srlv_epi64(down, double_step));
        (up, down) = (_mm256_or_si256(up, further_up), _mm256_or_si256(down, further_down));
    }
    _mm256_or_si256(_mm256_sllv_epi64(up, step), _mm256_srlv_epi64(down, step))
}

#[inline]
#[target_feature(enable = "avx2")]
fn flips_by_line(own: __m256i, other: __m256i, square: Square) -> __m256i {
    let rays = &RAYS[square.index()];

    // A stop is a square that the opponent does not hold. Towards higher bits, subtracting 1 finds
    // all the squares up to the first stop.
    let ray = lanes(rays.up);
    let stops = _mm256_andnot_si256(other, ray);
    let reached =
        _mm256_and_si256(ray, _mm256_xor_si256(stops, _mm256_add_epi64(stops, splat(!0))));
    let open = _mm256_cmpeq_epi64(_mm256_and_si256(reached, own), splat(0));
    let up = _mm256_andnot_si256(open, _mm256_and_si256(reached, other));

    // Subtraction does not work towards lower bits, so shifts mark every square beyond a stop.
    let ray = lanes(rays.down);
    let (stops, closers) = (_mm256_andnot_si256(other, ray), _mm256_and_si256(own, ray));
    let mut beyond = stops;
    for steps in DOUBLING_STEPS {
        beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, lanes(steps)));
    }
    // The nearest stop is the highest bit, so it is the mover's own disc exactly when the mover's
    // stops make a greater number than the other stops.
    let closed = _mm256_cmpgt_epi64(closers, _mm256_xor_si256(stops, closers));
    let down = _mm256_andnot_si256(beyond, _mm256_and_si256(closed, ray));

    _mm256_or_si256(up, down)
}

/// The method of [`stable`](super::stable), but with no branch: it always runs all its rounds.
#[inline]
#[target_feature(enable = "avx2")]
fn stable_within(own: __m256i, other: __m256i, holes: u64, rounds: u32) -> __m256i {
    let empty = _mm256_xor_si256(_mm256_or_si256(own, other), splat(!holes));
    let (mut up, mut may_rise) = (empty, lanes([!COLUMN_H, !0, !COLUMN_H, !COLUMN_A]));
    let (mut down, mut may_fall) = (empty, lanes([!COLUMN_A, !0, !COLUMN_A, !COLUMN_H]));
    for steps in DOUBLING_STEPS {
        let steps = lanes(steps);
        up = _mm256_or_si256(up, _mm256_sllv_epi64(_mm256_and_si256(up, may_rise), steps));
        down = _mm256_or_si256(down, _mm256_srlv_epi64(_mm256_and_si256(down, may_fall), steps));
        may_rise = _mm256_and_si256(may_rise, _mm256_srlv_epi64(may_rise, steps));
        may_fall = _mm256_and_si256(may_fall, _mm256_sllv_epi64(may_fall, steps));
    }
    let exposed = _mm256_andnot_si256(lanes(line_ends(holes)), _mm256_or_si256(up, down));

    let mut stable = _mm256_andnot_si256(union_in_each_lane(exposed), own);
    for _ in 0..rounds {
        let step = lanes(STEPS);
        let beside =
            _mm256_or_si256(_mm256_sllv_epi64(stable, step), _mm256_srlv_epi64(stable, step));
        stable = _mm256_andnot_si256(union_in_each_lane(_mm256_andnot_si256(beside, exposed)), own);
    }
    stable
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn lanes([a, b, c, d]: [u64; 4]) -> __m256i {
    _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn splat(bits: u64) -> __m256i {
    _mm256_set1_epi64x(bits as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn union(lanes: __m256i) -> u64 {
    let halves = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as u64
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn union_in_each_lane(lanes: __m256i) -> __m256i {
    let pairs = _mm256_or_si256(lanes, _mm256_shuffle_epi32(lanes, 0b01_00_11_10));
    let swapped;
    // SAFETY: the instruction touches only these registers. It is written in assembly because the
    // compiler would replace the intrinsic with VPERMQ, which takes twice as long on AMD's
    // processors.
    unsafe {
        asm!(
            "vperm2i128 {0}, {1}, {1}, 1",
            lateout(ymm_reg) swapped,
            in(ymm_reg) pairs,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    _mm256_or_si256(pairs, swapped)
}
