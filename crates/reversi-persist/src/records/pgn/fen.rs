//! A custom start as Edax writes it: rows 8 to 1, with `p` for black and `P` for white.

use reversi_core::{Color, Position, Square};

use crate::records::{error::ReadFault, variant};

/// Reads that form, or a board string.
pub fn read(text: &str) -> Result<Position, ReadFault> {
    if !text.contains('/') {
        return text.parse().map_err(ReadFault::Board);
    }
    let mut fields = text.split_whitespace();
    let rows = fields.next().unwrap_or_default().rsplit('/');
    let rows: Option<Vec<_>> = rows.map(read_row).collect();
    match rows.filter(|rows| rows.iter().all(|row| row.len() == rows.len())) {
        Some(rows) if (4..=8).contains(&rows.len()) => {
            let cells = variant::padded(&rows.concat(), rows.len());
            (cells + fields.next().unwrap_or_default()).parse().map_err(ReadFault::Board)
        }
        Some(rows) => Err(ReadFault::board_size(rows.len(), rows.len())),
        None => Err(ReadFault::expected("8 rows of p, P and digits in FEN", text)),
    }
}

fn read_row(row: &str) -> Option<String> {
    let cells = |symbol: char| match symbol {
        'p' => Some("X".into()),
        'P' => Some("O".into()),
        _ => symbol.to_digit(10).map(|empties| "-".repeat(empties as usize)),
    };
    row.chars().map(cells).collect()
}

/// That form has no holes and no goal, so a variant is written as a board string.
pub fn write(position: Position) -> String {
    if position.is_variant() {
        return position.to_string();
    }
    let write_row = |row: &[Square]| -> String {
        let discs: Vec<_> = row.iter().map(|&square| position.color_at(square)).collect();
        let write_run = |run: &[Option<Color>]| match run[0] {
            Some(Color::Black) => "p".repeat(run.len()),
            Some(Color::White) => "P".repeat(run.len()),
            None => run.len().to_string(),
        };
        discs.chunk_by(PartialEq::eq).map(write_run).collect()
    };
    let rows: Vec<_> = Square::ALL.rchunks(8).map(write_row).collect();
    let turn = if position.turn() == Color::Black { 'b' } else { 'w' };
    format!("{} {turn} - - 0 1", rows.join("/"))
}
