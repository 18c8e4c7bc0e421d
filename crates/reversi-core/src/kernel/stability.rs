use super::geometry::{COLUMN_A, COLUMN_H, line_ends};

/// The discs of `own` that can never be flipped. Stability spreads outwards from full lines and
/// edges, as in Andersson's Zebra.
#[inline(always)]
pub fn stable(own: u64, other: u64, holes: u64) -> u64 {
    stable_within(own, other, holes, u64::BITS)
}

#[inline(always)]
pub(super) fn stable_within(own: u64, other: u64, holes: u64, rounds: u32) -> u64 {
    let (filled, ends) = (own | other | holes, line_ends(holes));
    // A disc is safe along a line that is full or that ends at it.
    let row = full_rows(filled) | ends[0];
    let column = full_columns(filled) | ends[1];
    let diagonal = !spread(!filled, 9, COLUMN_H, COLUMN_A) | ends[2];
    let anti_diagonal = !spread(!filled, 7, COLUMN_A, COLUMN_H) | ends[3];

    // It is also safe beside a stable disc of its own. Shifts that wrap land only on the rim.
    let mut stable = own & row & column & diagonal & anti_diagonal;
    for _ in 0..rounds {
        let safe = |line: u64, step: u32| line | stable << step | stable >> step;
        let grown =
            own & safe(row, 1) & safe(column, 8) & safe(diagonal, 9) & safe(anti_diagonal, 7);
        if grown == stable {
            break;
        }
        stable = grown;
    }
    stable
}

#[inline(always)]
fn full_rows(mut filled: u64) -> u64 {
    for distance in [1, 2, 4] {
        filled &= filled >> distance;
    }
    (filled & COLUMN_A) * 0xff
}

#[inline(always)]
fn full_columns(mut filled: u64) -> u64 {
    for distance in [8, 16, 32] {
        filled &= filled.rotate_right(distance);
    }
    filled
}

/// Extends `squares` over their whole diagonals, which end in the given columns.
#[inline(always)]
fn spread(squares: u64, step: u32, last_up: u64, last_down: u64) -> u64 {
    let (mut up, mut down) = (squares, squares);
    let (mut may_rise, mut may_fall) = (!last_up, !last_down);
    for distance in [step, 2 * step, 4 * step] {
        up |= (up & may_rise) << distance;
        down |= (down & may_fall) >> distance;
        may_rise &= may_rise >> distance;
        may_fall &= may_fall << distance;
    }
    up | down
}
