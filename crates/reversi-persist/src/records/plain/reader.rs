//! Groups lines into records.

use std::{collections::VecDeque, io::Read, iter};

use reversi_core::Game;

use super::{
    board::{self, Row},
    fields::{self, Field},
    line::{self, Kind, Line},
    lookahead::Lookahead,
    moves, numbered_grid, obf, turn,
};
use crate::records::{
    error::{ReadError, ReadFault},
    model::{Record, Tag},
    properties,
    text::Source,
};

/// The most fields that are read below a game. No app writes this many.
const MOST_FIELDS: usize = 16;

#[derive(Default)]
pub struct Reader {
    ahead: VecDeque<Line>,
    /// Whether the first record had a title. If it had none, words further down are a mistake.
    titled: Option<bool>,
}

impl Reader {
    pub fn read(&mut self, source: &mut Source<impl Read>) -> Option<Result<Record, ReadError>> {
        let mut lines = Lookahead { ahead: &mut self.ahead, source };
        let titles = Vec::from_iter(iter::from_fn(|| lines.next_title(self.titled != Some(false))));
        self.titled.get_or_insert(!titles.is_empty());
        let record = lines.read_record(&titles)?;
        Some(record.map(|(mut record, label)| {
            let below = lines.read_fields(&mut record, !titles.is_empty());
            let texts = titles.iter().map(|title| title.text.as_str()).chain(label.as_deref());
            fields::describe(&mut record, texts.chain(below.iter().map(|line| line.text.as_str())));
            record
        }))
    }
}

fn not_a_record(line: &Line) -> ReadError {
    let fault = match properties::is_within(&line.text) {
        true => ReadFault::other_format(&line.text),
        false => ReadFault::expected("moves or a board", &line.text),
    };
    fault.on_line(line.number)
}

impl<R: Read> Lookahead<'_, R> {
    /// Takes the next title. Unless titles are `expected`, only words that introduce a record
    /// count.
    fn next_title(&mut self, expected: bool) -> Option<Line> {
        // Above a board, "Best move: f6" is a caption and not a game.
        let is_caption = self.peek(0).is_some_and(Line::is_labelled_square)
            && self.peek(1).is_some_and(|next| next.kind == Kind::Cells);
        self.next_if(|line| {
            let introduces = || line.body.ends_with(':') || turn::stated(&line.body).is_some();
            let is_words = line.kind == Kind::Prose || line.is_remark() || is_caption;
            is_words && (expected || introduces()) || turn::is_about_last_move(&line.body)
        })
    }

    /// The next record, with its label.
    fn read_record(
        &mut self,
        titles: &[Line],
    ) -> Option<Result<(Record, Option<String>), ReadError>> {
        if let Some(record) = self.read_numbered_grid() {
            return Some(record.map(|record| (record, None)));
        }
        let Some(first) = self.next_if(|_| true) else {
            return titles.first().map(not_a_record).map(Err);
        };
        let record = match first.kind {
            Kind::Cells => self.read_board(&first, titles),
            Kind::Moves if !properties::is_within(&first.body) => {
                match moves::read_signed(&first.body) {
                    Some(record) => record.map_err(|fault| fault.on_line(first.number)),
                    None => self.read_game(Game::new(), &first).and_then(|record| {
                        // Moves in brackets are a comment only beside other moves.
                        let is_empty = record.game.last().is_none()
                            && first.body.contains(char::is_alphabetic);
                        if is_empty { Err(not_a_record(&first)) } else { Ok(record) }
                    }),
                }
            }
            _ => Err(not_a_record(&first)),
        };
        Some(record.map(|record| (record, first.label)))
    }

    fn read_numbered_grid(&mut self) -> Option<Result<Record, ReadError>> {
        let mut cells = Vec::new();
        for row in 0..8 {
            cells.extend(numbered_grid::read_row(&self.peek(row)?.text, row + 1)?);
        }
        let (record, line) = (numbered_grid::read(&cells)?, self.ahead[0].number);
        self.skip(8);
        Some(record.map_err(|fault| fault.on_line(line)))
    }

    fn read_board(&mut self, first: &Line, titles: &[Line]) -> Result<Record, ReadError> {
        let mut rows = vec![Row::new(first)];
        let mut number = first.number;
        let is_row = |line: &Line| line.kind == Kind::Cells && !Row::new(line).is_whole_board();
        while rows.len() < rows[0].board_height()
            && let Some(line) = self.next_if(is_row)
        {
            number = line.number;
            rows.push(Row::new(&line));
        }
        let mut rest: String = rows.iter().map(|row| row.rest.trim()).collect();
        let above =
            || titles.iter().map(|title| title.body.as_str()).chain(first.label.as_deref()).rev();
        let (mut turn, mut implied) =
            (above().find_map(turn::stated), above().find_map(turn::implied));
        let mut is_settled = turn.is_some() || rows.iter().any(Row::states_turn);
        while let Some(footer) = self.next_if(|line| {
            turn::is_about_last_move(&line.body) || !is_settled && is_footer(&line.body)
        }) {
            let (words, tail) = footer.body.split_once(';').unwrap_or((&footer.body, ""));
            (turn, implied) = (turn.or(turn::stated(words)), turn::implied(words).or(implied));
            is_settled |= !turn::is_about_last_move(words);
            number = footer.number;
            rest.push_str(tail.trim());
            if words.contains(char::is_numeric) {
                self.source.pass_over_text();
            }
        }
        if rows.iter().any(|row| row.has_remark) {
            self.source.pass_over_text();
        }
        let start = board::assemble(&rows, turn.or(implied))?;
        if obf::is_score_list(&rest) {
            let mut record = Record::from(start);
            obf::read_scores(&mut record, &rest).map_err(|fault| fault.on_line(number))?;
            return Ok(record);
        }
        let moves = Line { number, label: None, body: rest, ..first.clone() };
        self.read_game(Game::from_position(start), &moves)
    }

    /// The lines under a game that an app wrote about it. Other fields are the next game's.
    fn read_fields(&mut self, record: &mut Record, has_title: bool) -> Vec<Line> {
        if let Some(line) = self.next_if(|line| fields::players(&line.text).is_some()) {
            let players = fields::players(&line.text).into_iter().flatten();
            [Tag::Black, Tag::White]
                .into_iter()
                .zip(players)
                .for_each(|(tag, name)| record.set_tag(tag, name));
        }
        let field_at = |index| Some(fields::split(&self.peek(index)?.text)?.0);
        let found = Vec::from_iter((0..MOST_FIELDS).map_while(field_at));
        let has_score = found.iter().any(|field| matches!(field, Field::Score(_)));
        let is_last = !has_title
            && !found.is_empty()
            && self.peek(found.len()).is_none()
            && self.ahead.iter().all(|line| line.kind == Kind::Prose);
        if !has_score && !is_last {
            return Vec::new();
        }
        let mut lines = Vec::from_iter(self.ahead.drain(..found.len()));
        // Notes come last, and may have several lines.
        let has_notes = lines
            .last()
            .and_then(|line| fields::split(&line.text))
            .is_some_and(|(field, value)| field == Field::Tag(Tag::Comment) && !value.is_empty());
        lines.extend(iter::from_fn(|| self.next_if(|line| has_notes && line.kind == Kind::Prose)));
        lines
    }
}

/// Whether a line under a board says whose move it is, or that it is nobody's.
fn is_footer(text: &str) -> bool {
    let words = text.split(';').next().unwrap_or_default().trim().to_lowercase();
    line::is_free_of_moves(&words)
        && (turn::stated(&words).is_some() || words.starts_with("game over"))
}
