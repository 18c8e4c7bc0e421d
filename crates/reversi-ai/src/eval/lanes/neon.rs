#![allow(unsafe_code)]

use core::arch::aarch64::*;

use bytemuck::cast;

use super::{LANES, Lanes};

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
    type Shorts = [int16x8_t; 2];
    type Sums = [int32x4_t; 2];

    #[inline(always)]
    fn load(self, numbers: &[i16; LANES]) -> Self::Shorts {
        cast(*numbers)
    }

    #[inline(always)]
    fn widen(self, numbers: &[i8; LANES]) -> Self::Shorts {
        let bytes: int8x16_t = cast(*numbers);
        each_half!(|half| if half == 0 {
            vmovl_s8(vget_low_s8(bytes))
        } else {
            vmovl_high_s8(bytes)
        })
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
    fn min(self, a: Self::Shorts, limit: i16) -> Self::Shorts {
        each_half!(|half| vminq_s16(a[half], vdupq_n_s16(limit)))
    }

    #[inline(always)]
    fn square(self, a: Self::Shorts, shift: i32) -> Self::Shorts {
        let a: [uint16x8_t; 2] = cast(a);
        cast(each_half!(|half| vshlq_u16(vmulq_u16(a[half], a[half]), vdupq_n_s16(-shift as i16))))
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
