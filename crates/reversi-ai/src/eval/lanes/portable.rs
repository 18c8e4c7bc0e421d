use core::array::from_fn;

use super::{BLOCK, LANES, Lanes, SQUARE_SHIFT};

/// Plain arrays, which the compiler vectorises as far as the target allows.
#[derive(Clone, Copy)]
pub struct Portable;

impl Lanes for Portable {
    type Block = [i8; BLOCK];
    type Shorts = [i16; LANES];
    type Sums = [i32; LANES / 2];

    #[inline]
    fn load_block(self, numbers: &[i8; BLOCK]) -> Self::Block {
        *numbers
    }

    #[inline]
    fn add_saturating(self, a: Self::Block, b: Self::Block) -> Self::Block {
        from_fn(|lane| a[lane].saturating_add(b[lane]))
    }

    #[inline]
    fn rectify(self, a: Self::Block) -> [i8; BLOCK] {
        from_fn(|lane| a[lane].max(0))
    }

    #[inline]
    fn dot_add(self, sums: Self::Sums, rectified: Self::Block, weights: Self::Block) -> Self::Sums {
        let product = |lane: usize| i16::from(rectified[lane]) * i16::from(weights[lane]);
        let pairs = from_fn(|lane| product(lane).wrapping_add(product(LANES + lane)));
        self.multiply_add(sums, pairs, [1; LANES])
    }

    #[inline]
    fn pool(self, corners: [[Self::Block; 2]; 4]) -> [Self::Shorts; 2] {
        let square = |number: i8| i16::from(number).wrapping_pow(2);
        let mut sums = [0i16; BLOCK];
        for [a, b] in corners {
            for lane in 0..BLOCK {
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
