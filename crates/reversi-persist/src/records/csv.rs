//! CSV with a game or a board in each row, as in eOthello's data set.

use std::io::Read;

use csv::{ReaderBuilder, StringRecord};
use reversi_core::{Color, Outcome, Square};

use super::{
    error::{ReadError, ReadFault},
    format::Format,
    model::{OtherTag, Record, StatedResult},
    plain::{self, Shape},
    reader::RecordReader,
    text::{FENCE, Source},
};

const SEPARATORS: [u8; 6] = *b",;\t|: ";
/// The names that the column of moves may have. The first is eOthello's own; the others can also
/// occur in ordinary text.
const MOVE_COLUMNS: [&str; 3] = ["game_moves", "moves", "transcript"];
const BOARD_COLUMNS: [&str; 4] = ["obf", "board", "position", "fen"];
const SIDE_COLUMNS: [&str; 9] =
    ["side", "turn", "to_move", "side_to_move", "stm", "next", "player", "color", "colour"];

fn builder(separator: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    builder
}

/// The columns that hold a row's board and its moves. "Moves" may be only their count, and "board"
/// the number of a table, so the cells decide.
fn columns(header: &StringRecord, row: &StringRecord) -> (Option<usize>, Option<usize>) {
    let named = |name: &&str| header.iter().position(|it| snake_case(it) == *name);
    let cell = |column: usize| row.get(column).unwrap_or_default();
    let is_board = |&column: &usize| {
        plain::starts_with_board(cell(column)) || cell(column).matches('/').count() == 7
    };
    let board = BOARD_COLUMNS.iter().filter_map(named).chain(0..header.len()).find(is_board);
    let has_letters =
        |&column: &usize| cell(column).contains(char::is_alphabetic) && Some(column) != board;
    (board, MOVE_COLUMNS.iter().filter_map(named).find(has_letters))
}

fn snake_case(words: &str) -> String {
    words.trim().to_ascii_lowercase().replace([' ', '-'], "_")
}

/// The separator, if `text` starts with the header of such a table.
pub fn separator(text: &str) -> Option<u8> {
    let line = text.lines().next()?.to_ascii_lowercase();
    MOVE_COLUMNS.iter().chain(&BOARD_COLUMNS).find(|name| line.contains(*name))?;
    // Colons and spaces also occur in labels, so they separate only eOthello's columns.
    let is_eothello = line.contains(MOVE_COLUMNS[0]);
    let candidates = if is_eothello { &SEPARATORS[..] } else { &SEPARATORS[..4] };
    candidates.iter().copied().filter(|&byte| line.contains(char::from(byte))).find(|&byte| {
        let mut rows = builder(byte).from_reader(text.as_bytes()).into_records().flatten();
        let (Some(header), row) = (rows.next(), rows.find(is_filled)) else { return false };
        let has = |names: &[&str]| header.iter().any(|it| names.contains(&snake_case(it).as_str()));
        let holds = |row: StringRecord| {
            let ((board, moves), next) = (columns(&header, &row), rows.next());
            let has_stray_move =
                moves.is_none() && row.iter().any(|it| it.parse::<Square>().is_ok());
            let is_game = !has_stray_move && next.as_ref().is_none_or(|next| !goes_on(&row, next));
            // A faulty first board must be reported, and not taken for a title.
            let has_board = board.or_else(|| columns(&header, &next?).0).is_some();
            row.len() == header.len()
                && (has(&MOVE_COLUMNS) && is_game || has(&BOARD_COLUMNS) && has_board)
        };
        has(&MOVE_COLUMNS[..1]) || row.is_some_and(holds)
    })
}

/// Whether the `next` row continues a row's game, which makes their table plain text. A cell that is
/// only a number does not show that, because games are numbered too.
fn goes_on(row: &StringRecord, next: &StringRecord) -> bool {
    let [row, next] = [row, next].map(|row| {
        Vec::from_iter(row.iter().filter(|cell| cell.trim().parse::<u64>().is_err())).join("\t")
    });
    let length = |text: &str| read_cell(text).map_or(0, |record| record.game.placements().len());
    (1..length(&format!("{row}\n{next}"))).contains(&length(&row))
}

/// Whether a row is more than empty cells, a fence or the rule of a Markdown table.
fn is_filled(row: &StringRecord) -> bool {
    row.as_slice().contains(char::is_alphanumeric) && !row.as_slice().starts_with(FENCE)
}

pub struct Reader<R> {
    rows: csv::Reader<Source<R>>,
    separator: char,
    header: StringRecord,
}

impl<R: Read> Reader<R> {
    /// `source` must be at the header row.
    pub fn new(source: Source<R>, separator: u8) -> Self {
        let mut rows = builder(separator).from_reader(source);
        let mut header = rows.records().next().and_then(Result::ok).unwrap_or_default();
        header.trim();
        Self { rows, separator: separator.into(), header }
    }

    pub fn source(&self) -> &Source<R> {
        self.rows.get_ref()
    }

    pub fn read(&mut self) -> Option<Result<Record, ReadError>> {
        self.rows.get_mut().begin_record();
        let is_game =
            |row: &StringRecord| is_filled(row) && row.iter().map(str::trim).ne(&self.header);
        let row = self.rows.records().flatten().find(is_game);
        let source = self.rows.get_mut();
        if let Some(failure) = source.take_failure() {
            return Some(Err(failure));
        }
        let (mut row, last_line) = (row?, source.last_line_read());
        let line = last_line.saturating_sub(row.as_slice().trim_end().matches('\n').count());
        row.trim();
        Some(self.read_row(&row).map_err(|fault| fault.on_line(line)))
    }

