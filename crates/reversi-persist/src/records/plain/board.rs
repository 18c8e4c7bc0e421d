//! A board on one line or on eight.

use std::{io::Read, mem};

use reversi_core::{Color, ParsePositionError, Position, Square};

use super::{
    cells::{self, is_cell, is_cell_separator, to_ascii_cell, uncommented},
    lines::Lines,
    obf,
    passage::{Passage, Role},
    splitting::is_play,
    turn,
};
use crate::records::{
    error::{ReadError, ReadFault},
    model::Record,
};

/// A line with more cells than this is a whole board, and not a row.
const WIDEST_ROW: usize = 16;

impl<R: Read> Lines<'_, R> {
    /// Adds the board whose first row is `text`, with its other rows and the lines about its turn.
    pub fn add_board(&mut self, mut line: usize, label: &str, text: &str) {
        let mut rows = vec![Row::new(line, text)];
        let is_row = |it: &str| cells::starts_with_cells(it) && !Row::new(0, it).is_whole_board();
        while rows.len() < rows[0].board_height()
            && let Some((number, text)) = self.next_if(is_row)
        {
            line = number;
            rows.push(Row::new(line, &text));
        }
        let mut rest: String = rows.iter().map(|row| row.rest.trim()).collect();
        let is_title = |it: &&Passage| it.start.is_none() && it.is_pair();
        let titles = self.ahead.passages.iter().rev().take_while(is_title);
        let titles = titles.filter(|it| it.role != Role::Aside).map(|it| &*it.text);
        let mut above = std::iter::once(label).chain(titles);
        let mut implied = above.clone().find_map(turn::implied);
        let mut turn = above.find_map(turn::stated);
        let mut is_settled =
            turn.is_some() || rows.iter().any(|row| row.turn.is_some() || row.side.is_some());
        let mut has_remark = rows.iter().any(|row| row.has_remark);
        while let Some((number, footer)) =
            self.next_if(|it| turn::is_about_last_move(it) || !is_settled && turn::is_footer(it))
        {
            let (words, tail) = footer.split_once(';').unwrap_or((&footer, ""));
            (turn, implied) = (turn.or(turn::stated(words)), turn::implied(words).or(implied));
            is_settled |= !turn::is_about_last_move(words);
            has_remark |= words.contains(char::is_numeric);
            (line, rest) = (number, rest + tail.trim());
        }
        if has_remark {
            self.source.pass_over_text();
        }
        // Lists for training have black to move, and a score. Elsewhere a 0 could be a side.
        if let Some(score) = bare_score(text) {
            let is_sure = score != 0 || self.peek().and_then(bare_score).is_some_and(|it| it != 0);
            let known = &mut self.ahead.has_bare_scores;
            *known = known.or((is_settled || is_sure).then_some(!is_settled));
            implied = implied.or(known.filter(|&it| it).and(Some(Color::Black)));
        }
        let mut record = assemble(&rows, turn.or(implied)).map(Record::from);
        if cells::starts_with_board(&rest) {
            record = Err(ReadFault::expected("one board on a line", &rest).on_line(line));
        } else if let (Ok(scored), true) = (&mut record, obf::is_score_list(&rest)) {
            let read = obf::read_scores(scored, &mem::take(&mut rest));
            record = read.map_err(|fault| fault.on_line(line)).and(record);
        }
        self.add_record(line, record, label, &rest);
    }
}

fn bare_score(text: &str) -> Option<i32> {
    let score = text.get(64..)?.trim_start_matches(is_cell_separator).parse().ok();
    score.filter(|score| score % 2 == 0)
}

/// A line of cells, taken apart.
struct Row {
    line: usize,
    label: Option<usize>,
    cells: Vec<char>,
    /// The symbol after the cells, which should be the side to move.
    side: Option<char>,
    /// The side to move, as words after the cells state it.
    turn: Option<Color>,
    /// The moves or scores that follow.
    rest: String,
    /// Whether it has a comment, or words other than whose move it is.
    has_remark: bool,
}

impl Row {
    fn new(line: usize, whole: &str) -> Self {
        let text: String = uncommented(whole).chars().map(to_ascii_cell).collect();
        let (head, tail) = text.split_once(';').unwrap_or((&text, ""));
        let (label, head) = split_label(head);
        let words: Vec<_> = head.split(is_cell_separator).filter(|word| !word.is_empty()).collect();
        let (cell_words, others) = words.split_at(count_cell_words(&words, label.is_some()));
        let (cells, side) = split_side(cell_words, label);
        let all = others.join(" ");
        let taken = turn::phrase_length(others);
        let turn =
            turn::stated(&all).or(turn::implied(&all)).or(turn::stated(&others[..taken].join(" ")));
        let after = others[taken..].join(" ");
        // Beside a numbered row, programs print counts and clocks.
        let is_remark = label.is_some() && !is_play(&all)
            || turn::stated(&all).is_some() && !is_play(&after) && after.parse::<i32>().is_err();
        let has_remark =
            is_remark && turn.is_none() && all.len() > 1 || uncommented(whole) != whole.trim();
        let rest = if is_remark { tail.into() } else { format!("{after} {tail}") };
        Self { line, label, cells, side, turn, rest, has_remark }
    }

