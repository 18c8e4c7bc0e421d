//! The last move of a game needs only the number of discs that it flips. The rest of the board is
//! full, so that number can be looked up in a table, as in Delorme's Edax.

use super::geometry::{COLUMN_A, RAYS};
use crate::Square;

/// The number of flips in a full line of eight squares, indexed by the move's place in the line and
/// then by the mover's discs.
static FLIPS_IN_LINE: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, own) = (index / 256, (index % 256) as u32);
        let (above, below) = (own >> (place + 1), own & ((1 << place) - 1));
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        table[place][own as usize] = (up + down) as u8;
        index += 1;
    }
    table
};

static DIAGONALS: [[u64; 2]; 64] = {
    let mut diagonals = [[0; 2]; 64];
    let mut square = 0;
    while square < 64 {
        let rays = &RAYS[square];
        diagonals[square] = [rays.up[2] | rays.down[2], rays.up[3] | rays.down[3]];
        square += 1;
    }
    diagonals
};

/// How many discs `own` flips by playing `square`, the only empty one.
#[inline(always)]
pub fn count(own: u64, square: Square) -> u32 {
    // A multiplication gathers a line's bits in the top byte: diagonals by column, a column by row.
    const GATHER_COLUMN: u64 = 0x0102_0408_1020_4080;
    let top_byte = |bits: u64, gather: u64| (bits.wrapping_mul(gather) >> 56) as usize;
    let (column, row) = (square.column(), square.row());
    let [diagonal, anti_diagonal] = DIAGONALS[square.index()];
    let by_column = &FLIPS_IN_LINE[column];
    u32::from(by_column[usize::from((own >> (8 * row)) as u8)])
        + u32::from(by_column[top_byte(own & diagonal, COLUMN_A)])
        + u32::from(by_column[top_byte(own & anti_diagonal, COLUMN_A)])
        + u32::from(FLIPS_IN_LINE[row][top_byte(own >> column & COLUMN_A, GATHER_COLUMN)])
}
