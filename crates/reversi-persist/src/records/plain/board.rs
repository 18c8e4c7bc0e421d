//! A board on one line or on eight.

use std::{io::Read, iter, mem};

use reversi_core::{Color, Goal, ParsePositionError::*, Position, Shape, Square};

use super::{
    cells,
    lines::Lines,
    obf,
    passage::{Passage, Role},
    splitting::{is_play, split},
    turn,
};
use crate::records::{
    error::{ReadError, ReadFault},
    variant,
};

/// A line with more cells than this is a whole board, and not a row.
const WIDEST_ROW: usize = 16;

impl<R: Read> Lines<R> {
    /// Adds the board whose first row is `text`, with its other rows and the lines about its turn.
    pub fn add_board(&mut self, label: &str, text: &str) {
        let mut rows = vec![self.read_row(text, 1)];

        let width = rows[0].cells.len();
        let height = if width > WIDEST_ROW { 1 } else { width.max(8) };
        while rows.len() < height
            && let Some(text) = self.next_if(is_row)
        {
            rows.push(self.read_row(&text, rows.len() + 1));
        }
        let mut rest = String::from_iter(rows.iter().map(|row| row.rest.trim()));
        let titles = self.passages.iter().rev().take_while(|it| it.start.is_none() && it.is_pair());
        let titles = titles.filter(|it| it.role != Role::Aside).map(|it| &*it.text);
        let mut above = iter::once(label).chain(titles);
        let mut implied = above.clone().find_map(turn::implied);
        let own = rows.iter().find_map(|row| row.turns.first().copied());
        let mut turn = own.or_else(|| above.find_map(turn::stated));
        let (mut is_settled, mut size) = (turn.is_some(), None);
        let mut is_anti = rows.iter().any(|row| row.is_anti);
        while let Some(footer) =
            self.next_if(|it| turn::is_about_last_move(it) || !is_settled && turn::is_footer(it))
        {
            let (words, tail) = footer.split_once(';').unwrap_or((&footer, ""));
            (turn, implied) = (turn.or(turn::stated(words)), turn::implied(words).or(implied));
            is_settled |= !turn::is_about_last_move(words);
            is_anti |= words.split_whitespace().any(turn::is_anti);
            size = size.or(cells::words(words).find_map(|it| it.parse::<Shape>().ok()?.size()));
            if words.contains(char::is_numeric) {
                self.source.pass_over_text();
            }
            rest += tail.trim();
        }
        // Lists for training have black to move, and a score. Elsewhere a 0 could be a side.
        if let Some(score) = bare_score(text) {
            let next = self.below().next().and_then(|(line, _)| bare_score(&line));
            let is_known = is_settled || score != 0 || next.is_some_and(|it| it != 0);
            self.has_bare_scores = self.has_bare_scores.or(is_known.then_some(!is_settled));
            implied = implied.or((self.has_bare_scores == Some(true)).then_some(Color::Black));
        }
        let scores = if obf::is_score_list(&rest) { mem::take(&mut rest) } else { String::new() };
        let record = assemble(&rows, size, turn.or(implied)).and_then(|board| {
            let board = if is_anti { board.with_goal(Goal::Fewest) } else { board };
            let record = if cells::starts_with_board(&rest) {
                Err(ReadFault::expected("one board on a line", &rest))
            } else {
                obf::read_scores(board.into(), &scores)
            };
            record.map_err(|fault| fault.on_line(self.line))
        });
        let label = label.trim_matches(|symbol: char| !symbol.is_alphanumeric());
        let label = if label.contains(char::is_alphabetic) { label } else { "" };
        let mut rest = split(rest.trim());
        // What directly follows `BOARD;` is a transcript, whatever words come after it.
        let is_own = !rest[0].is_advice() || text.contains(';') && rest[0].label.is_empty();
        let items = if is_own { rest.remove(0).items } else { Vec::new() };
        self.add_record(record, Passage { label: label.into(), items, ..Passage::default() });
        self.add(rest);
    }

    fn read_row(&mut self, whole: &str, place: usize) -> Row {
        let text = if cells::is_drawing(whole) { whole } else { cells::uncommented(whole) };
        let (head, tail) = text.split_once(';').unwrap_or((text, ""));
        let (number, head) = cells::split_number(head);
        let (mut cells, after) = split_cells(head, number);
        let (goal, after): (Vec<_>, Vec<_>) =
            after.split(' ').partition(|word| turn::is_anti(word));
        let (is_anti, after) = (!goal.is_empty(), after.join(" "));
        // A side without words comes after all the cells, and may look like one too many of them.
        let is_last = place == 8 || cells.len() > WIDEST_ROW;
        let has_side = is_last && matches!(cells.len(), 9 | 65) && !matches!(&*after, "X" | "O");
        let side = cells.pop_if(|last| has_side && !matches!(last, '-' | '.' | '_'));
        let (turns, after) = turn::split_off(&format!("{} {after}", side.unwrap_or(' ')), is_last);
        // Beside a numbered row, programs print counts and clocks.
        let is_remark = number.is_some() && !is_play(&after);
        if is_remark && after.len() > 1 || text.len() < whole.trim().len() {
            self.source.pass_over_text();
        }
        let rest = if is_remark { tail.into() } else { format!("{after} {tail}") };
        Row { line: self.line, number, cells, turns, is_anti, rest }
    }
}

