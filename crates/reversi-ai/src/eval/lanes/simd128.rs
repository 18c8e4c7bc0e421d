use core::arch::wasm32::*;

use bytemuck::cast;

use super::{BLOCK, LANES, Lanes, SQUARE_SHIFT};

/// WebAssembly's vectors, two to a value. They are fixed when the module is compiled.
#[derive(Clone, Copy)]
pub struct Simd128;

impl Lanes for Simd128 {
    type Block = [v128; 2];
    type Shorts = [v128; 2];
    type Sums = [v128; 2];

    #[inline(always)]
    fn load_block(self, numbers: &[i8; BLOCK]) -> [v128; 2] {
        cast(*numbers)
    }

    #[inline(always)]
    fn add_saturating(self, a: [v128; 2], b: [v128; 2]) -> [v128; 2] {
        [i8x16_add_sat(a[0], b[0]), i8x16_add_sat(a[1], b[1])]
    }

    #[inline(always)]
    fn rectify(self, a: [v128; 2]) -> [i8; BLOCK] {
        cast([i8x16_max(a[0], i8x16_splat(0)), i8x16_max(a[1], i8x16_splat(0))])
    }

    #[inline(always)]
    fn dot_add(self, sums: [v128; 2], rectified: [v128; 2], weights: [v128; 2]) -> [v128; 2] {
        let half = |half: usize| {
            let (a, b) = (rectified[half], weights[half]);
            let pairs = i16x8_add(i16x8_extmul_low_i8x16(a, b), i16x8_extmul_high_i8x16(a, b));
            i32x4_add(sums[half], i32x4_extadd_pairwise_i16x8(pairs))
        };
        [half(0), half(1)]
    }

    #[inline(always)]
    fn pool(self, corners: [[[v128; 2]; 2]; 4]) -> [[v128; 2]; 2] {
        let mut sums = [[i16x8_splat(0); 2]; 2];
        for [a, b] in corners {
            for (half, sums) in sums.iter_mut().enumerate() {
                let (a, b) = (a[half], b[half]);
                let low = i16x8_add(u16x8_extmul_low_u8x16(a, a), u16x8_extmul_low_u8x16(b, b));
                let high = i16x8_add(u16x8_extmul_high_u8x16(a, a), u16x8_extmul_high_u8x16(b, b));
                *sums = self.add(*sums, [low, high].map(|it| u16x8_shr(it, SQUARE_SHIFT as u32)));
            }
        }
        sums
    }

    #[inline(always)]
    fn load(self, numbers: &[i16; LANES]) -> [v128; 2] {
        cast(*numbers)
    }

    #[inline(always)]
    fn add(self, a: [v128; 2], b: [v128; 2]) -> [v128; 2] {
        [i16x8_add(a[0], b[0]), i16x8_add(a[1], b[1])]
    }

    #[inline(always)]
    fn positive(self, a: [v128; 2]) -> [v128; 2] {
        [i16x8_max(a[0], i16x8_splat(0)), i16x8_max(a[1], i16x8_splat(0))]
    }

    #[inline(always)]
    fn pairs(self, a: [v128; 2]) -> [i32; LANES / 2] {
        cast(a)
    }

    #[inline(always)]
    fn repeat_pair(self, pair: i32) -> [v128; 2] {
        [i32x4_splat(pair); 2]
    }

    #[inline(always)]
    fn zero(self) -> [v128; 2] {
        [i32x4_splat(0); 2]
    }

    #[inline(always)]
    fn multiply_add(self, sums: [v128; 2], a: [v128; 2], b: [v128; 2]) -> [v128; 2] {
        let half = |half: usize| i32x4_add(sums[half], i32x4_dot_i16x8(a[half], b[half]));
        [half(0), half(1)]
    }

    #[inline(always)]
    fn narrow(self, sums: [[v128; 2]; 2], shift: i32) -> [v128; 2] {
        let shifted = |sum| i32x4_shr(sum, shift as u32);
        let half = |[low, high]: [v128; 2]| i16x8_narrow_i32x4(shifted(low), shifted(high));
        [half(sums[0]), half(sums[1])]
    }

    #[inline(always)]
    fn total(self, [low, high]: [v128; 2]) -> i32 {
        cast::<_, [i32; 4]>(i32x4_add(low, high)).into_iter().fold(0, i32::wrapping_add)
    }
}
