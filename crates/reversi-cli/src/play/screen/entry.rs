//! Choosing a square from the keyboard: with the cursor, or by typing its name.

use crate::language::t;
use reversi_core::Square;

use super::action::Arrow;

pub struct Entry {
    pub cursor: Square,
    pub typed: String,
}

impl Entry {
    pub fn new() -> Self {
        Self { cursor: Square::D3, typed: String::new() }
    }

    pub fn step(&mut self, arrow: Arrow) {
        let (column, row) = (self.cursor.column(), self.cursor.row());
        let next = match arrow {
            Arrow::Left => Square::new(column.saturating_sub(1), row),
            Arrow::Right => Square::new(column + 1, row),
            Arrow::Up => Square::new(column, row.saturating_sub(1)),
            Arrow::Down => Square::new(column, row + 1),
        };
        self.cursor = next.unwrap_or(self.cursor);
        self.typed.clear();
    }

    /// Keeps the cursor on a board of this many columns and rows.
    pub fn confine(&mut self, columns: usize, rows: usize) {
        let within = |at: usize, count: usize| at.min(count.saturating_sub(1));
        let nearest =
            Square::new(within(self.cursor.column(), columns), within(self.cursor.row(), rows));
        self.cursor = nearest.unwrap_or(self.cursor);
    }

    /// A typo is kept too, so that Enter reports it instead of playing the cursor's square.
    pub fn type_symbol(&mut self, symbol: char) {
        if symbol.is_alphabetic() {
            self.typed.clear();
        }
        if self.typed.len() < 4 {
            self.typed.push(symbol.to_ascii_lowercase());
        }
        self.cursor = self.typed.parse().unwrap_or(self.cursor);
    }

    /// The square that Enter plays.
    pub fn take(&mut self) -> Result<Square, String> {
        match std::mem::take(&mut self.typed) {
            typed if typed.is_empty() => Ok(self.cursor),
            typed => typed.parse().map_err(|_| t!("ui-not-a-square", typed = format!("{typed:?}"))),
        }
    }
}
