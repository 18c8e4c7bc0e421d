//! Turns lines into passages. A board, or a comment in brackets, may take several lines.

use std::{collections::VecDeque, io::Read, mem, ops::Index};

use reversi_core::Game;

use super::{
    cells, links, logistello, numbered_grid,
    passage::{Passage, Role},
    splitting::{self, is_play},
    tokens::{self, Kind},
};
use crate::records::{
    error::{ReadError, ReadFault},
    model::Record,
    pgn, properties,
    text::Source,
};

/// How far below its line a comment in brackets, or a numbered grid, may end.
const NEAR: usize = 1 << 12;
/// How many such comments may follow each other: one for each move of a game.
const MOST_JOINS: usize = 64;

/// What is kept from one record to the next.
#[derive(Default)]
pub struct Ahead {
    /// The passages that belong to no record yet.
    pub passages: VecDeque<Passage>,
    /// The next line that is not blank: its number, its plain text, and how it was typed.
    line: Option<(usize, String, String)>,
    gap: usize,
    /// Whether the first moves were in brackets, which then hold games and not comments.
    has_bracketed_games: Option<bool>,
    /// Whether the boards have a score in place of the side to move.
    pub has_bare_scores: Option<bool>,
}

pub struct Lines<'a, R> {
    pub ahead: &'a mut Ahead,
    pub source: &'a mut Source<R>,
}

impl<R> Index<usize> for Lines<'_, R> {
    type Output = Passage;

    fn index(&self, index: usize) -> &Passage {
        &self.ahead.passages[index]
    }
}

/// A line without its quotation marks, as in a mail.
pub fn plain(typed: &str) -> String {
    tokens::normalise(typed).trim_start_matches(['>', ' ', '\t']).trim().into()
}