    fn is_whole_board(&self) -> bool {
        self.cells.len() > WIDEST_ROW
    }

    /// How many rows a board that starts with this one should have.
    fn board_height(&self) -> usize {
        if self.is_whole_board() { 1 } else { self.cells.len().max(8) }
    }
}

/// A row's number and what follows it. A whole board has no number.
fn split_label(text: &str) -> (Option<usize>, &str) {
    let text = text.trim_start_matches(is_cell_separator);
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let is_row = text.split(is_cell_separator).all(|word| word.len() <= WIDEST_ROW);
    match text[..text.len() - rest.len()].parse() {
        Ok(label @ 1..) if is_row => (Some(label), rest.trim_start_matches([':', ')'])),
        _ => (None, text),
    }
}

/// The cells, and the side to move if a symbol stands apart from them or is one too many.
fn split_side(words: &[&str], label: Option<usize>) -> (Vec<char>, Option<char>) {
    let symbols = words.concat();
    let without_label = label.and_then(|label| symbols.strip_suffix(&label.to_string()));
    let mut cells: Vec<_> = without_label.unwrap_or(&symbols).chars().collect();
    let stands_apart = matches!(words, [first, .., last] if first.len() > 1 && last.len() == 1);
    let has_side = stands_apart || matches!(cells.len(), 9 | 17 | 37 | 65 | 101);
    let side = cells.pop_if(|last| has_side && !matches!(last, '-' | '.' | '_'));
    (cells, side)
}

/// A word with a stray symbol among its cells still counts, so that the symbol is reported.
fn count_cell_words(words: &[&str], labelled: bool) -> usize {
    let mut seen = 0;
    let holds_cells = |word: &&&str| {
        let is_score = seen >= 64 && word.parse::<f32>().is_ok();
        let is_closing_label = labelled && word.parse::<usize>().is_ok_and(|label| label > 0);
        let (length, cells) = (word.chars().count(), word.chars().filter(|&s| is_cell(s)).count());
        seen += length;
        !is_score && !is_closing_label && (length == 1 || 2 * cells > length)
    };
    words.iter().take_while(holds_cells).count()
}

/// Joins one or more rows into a position. `turn` is what the lines around them state.
fn assemble(rows: &[Row], turn: Option<Color>) -> Result<Position, ReadError> {
    check_shape(rows)?;
    let cells: String = rows.iter().flat_map(|row| &row.cells).collect();
    let side = rows.iter().find_map(|row| row.side);
    let turn = rows.iter().find_map(|row| row.turn).or(turn);
    // A board that uses 0 for one colour often uses 1 for the other, so the 0 is reported first.
    let zero = cells.chars().position(|cell| cell == '0').and_then(Square::from_index);
    let parsed = match zero {
        Some(square) => Err(ParsePositionError::AmbiguousZero(square)),
        None => format!("{cells}{}", side.unwrap_or('X')).parse::<Position>(),
    };
    let row_of = |error| match error {
        ParsePositionError::AmbiguousZero(square) | ParsePositionError::UnknownCell(square, _) => {
            square.row().min(rows.len() - 1)
        }
        _ => rows.len() - 1,
    };
    let board =
        parsed.map_err(|error| ReadFault::Board(error).on_line(rows[row_of(error)].line))?;
    match (side, turn) {
        (Some(_), _) => Ok(board),
        (None, Some(turn)) => Ok(board.with_turn(turn)),
        (None, None) => turn::infer(board).map_err(|fault| fault.on_line(rows[0].line)),
    }
}

fn check_shape(rows: &[Row]) -> Result<(), ReadError> {
    let malformed = |row: &Row, text| Err(ReadFault::Malformed(text).on_line(row.line));
    let (first, width) = (&rows[0], rows[0].cells.len());
    let is_even = rows.iter().all(|row| row.cells.len() == width);
    let size = if rows.len() == 1 { width.isqrt() } else { width };
    if is_even && matches!(size, 4 | 6 | 10 | 12 | 14) && (rows.len() > 1 || size * size == width) {
        return Err(ReadFault::board_size(size).on_line(first.line));
    }
    if rows.len() == 1 {
        return match width {
            64 => Ok(()),
            _ => malformed(first, format!("the board has {width} squares, not 64")),
        };
    }
    for (row, number) in rows.iter().zip(1..) {
        let width = row.cells.len() + usize::from(row.side.is_some() && number < 8);
        if width != 8 {
            return malformed(row, format!("row {number} of the board has {width} squares, not 8"));
        }
        if let Some(label) = row.label.filter(|&label| label != number) {
            return malformed(row, format!("row {number} is numbered {label}: row 1 is on top"));
        }
    }
    match rows.len() {
        8 => Ok(()),
        height => malformed(first, format!("the board has {height} rows, not 8")),
    }
}
