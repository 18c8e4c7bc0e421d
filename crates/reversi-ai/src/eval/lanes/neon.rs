#![allow(unsafe_code)]

use core::arch::aarch64::*;

use bytemuck::cast;

use super::{BLOCK, LANES, Lanes, SQUARE_SHIFT};

/// ARM's vectors, two to a value.
#[derive(Clone, Copy)]
pub struct Neon;

macro_rules! each_half {
    (|$half:ident| $intrinsics:expr) => {{
        // SAFETY: this module is compiled only with NEON enabled, and no pointers are involved.
        let half = |$half: usize| unsafe { $intrinsics };
        [half(0), half(1)]
    }};
}

impl Lanes for Neon {
    type Block = [int8x16_t; 2];
    type Shorts = [int16x8_t; 2];
    type Sums = [int32x4_t; 2];

    #[inline(always)]
    fn load_block(self, numbers: &[i8; BLOCK]) -> Self::Block {
        cast(*numbers)
    }

    #[inline(always)]
    fn add_saturating(self, a: Self::Block, b: Self::Block) -> Self::Block {
        each_half!(|half| vqaddq_s8(a[half], b[half]))
    }

    #[inline(always)]
    fn rectify(self, a: Self::Block) -> [i8; BLOCK] {
        cast(each_half!(|half| vmaxq_s8(a[half], vdupq_n_s8(0))))
    }

    #[inline(always)]
    fn dot_add(self, sums: Self::Sums, rectified: Self::Block, weights: Self::Block) -> Self::Sums {
        each_half!(|half| {
            let (a, b) = (rectified[half], weights[half]);
            vpadalq_s16(sums[half], vmlal_high_s8(vmull_s8(vget_low_s8(a), vget_low_s8(b)), a, b))
        })
    }

    #[inline(always)]
    fn pool(self, corners: [[Self::Block; 2]; 4]) -> [Self::Shorts; 2] {
        each_half!(|half| {
            let mut sums = [vdupq_n_s16(0); 2];
            for [a, b] in corners {
                let (a, b) = (a[half], b[half]);
                let (low_a, low_b) = (vget_low_s8(a), vget_low_s8(b));
                let low = vmlal_s8(vmull_s8(low_a, low_a), low_b, low_b);
                let high = vmlal_high_s8(vmull_high_s8(a, a), b, b);
                sums[0] = vsraq_n_s16(sums[0], low, SQUARE_SHIFT);
                sums[1] = vsraq_n_s16(sums[1], high, SQUARE_SHIFT);
            }
            sums
        })
    }

    #[inline(always)]
    fn load(self, numbers: &[i16; LANES]) -> Self::Shorts {
        cast(*numbers)
    }

    #[inline(always)]
    fn add(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts {
        each_half!(|half| vaddq_s16(a[half], b[half]))
    }

    #[inline(always)]
    fn positive(self, a: Self::Shorts) -> Self::Shorts {
        each_half!(|half| vmaxq_s16(a[half], vdupq_n_s16(0)))
    }

    #[inline(always)]
    fn pairs(self, a: Self::Shorts) -> [i32; LANES / 2] {
        cast(a)
    }

    #[inline(always)]
    fn repeat_pair(self, pair: i32) -> Self::Shorts {
        cast([pair; LANES / 2])
    }

    #[inline(always)]
    fn zero(self) -> Self::Sums {
        cast([0i32; LANES / 2])
    }

    #[inline(always)]
    fn multiply_add(self, sums: Self::Sums, a: Self::Shorts, b: Self::Shorts) -> Self::Sums {
        each_half!(|half| {
            let low = vmull_s16(vget_low_s16(a[half]), vget_low_s16(b[half]));
            vaddq_s32(sums[half], vpaddq_s32(low, vmull_high_s16(a[half], b[half])))
        })
    }

    #[inline(always)]
    fn narrow(self, sums: [Self::Sums; 2], shift: i32) -> Self::Shorts {
        each_half!(|half| {
            let ([low, high], right) = (sums[half], vdupq_n_s32(-shift));
            vqmovn_high_s32(vqmovn_s32(vshlq_s32(low, right)), vshlq_s32(high, right))
        })
    }

    #[inline(always)]
    fn total(self, sums: Self::Sums) -> i32 {
        cast::<_, [i32; 8]>(sums).into_iter().fold(0, i32::wrapping_add)
    }
}
