//! The AVX-512 kernel. It is the AVX2 kernel with shorter flips, which use masks and a count of
//! leading zeros.
//!
//! The flips are in assembly, and the code around them is compiled for AVX2. A compiler that was
//! allowed AVX-512 would also use 512-bit registers, which slow the clock of some processors.
#![allow(unsafe_code)]

use core::arch::{asm, x86_64::__m256i};

use super::{
    Avx2, Kernel,
    avx2::{Broadcast, lanes, splat, union, union_in_each_lane},
    cpuid,
    geometry::RAYS,
    sealed::Sealed,
};
use crate::Square;

/// Proof that the processor has the F, CD and VL parts of AVX-512, and all that [`Avx2`] needs.
#[derive(Clone, Copy, Debug)]
pub struct Avx512(Avx2);

impl Avx512 {
    /// The kernel, if this processor and operating system can run it.
    #[inline]
    pub fn detect(avx2: Avx2) -> Option<Self> {
        cpuid::has_avx512().then_some(Self(avx2))
    }
}

impl Sealed for Avx512 {}

impl Kernel for Avx512 {
    const NAME: &'static str = "avx512";
    type Held = Broadcast;

    #[inline(always)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        self.0.enter(body)
    }

    #[inline(always)]
    fn moves(self, own: u64, other: u64, empty: u64) -> u64 {
        self.0.moves(own, other, empty)
    }

    #[inline(always)]
    fn flips(self, own: u64, other: u64, square: Square) -> u64 {
        // SAFETY: `self` exists only where AVX-512 was detected.
        unsafe { union(flips_by_line(splat(own), splat(other), square)) }
    }

    #[inline(always)]
    fn hold(self, bits: u64) -> Broadcast {
        self.0.hold(bits)
    }

    #[inline(always)]
    fn held_moves(self, own: Broadcast, other: Broadcast, holes: u64) -> u64 {
        self.0.held_moves(own, other, holes)
    }

    #[inline(always)]
    fn held_flips(self, own: Broadcast, other: Broadcast, square: Square) -> Broadcast {
        // SAFETY: `self` exists only where AVX-512 was detected.
        Broadcast(unsafe { union_in_each_lane(flips_by_line(own.0, other.0, square)) })
    }

    #[inline(always)]
    fn last_flip_count(self, own: u64, square: Square) -> u32 {
        self.flips(own, !own, square).count_ones()
    }

    #[inline(always)]
    fn stable_within(self, own: Broadcast, other: Broadcast, holes: u64, rounds: u32) -> u64 {
        self.0.stable_within(own, other, holes, rounds)
    }

    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        Some(self.0)
    }
}

/// A stop is a square that the opponent does not hold.
///
/// # Safety
///
/// The processor must have all that an [`Avx512`] stands for.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn flips_by_line(own: __m256i, other: __m256i, square: Square) -> __m256i {
    // The truth tables of the operands of VPTERNLOGQ.
    const A: u8 = 0xf0;
    const B: u8 = 0xcc;
    const C: u8 = 0xaa;

    let rays = &RAYS[square.index()];
    let flips;
    // SAFETY: the caller vouches for these instructions, and they touch only the listed registers.
    unsafe {
        asm!(
            // Counting zeros is the slowest step, so it starts first.
            "vpandnq {stops_down}, {other}, {ray_down}",
            "vplzcntq {beyond}, {stops_down}",

            // Upwards, a line flips if its first stop is the mover's disc.
            "vpandnq {closers}, {other}, {ray_up}",
            "vpaddq {flips}, {closers}, {ones}",
            "vpternlogq {closers}, {flips}, {own}, {a_and_not_b_and_c}",
            "vptestmq k1, {closers}, {closers}",
            "vpternlogq {flips} {{k1}}{{z}}, {ray_up}, {other}, {a_and_b_and_c}",

            // Downwards, it flips if the mover's stops make a greater number than the other stops.
            "vpandq {closers}, {own}, {ray_down}",
            "vpxorq {stops_down}, {stops_down}, {closers}",
            "vpcmpgtq k2, {closers}, {stops_down}",
            "vpsrlvq {beyond}, {ones}, {beyond}",
            "vpternlogq {flips} {{k2}}, {beyond}, {ray_down}, {a_or_not_b_and_c}",

            own = in(ymm_reg) own,
            other = in(ymm_reg) other,
            ray_up = in(ymm_reg) lanes(rays.up),
            ray_down = in(ymm_reg) lanes(rays.down),
            ones = in(ymm_reg) splat(!0),
            flips = out(ymm_reg) flips,
            stops_down = out(ymm_reg) _,
            closers = out(ymm_reg) _,
            beyond = out(ymm_reg) _,
            a_and_not_b_and_c = const A & !B & C,
            a_and_b_and_c = const A & B & C,
            a_or_not_b_and_c = const A | !B & C,
            out("k1") _,
            out("k2") _,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    flips
}