    /// Whether a cell has lines that are rows of their own, as it does after a stray quote.
    fn swallows_rows(&self, cell: &str) -> bool {
        cell.lines().skip(1).any(|line| {
            let row = StringRecord::from_iter(line.split(self.separator));
            let (board, moves) = columns(&self.header, &row);
            let has_play =
                board.is_some() || moves.is_some_and(|it| plain::shape(&row[it]) == Shape::Moves);
            has_play && row.len() > 1
        })
    }

    fn read_row(&self, row: &StringRecord) -> Result<Record, ReadFault> {
        if row.iter().any(|cell| self.swallows_rows(cell)) {
            let cause =
                "a quote on this line is never closed, so the rows below it are taken for one cell";
            return Err(ReadFault::Malformed(cause.into()));
        }
        let name = |column: usize| self.header.get(column).unwrap_or_default();
        let (board, moves) = columns(&self.header, row);
        // The moves may go on in cells that have no name.
        let end = moves.map(|first| {
            (first + 1..row.len()).find(|&it| !name(it).is_empty()).unwrap_or(row.len())
        });
        let moves = moves.unwrap_or(0)..end.unwrap_or(0);
        let is_side = |&it: &usize| {
            SIDE_COLUMNS.contains(&snake_case(name(it)).as_str())
                && plain::stated_turn(&row[it]).is_some()
        };
        let side = board.and_then(|_| (0..row.len()).find(is_side));
        let mut cells =
            (self.header.len()..row.len()).filter(|it| !moves.contains(it)).map(|it| &row[it]);
        if let Some(extra) = cells.find(|cell| !cell.is_empty()) {
            return Err(ReadFault::expected("no more columns than the header has", extra));
        } else if board.is_none() && moves.is_empty() {
            return Err(ReadFault::Malformed("this row has no moves".into()));
        }
        let played = Vec::from_iter(moves.clone().map(|it| &row[it])).join(" ").replace('\n', " ");
        let side_text = side.and_then(|it| plain::stated_turn(&row[it])).map_or("", Color::name);
        let from_board = |it: usize| {
            read_cell(&format!("{} {side_text}; {played}", row[it].trim_end_matches(';')))
        };
        // The board may be where the moves lead, and not where they start.
        let (mut record, board) = match board.map(from_board) {
            Some(Ok(record)) => (record, board),
            Some(Err(fault)) => (read_cell(&played).or(Err(fault))?, None),
            None => (read_cell(&played)?, None),
        };
        for (column, value) in row.iter().enumerate() {
            if !value.is_empty()
                && ![board, board.and(side)].contains(&Some(column))
                && !moves.contains(&column)
            {
                self.describe(&mut record, name(column), value, row, board.is_some());
            }
        }
        Ok(record)
    }

    fn describe(
        &self,
        record: &mut Record,
        name: &str,
        value: &str,
        row: &StringRecord,
        is_board: bool,
    ) {
        let score = value
            .parse()
            .ok()
            .filter(|it: &i32| it.abs_diff(0) <= 64 && name.eq_ignore_ascii_case("score"));
        // The winner may be given by name.
        let players = self.header.iter().zip(row).filter(|&(_, player)| player == value);
        let named = Vec::from_iter(players.filter_map(|(side, _)| plain::color_named(side)));
        match (plain::tag_named(name), read_result(name, value, &named)) {
            (Some(tag), _) if record.tag(tag).is_none() => record.set_tag(tag, value),
            (_, Some(result)) if record.result.is_none() => record.result = Some(result),
            _ if is_board
                && score.is_some()
                && record.game.last().is_none()
                && record.stated_score.is_none() =>
            {
                record.stated_score = score
            }
            _ => record.other_tags.push(OtherTag::new(Format::Csv, name, value)),
        }
    }
}

fn read_cell(text: &str) -> Result<Record, ReadFault> {
    let mut records = RecordReader::with_format(text.as_bytes(), Format::Transcript);
    match [records.next(), records.next()].map(|it| it.transpose().map_err(ReadError::into_fault)) {
        [Ok(Some(record)), Ok(None)] => Ok(record),
        [Err(fault), _] | [_, Err(fault)] => Err(fault),
        _ => Err(ReadFault::expected("one game or board", text)),
    }
}

/// `named` is the sides whose player has `text` as a name.
fn read_result(column: &str, text: &str, named: &[Color]) -> Option<StatedResult> {
    let number = plain::normalise(text).replace('−', "-").parse::<f32>();
    let outcome = match (snake_case(column).as_str(), number, named) {
        ("winner", Ok(1.0), _) => Outcome::Win(Color::Black),
        ("winner", Ok(-1.0), _) => Outcome::Win(Color::White),
        ("winner", Ok(0.0), _) => Outcome::Draw,
        ("winner", _, &[winner]) => Outcome::Win(winner),
        ("winner" | "result", ..) if matches!(snake_case(text).as_str(), "draw" | "tie") => {
            Outcome::Draw
        }
        ("winner" | "result", ..) => {
            // As a result, "W" may be a win.
            let side = plain::color_named(text)
                .filter(|_| text.len() > 1 || snake_case(column) == "winner");
            let winner = side.map(|it| StatedResult::Outcome(Outcome::Win(it)));
            return winner.or(StatedResult::from_score(text));
        }
        _ => return None,
    };
    Some(StatedResult::Outcome(outcome))
}
