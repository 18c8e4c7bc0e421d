#![allow(unsafe_code)]

use core::arch::x86_64::*;

use bytemuck::cast;
use reversi_core::kernel::Avx2;

use super::{LANES, Lanes};

macro_rules! with_avx2 {
    ($proof:ident, $intrinsics:expr) => {{
        let _: Avx2 = $proof;
        // SAFETY: an `Avx2` exists only where AVX2 was detected, and no pointers are involved.
        unsafe { $intrinsics }
    }};
}

impl Lanes for Avx2 {
    type Shorts = __m256i;
    type Sums = __m256i;

    #[inline(always)]
    fn load(self, numbers: &[i16; LANES]) -> __m256i {
        cast(*numbers)
    }

    #[inline(always)]
    fn widen(self, numbers: &[i8; LANES]) -> __m256i {
        let bytes = cast(*numbers);
        with_avx2!(self, _mm256_cvtepi8_epi16(bytes))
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
    fn min(self, a: __m256i, limit: i16) -> __m256i {
        with_avx2!(self, _mm256_min_epi16(a, _mm256_set1_epi16(limit)))
    }

    #[inline(always)]
    fn square(self, a: __m256i, shift: i32) -> __m256i {
        with_avx2!(self, _mm256_srl_epi16(_mm256_mullo_epi16(a, a), _mm_cvtsi32_si128(shift)))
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