pub fn is_row(text: &str) -> bool {
    (cells::starts_with_cells(text) || cells::is_drawing(text)) && !cells::starts_with_board(text)
}

fn bare_score(text: &str) -> Option<i32> {
    let score = text.get(64..)?.trim_matches(cells::is_separator).parse().ok();
    score.filter(|score| score % 2 == 0)
}

/// A line of cells, taken apart.
struct Row {
    line: usize,
    number: Option<usize>,
    cells: Vec<char>,
    /// Each side that its words give the move.
    turns: Vec<Color>,
    is_anti: bool,
    /// The moves, scores or words that follow.
    rest: String,
}

/// The cells, which stand either each alone or in groups, and the words after them. A stray symbol
/// among them counts, so that it is reported.
fn split_cells(text: &str, number: Option<usize>) -> (Vec<char>, String) {
    let (mut words, length) = (cells::words(text).peekable(), |word: &str| word.chars().count());
    let mut cells = Vec::from_iter(words.next().unwrap_or_default().chars().map(cells::to_ascii));
    let is_spaced = cells.len() == 1;
    let holds_cells = |word: &&str| match length(word) {
        1 => is_spaced && word.parse().ok().is_none_or(|it| number != Some(it)),
        length => {
            !is_spaced && cells::count(word) >= (length - 1).max(4) && word.parse::<f32>().is_err()
        }
    };
    while let Some(word) = words.next_if(holds_cells) {
        cells.extend(word.chars().map(cells::to_ascii));
    }
    cells.pop_if(|last| number.is_some_and(|it| last.to_digit(10) == Some(it as u32)));
    (cells, Vec::from_iter(words).join(" "))
}

/// Joins one or more rows into a position. `size` is the width and height that are stated below them.
fn assemble(
    rows: &[Row],
    size: Option<(usize, usize)>,
    turn: Option<Color>,
) -> Result<Position, ReadError> {
    let width = check_shape(rows, size)?;
    if let Some(row) = rows.iter().find(|row| row.turns.iter().any(|&it| Some(it) != turn)) {
        let cause = "the side to move is given twice, once as black and once as white";
        return Err(ReadFault::Malformed(cause.into()).on_line(row.line));
    }
    let cells = variant::padded(&String::from_iter(rows.iter().flat_map(|row| &row.cells)), width);
    // A board that uses 0 for one colour often uses 1 for the other, so the 0 is reported first.
    let zero = cells.chars().position(|cell| cell == '0').and_then(Square::from_index);
    let parsed =
        zero.map_or_else(|| (cells + "X").parse::<Position>(), |at| Err(AmbiguousZero(at)));
    let board = parsed.map_err(|error| {
        let row = if let AmbiguousZero(at) | UnknownCell(at, _) = error { at.row() } else { 0 };
        ReadFault::Board(error).on_line(rows.get(row).unwrap_or(&rows[0]).line)
    })?;
    let stated = turn.map(|turn| Ok(board.with_turn(turn)));
    stated.unwrap_or_else(|| turn::infer(board).map_err(|fault| fault.on_line(rows[0].line)))
}

/// Returns the board's width. Too few rows or columns are more often a slip than a small board, so
/// that must be a square of an even side, or have its size `stated`.
fn check_shape(rows: &[Row], stated: Option<(usize, usize)>) -> Result<usize, ReadError> {
    let malformed = |row: &Row, text| Err(ReadFault::Malformed(text).on_line(row.line));
    let (first, length) = (&rows[0], rows[0].cells.len());
    let side = if rows.len() == 1 { length.isqrt() } else { rows.len() };
    let is_square = rows.iter().all(|row| row.cells.len() * rows.len() == side * side);
    let (width, height) = match side {
        10 | 12 | 14 if is_square => {
            return Err(ReadFault::board_size(side, side).on_line(first.line));
        }
        4 | 6 if is_square => (side, side),
        _ => stated.filter(|&it| it == (length, rows.len())).unwrap_or((8, 8)),
    };
    for (row, due) in rows.iter().zip(1..).filter(|_| rows.len() > 1) {
        let (length, number) = (row.cells.len(), row.number.unwrap_or(due));
        if length != width {
            return malformed(
                row,
                format!("row {due} of the board has {length} squares, not {width}"),
            );
        } else if number != due {
            return malformed(row, format!("row {due} is numbered {number}: row 1 is on top"));
        }
    }
    match rows.len() {
        1 if length == 64 => Ok(8),
        1 => malformed(first, format!("the board has {length} squares, not 64")),
        rows if rows == height => Ok(width),
        rows => malformed(first, format!("the board has {rows} rows, not 8")),
    }
}
