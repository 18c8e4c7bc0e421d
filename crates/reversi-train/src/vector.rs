//! Arithmetic on small arrays, written so that the compiler vectorises it.

use std::{array::from_fn, hint::black_box};

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], scale: f32, addend: &[f32; N]) {
    *sum = from_fn(|lane| sum[lane] + scale * addend[lane]);
}

#[inline(always)]
pub fn positive<const N: usize>(values: &[f32; N]) -> [f32; N] {
    where_positive(values, values)
}

/// `values` in the lanes where `gate` is positive, and zero in the others.
#[inline(always)]
pub fn where_positive<const N: usize>(gate: &[f32; N], values: &[f32; N]) -> [f32; N] {
    from_fn(|lane| if gate[lane] > 0.0 { values[lane] } else { 0.0 })
}

/// For lengths that are multiples of sixteen.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        sums = from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    // If the compiler sees how the sums are folded, it gives up on vectors for the loop.
    let sums = black_box(sums);
    let quarters: [f32; 4] =
        from_fn(|lane| (sums[lane] + sums[lane + 4]) + (sums[lane + 8] + sums[lane + 12]));
    (quarters[0] + quarters[2]) + (quarters[1] + quarters[3])
}
