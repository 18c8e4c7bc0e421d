use core::array::from_fn;

use super::{LANES, Lanes};

/// Plain arrays, which the compiler vectorises as far as the target allows.
#[derive(Clone, Copy)]
pub struct Portable;

impl Lanes for Portable {
    type Shorts = [i16; LANES];
    type Sums = [i32; LANES / 2];

    #[inline]
    fn load(self, numbers: &[i16; LANES]) -> Self::Shorts {
        from_fn(|lane| i16::from_le(numbers[lane]))
    }

    #[inline]
    fn widen(self, numbers: &[i8; LANES]) -> Self::Shorts {
        from_fn(|lane| numbers[lane].into())
    }

    #[inline]
    fn add(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts {
        from_fn(|lane| a[lane].wrapping_add(b[lane]))
    }

    #[inline]
    fn positive(self, a: Self::Shorts) -> Self::Shorts {
        from_fn(|lane| a[lane].max(0))
    }

    #[inline]
    fn min(self, a: Self::Shorts, limit: i16) -> Self::Shorts {
        from_fn(|lane| a[lane].min(limit))
    }

    #[inline]
    fn square(self, a: Self::Shorts, shift: i32) -> Self::Shorts {
        from_fn(|lane| (a[lane].wrapping_mul(a[lane]) as u16 >> shift) as i16)
    }

    #[inline]
    fn pairs(self, a: Self::Shorts) -> [i32; LANES / 2] {
        from_fn(|pair| i32::from(a[2 * pair] as u16) | i32::from(a[2 * pair + 1]) << 16)
    }

    #[inline]
    fn repeat_pair(self, pair: i32) -> Self::Shorts {
        from_fn(|lane| (pair >> (lane % 2 * 16)) as i16)
    }

    #[inline]
    fn zero(self) -> Self::Sums {
        [0; LANES / 2]
    }

    #[inline]
    fn multiply_add(self, sums: Self::Sums, a: Self::Shorts, b: Self::Shorts) -> Self::Sums {
        let product = |lane: usize| i32::from(a[lane]) * i32::from(b[lane]);
        from_fn(|pair| {
            sums[pair].wrapping_add(product(2 * pair).wrapping_add(product(2 * pair + 1)))
        })
    }

    #[inline]
    fn narrow(self, sums: [Self::Sums; 2], shift: i32) -> Self::Shorts {
        let sums = sums.as_flattened();
        from_fn(|lane| (sums[lane] >> shift).clamp(i16::MIN.into(), i16::MAX.into()) as i16)
    }

    #[inline]
    fn total(self, sums: Self::Sums) -> i32 {
        sums.into_iter().fold(0, i32::wrapping_add)
    }
}
