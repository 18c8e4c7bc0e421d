#![allow(unsafe_code)]

use core::arch::x86_64::*;

use bytemuck::cast;
use reversi_core::kernel::Avx2;

use super::{BLOCK, LANES, Lanes, SQUARE_SHIFT};

macro_rules! with_avx2 {
    ($proof:ident, $intrinsics:expr) => {{
        let _: Avx2 = $proof;
        // SAFETY: an `Avx2` exists only where AVX2 was detected, and no pointers are involved.
        unsafe { $intrinsics }
    }};
}

impl Lanes for Avx2 {
    type Block = __m256i;
    type Shorts = __m256i;
    type Sums = __m256i;

    #[inline(always)]
    fn load_block(self, numbers: &[i8; BLOCK]) -> __m256i {
        cast(*numbers)
    }

    #[inline(always)]
    fn add_saturating(self, a: __m256i, b: __m256i) -> __m256i {
        with_avx2!(self, _mm256_adds_epi8(a, b))
    }

    #[inline(always)]
    fn rectify(self, a: __m256i) -> [i8; BLOCK] {
        cast(with_avx2!(self, _mm256_max_epi8(a, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn dot_add(self, sums: __m256i, rectified: __m256i, weights: __m256i) -> __m256i {
        let pairs = with_avx2!(self, _mm256_maddubs_epi16(rectified, weights));
        self.multiply_add(sums, pairs, cast([1i16; LANES]))
    }

    #[inline(always)]
    fn pool(self, corners: [[__m256i; 2]; 4]) -> [__m256i; 2] {
        with_avx2!(self, {
            let mut sums = [_mm256_setzero_si256(); 2];
            for [a, b] in corners {
                let halves = [_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)];
                for (sum, pairs) in sums.iter_mut().zip(halves) {
                    let squares = _mm256_maddubs_epi16(pairs, pairs);
                    *sum = _mm256_add_epi16(*sum, _mm256_srli_epi16(squares, SQUARE_SHIFT));
                }
            }
            // Unpacking works within each half of a register; this puts the lanes back in order.
            let [low, high] = sums;
            [_mm256_permute2x128_si256(low, high, 0x20), _mm256_permute2x128_si256(low, high, 0x31)]
        })
    }

    #[inline(always)]
    fn load(self, numbers: &[i16; LANES]) -> __m256i {
        cast(*numbers)
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        with_avx2!(self, _mm256_add_epi16(a, b))
    }

    #[inline(always)]
    fn positive(self, a: __m256i) -> __m256i {
        with_avx2!(self, _mm256_max_epi16(a, _mm256_setzero_si256()))
    }

    #[inline(always)]
    fn pairs(self, a: __m256i) -> [i32; LANES / 2] {
        cast(a)
    }

    #[inline(always)]
    fn repeat_pair(self, pair: i32) -> __m256i {
        with_avx2!(self, _mm256_set1_epi32(pair))
    }

    #[inline(always)]
    fn zero(self) -> __m256i {
        with_avx2!(self, _mm256_setzero_si256())
    }

    #[inline(always)]
    fn multiply_add(self, sums: __m256i, a: __m256i, b: __m256i) -> __m256i {
        with_avx2!(self, _mm256_add_epi32(sums, _mm256_madd_epi16(a, b)))
    }

    #[inline(always)]
    fn narrow(self, [low, high]: [__m256i; 2], shift: i32) -> __m256i {
        with_avx2!(self, {
            let shift = _mm_cvtsi32_si128(shift);
            let (low, high) = (_mm256_sra_epi32(low, shift), _mm256_sra_epi32(high, shift));
            // Packing interleaves the registers' halves; the permutation puts them back in order.
            _mm256_permute4x64_epi64(_mm256_packs_epi32(low, high), 0b11_01_10_00)
        })
    }

    #[inline(always)]
    fn total(self, sums: __m256i) -> i32 {
        cast::<_, [i32; 8]>(sums).into_iter().fold(0, i32::wrapping_add)
    }
}
