//! The lines of the board, as masks.

/// Columns b to g: a disc outside them cannot be enclosed sideways or diagonally.
pub(super) const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
pub(super) const COLUMN_A: u64 = 0x0101_0101_0101_0101;
pub(super) const COLUMN_H: u64 = COLUMN_A << 7;
const SIDES: u64 = COLUMN_A | COLUMN_H;
const TOP_AND_BOTTOM: u64 = 0xff00_0000_0000_00ff;
const RIM: u64 = SIDES | TOP_AND_BOTTOM;

/// The squares seen from one square along its row, column, diagonal and anti-diagonal.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Rays {
    /// Towards higher bits: steps of 1, 8, 9 and 7.
    pub up: [u64; 4],
    /// Towards lower bits.
    pub down: [u64; 4],
}

pub(super) static RAYS: [Rays; 64] = {
    const STEPS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    let mut rays = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (square, line) = (index / 4, index % 4);
        let (across, along) = STEPS[line];
        rays[square].up[line] = ray(square, across, along);
        rays[square].down[line] = ray(square, -across, -along);
        index += 1;
    }
    rays
};

const fn ray(square: usize, across: i32, along: i32) -> u64 {
    let (mut column, mut row) = (square as i32 % 8 + across, square as i32 / 8 + along);
    let mut squares = 0;
    while matches!((column, row), (0..8, 0..8)) {
        squares |= 1 << (row * 8 + column);
        (column, row) = (column + across, row + along);
    }
    squares
}

/// The squares that touch one of `squares`.
#[inline(always)]
pub const fn neighbors(squares: u64) -> u64 {
    let sideways = (squares & !COLUMN_H) << 1 | (squares & !COLUMN_A) >> 1;
    let band = squares | sideways;
    sideways | band << 8 | band >> 8
}

/// The squares at which a row, a column, a diagonal and an anti-diagonal end: on the rim, or beside
/// one of the `holes`. Shifts that wrap land only on the rim.
#[inline(always)]
pub const fn line_ends(holes: u64) -> [u64; 4] {
    [
        SIDES | holes << 1 | holes >> 1,
        TOP_AND_BOTTOM | holes << 8 | holes >> 8,
        RIM | holes << 9 | holes >> 9,
        RIM | holes << 7 | holes >> 7,
    ]
}
