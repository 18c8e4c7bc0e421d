//! The printed transcript: a board on which each square holds the number of its move.

use reversi_core::{Game, Position, Square};

use super::cells;
use crate::records::{error::ReadFault, model::Record};

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Empty,
    Disc,
    Move(usize),
}

/// The cells of row `number`, which may have that number on either side.
pub fn read_row(text: &str, number: usize) -> Option<[Cell; 8]> {
    // Only where something stands between the cells can one be left blank.
    let words =
        match ['|', '│', '\t', ',', ';'].into_iter().find(|&bar| text.matches(bar).count() >= 7) {
            Some(bar) => Vec::from_iter(text.split(bar).map(str::trim).take(11)),
            None => Vec::from_iter(text.split_whitespace().take(11)),
        };
    let is_margin = |word: &str| word.is_empty() || word.parse() == Ok(number);
    let cells = match words[..] {
        [left, ref cells @ .., right]
            if cells.len() == 8 && is_margin(left) && is_margin(right) =>
        {
            cells
        }
        [left, ref cells @ ..] if cells.len() == 8 && is_margin(left) => cells,
        ref cells => cells,
    };
    let cells = <[&str; 8]>::try_from(cells).ok()?.map(read_cell);
    cells.iter().all(Option::is_some).then(|| cells.map(|cell| cell.unwrap_or(Cell::Empty)))
}

fn read_cell(text: &str) -> Option<Cell> {
    let symbols = || text.chars().map(cells::to_ascii_cell);
    match text.parse() {
        Ok(number @ 1..100) => Some(Cell::Move(number)),
        _ if symbols().all(|symbol| "-._0".contains(symbol)) => Some(Cell::Empty),
        _ if symbols().count() <= 2
            && symbols().all(|it| cells::is_cell(it) || "()#".contains(it)) =>
        {
            Some(Cell::Disc)
        }
        _ => None,
    }
}

/// The game, or `None` if these are the cells of a board: it has no number, or one in its centre.
pub fn read(cells: &[Cell]) -> Option<Result<Record, ReadFault>> {
    let numbered = Square::ALL.into_iter().zip(cells).filter_map(|(square, cell)| match cell {
        Cell::Move(number) => Some((*number, square)),
        _ => None,
    });
    let mut moves = Vec::from_iter(numbered);
    let is_centre = |square| Position::START.color_at(square).is_some();
    if moves.is_empty() || moves.iter().any(|&(_, square)| is_centre(square)) {
        return None;
    }
    moves.sort_unstable_by_key(|&(number, _)| number);
    let stray = Square::ALL
        .into_iter()
        .zip(cells)
        .find(|&(it, cell)| *cell == Cell::Disc && !is_centre(it));
    Some(match stray {
        Some((square, _)) => {
            Err(ReadFault::Malformed(format!("{square} has a disc with no number")))
        }
        None => play(&moves),
    })
}

fn play(moves: &[(usize, Square)]) -> Result<Record, ReadFault> {
    for (due, &(number, _)) in (1..).zip(moves) {
        if number < due {
            return Err(ReadFault::Malformed(format!("two squares have the number {number}")));
        } else if number > due {
            return Err(ReadFault::Malformed(format!("no square has the number {due}")));
        }
    }
    let mut game = Game::new();
    for &(number, square) in moves {
        game.play(square)
            .map_err(|reason| ReadFault::IllegalMove(number, square.into(), reason))?;
    }
    Ok(game.into())
}