impl<R: Read> Lines<'_, R> {
    /// The first passage from `start` on with a wanted role. It is read together with the next.
    pub fn find(&mut self, start: usize, is_wanted: fn(Role) -> bool) -> Option<usize> {
        let found = (start..).find(|&index| {
            while self.ahead.passages.len() <= index + 1 && self.read_line().is_some() {}
            index >= self.ahead.passages.len() || is_wanted(self.role(index))
        });
        found.filter(|&index| index < self.ahead.passages.len())
    }

    /// Above a board, "Best move: f6" is a caption and not a game.
    pub fn role(&self, index: usize) -> Role {
        let (passage, next) = (&self[index], self.ahead.passages.get(index + 1));
        let is_caption = next.is_some_and(|next| next.start.is_some())
            && passage.start.is_none()
            && !passage.label.is_empty()
            && tokens::squares(&passage.text) == 1;
        if is_caption { Role::Words } else { passage.role }
    }

    /// The next line that is not blank or a rule.
    pub fn peek(&mut self) -> Option<&str> {
        while self.ahead.line.is_none() {
            let (number, typed) = (self.source.line(), self.source.read_line()?);
            let is_title = |it: &Passage| it.role == Role::Words && it.line + 1 == number;
            match plain(&typed) {
                text if !cells::is_rule(&text) => self.ahead.line = Some((number, text, typed)),
                text if !text.is_empty() && self.ahead.passages.back().is_some_and(is_title) => {}
                _ => self.ahead.gap += 1,
            }
        }
        self.ahead.line.as_ref().map(|(_, text, _)| &**text)
    }

    pub fn next_if(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<(usize, String)> {
        self.peek().filter(|text| is_wanted(text))?;
        self.ahead.gap = 0;
        self.ahead.line.take().map(|(number, text, _)| (number, text))
    }

    fn read_line(&mut self) -> Option<()> {
        self.peek()?;
        let (line, text, typed) = self.ahead.line.take()?;
        let (gap, count) = (mem::take(&mut self.ahead.gap), self.ahead.passages.len());
        let record = match self.read_numbered_grid(&text) {
            _ if text.starts_with(['#', '%']) => None,
            None if properties::is_within(&text) || pgn::starts_with_tag(&text) => {
                Some(Err(ReadFault::other_format(&text)))
            }
            grid => grid.or_else(|| logistello::read(&text)),
        };
        match record {
            Some(record) => self.add_record(line, record.map_err(|it| it.on_line(line)), "", ""),
            None => links::as_boards(&text).iter().for_each(|piece| self.add_text(line, piece)),
        }
        if let Some(first) = self.ahead.passages.get_mut(count) {
            first.gap = Some(gap);
            // A title keeps its full-width letters.
            if first.role == Role::Words && first.text == text && !typed.is_ascii() {
                first.text = typed;
            }
        }
        Some(())
    }

    fn add_text(&mut self, line: usize, text: &str) {
        if let Some((label, board)) = cells::find_board(text)
            && (cells::is_whole_row(&board)
                || self.source.ahead(NEAR).lines().next().is_some_and(cells::starts_with_cells))
        {
            let has_moves = is_play(label);
            self.add_passages(line, if has_moves { splitting::split(label) } else { Vec::new() });
            return self.add_board(line, if has_moves { "" } else { label }, &board);
        }
        let (mut text, mut passages) = (text.to_owned(), splitting::split(text));
        for _ in 0..MOST_JOINS {
            let mut items = passages.iter().flat_map(|passage| &passage.items);
            let open = items.find(|(kind, text)| *kind == Kind::Brackets && text.len() == 1);
            let Some(more) = open.and_then(|(_, it)| self.lines_to(tokens::closer(it))) else {
                break;
            };
            text += &more;
            passages = splitting::split(&text);
        }
        let may_hold_game =
            self.ahead.has_bracketed_games != Some(false) && passages[0].role == Role::Words;
        let bare =
            may_hold_game.then(|| splitting::split(text.replace(['(', ')', '[', ']'], " ").trim()));
        let is_game = |it: &Passage| {
            it.role == Role::Moves && tokens::squares(&it.text) > 1 && it.can_continue(&Game::new())
        };
        if let Some(bare) = bare.filter(|it| is_game(&it[0])) {
            (passages, self.ahead.has_bracketed_games) = (bare, Some(true));
        }
        self.add_passages(line, passages);
    }

    fn add_passages(&mut self, line: usize, passages: Vec<Passage>) {
        for mut passage in passages {
            // A move's number may stand alone on the line above it.
            let number =
                self.ahead.passages.back().filter(|it| it.items.is_empty() && it.start.is_none());
            passage.number = passage.number.or(number.and_then(|it| it.number));
            if passage.role == Role::Moves {
                self.ahead.has_bracketed_games.get_or_insert(false);
            }
            self.ahead.passages.push_back(Passage { line, ..passage });
        }
    }

    /// Adds a record, with the words before it and the moves and words after it.
    pub fn add_record(
        &mut self,
        line: usize,
        record: Result<Record, ReadError>,
        label: &str,
        rest: &str,
    ) {
        let is_mark = |symbol: char| !symbol.is_alphanumeric();
        let label =
            if label.contains(char::is_alphabetic) { label.trim_matches(is_mark) } else { "" };
        let (start, label, role) = (Some(record.into()), label.into(), Role::Moves);
        self.ahead.passages.push_back(Passage { line, start, label, role, ..Passage::default() });
        let (count, rest) = (self.ahead.passages.len(), splitting::split(rest.trim()));
        self.add_passages(line, rest);
        if self[count].role != Role::Mention {
            let items = self.ahead.passages.remove(count).unwrap_or_default().items;
            self.ahead.passages[count - 1].items = items;
        }
    }

    /// Takes the lines up to the next `bracket`, if it is near.
    fn lines_to(&mut self, bracket: u8) -> Option<String> {
        let ahead = self.source.ahead(NEAR).bytes().take(NEAR);
        let length = ahead.clone().position(|byte| byte == bracket && self.ahead.line.is_none())?;
        let count = 1 + ahead.take(length).filter(|&byte| byte == b'\n').count();
        let lines = (0..count).map_while(|_| self.source.read_line());
        Some(lines.map(|line| format!("\n{}", plain(&line))).collect())
    }

    fn read_numbered_grid(&mut self, first: &str) -> Option<Result<Record, ReadFault>> {
        let (mut cells, mut lines) = (numbered_grid::read_row(first, 1)?.to_vec(), 0);
        let below = self.source.ahead(NEAR).lines().inspect(|_| lines += 1).map(plain);
        let rows = below.take(32).filter(|line| !cells::is_rule(line)).take(7).zip(2..);
        cells.extend(
            rows.map_while(|(row, number)| numbered_grid::read_row(&row, number)).flatten(),
        );
        let record = numbered_grid::read(&cells).filter(|_| cells.len() == 64)?;
        (0..lines).for_each(|_| _ = self.source.read_line());
        Some(record)
    }
}
