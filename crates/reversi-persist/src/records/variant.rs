//! Small boards as files write them, and the variants that a format cannot hold.

use reversi_core::{Goal, Position, Shape};

use super::{error::WriteError, format::Format};

/// The 64 cells of a board string, for the cells of a board that is `width` squares wide.
pub fn padded(cells: &str, width: usize) -> String {
    let cells = Vec::from_iter(cells.chars());
    let rows = cells.chunks(width).map(|row| format!("{:H<8}", String::from_iter(row)));
    format!("{:H<64}", String::from_iter(rows))
}

/// The width and the height of the board, unless it has holes within it.
pub fn size_of_board(position: Position) -> Option<(usize, usize)> {
    Shape::of(position)?.size()
}

impl Format {
    /// Checks that this format can state the board and the goal of `start`.
    ///
    /// # Errors
    ///
    /// Fails with the name of what the format cannot hold.
    pub fn check_variant(self, start: Position) -> Result<(), WriteError> {
        let what = match (self, size_of_board(start)) {
            (Self::Sgf | Self::Wthor, _) if start.goal() == Goal::Fewest => "anti-Reversi",
            (Self::Ggf | Self::Sgf | Self::Wthor, None) => "a board with holes",
            (Self::Wthor, Some(size)) if size != (8, 8) => "a board smaller than 8x8",
            (Self::Ggf, Some((width, height))) if width != height => "a board that is not square",
            _ => return Ok(()),
        };
        Err(WriteError::CannotHold(self, what))
    }
}
