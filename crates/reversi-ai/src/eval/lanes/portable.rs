use core::array::from_fn;

use super::{LANES, Lanes, SQUARE_SHIFT, WIDTH};

/// Plain arrays, which the compiler vectorises as far as the target allows.
#[derive(Clone, Copy)]
pub struct Portable;

impl Lanes for Portable {
    type Row = [i8; WIDTH];
    type Shorts = [i16; LANES];
    type Sums = [i32; LANES / 2];

    #[inline]
    fn load_row(self, numbers: &[i8; WIDTH]) -> Self::Row {
        *numbers
    }

    #[inline]
    fn add_saturating(self, a: Self::Row, b: Self::Row) -> Self::Row {
        from_fn(|lane| a[lane].saturating_add(b[lane]))
    }

    #[inline]
    fn pool(self, corners: [[Self::Row; 2]; 4]) -> [Self::Shorts; 2] {
        let square = |number: i8| i16::from(number).max(0).wrapping_pow(2);
        let mut sums = [0i16; WIDTH];
        for [a, b] in corners {
            for lane in 0..WIDTH {
                let squares = square(a[lane]).wrapping_add(square(b[lane]));
                sums[lane] = sums[lane].wrapping_add(squares >> SQUARE_SHIFT);
            }
        }
        bytemuck::cast(sums)
    }

    #[inline]
    fn load(self, numbers: &[i16; LANES]) -> Self::Shorts {
        from_fn(|lane| i16::from_le(numbers[lane]))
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
