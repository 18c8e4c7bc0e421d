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
pub fn read_row(text: &str, number: usize) -> Option<Vec<Cell>> {
    (text.len() >= 7).then_some(())?;
    // Only where something stands between the cells can one be left blank.
    let words = match "|│\t,;".chars().find(|&bar| text.matches(bar).count() >= 7) {
        Some(bar) => Vec::from_iter(text.split(bar).map(str::trim).take(11)),
        None => Vec::from_iter(text.split_whitespace().take(11)),
    };
    let is_margin = |word: &&str| word.is_empty() || word.parse() == Ok(number);
    let (left, rest) = words.split_at(usize::from(words.len() > 8));
    let (cells, right) = rest.split_at_checked(8).filter(|_| words.len() <= 10)?;
    left.iter()
        .chain(right)
        .all(is_margin)
        .then(|| cells.iter().map(|it| read_cell(it)).collect())?
}

fn read_cell(text: &str) -> Option<Cell> {
    let symbols = text.chars().count();
    match text.parse() {
        Ok(number @ 1..100) => Some(Cell::Move(number)),
        _ if text.chars().all(|it| "-._0".contains(cells::to_ascii(it))) => Some(Cell::Empty),
        _ => (symbols <= 2 && cells::count(&text.replace(['(', ')', '#'], "X")) == symbols)
            .then_some(Cell::Disc),
    }
}

/// The game, or `None` if these are the cells of a board: it has no number, or one in its centre, or
/// it is seven squares wide and its rows are numbered.
pub fn read(cells: &[Cell]) -> Option<Result<Record, ReadFault>> {
    let is_move = |square: Square| matches!(cells[square.index()], Cell::Move(_));
    let count = Square::ALL.into_iter().filter(|&square| is_move(square)).count();
    let is_narrow = (0..8).all(|row| cells[8 * row] == Cell::Move(row + 1));
    let is_game = count > 0 && !is_narrow && !(!Position::START.empties()).iter().any(is_move);
    is_game.then(|| play(cells, count))
}

fn play(cells: &[Cell], count: usize) -> Result<Record, ReadFault> {
    let with = |cell| Position::START.empties().iter().filter(move |it| cells[it.index()] == cell);
    if let Some(square) = with(Cell::Disc).next() {
        return Err(ReadFault::Malformed(format!("{square} has a disc with no number")));
    }
    let mut game = Game::new();
    for number in 1..=count {
        let square = match Vec::from_iter(with(Cell::Move(number)))[..] {
            [square] => Ok(square),
            [] => Err(format!("no square has the number {number}")),
            _ => Err(format!("two squares have the number {number}")),
        };
        let square = square.map_err(ReadFault::Malformed)?;
        game.play(square).map_err(|why| ReadFault::IllegalMove(number, square.into(), why))?;
    }
    Ok(game.into())
}
