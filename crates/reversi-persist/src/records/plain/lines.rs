//! Turns lines into passages. A board, or a comment in brackets, may take several lines.

use std::{collections::VecDeque, io::Read, mem, ops::Index};

use reversi_core::Goal;

use super::{
    board, cells,
    fields::Layout,
    links, logistello, numbered_grid,
    passage::{Passage, Role},
    splitting::{is_play, split},
    tokens::{self, Kind},
    turn,
};
use crate::records::{
    error::{ReadError, ReadFault},
    model::Record,
    pgn, properties,
    text::Source,
};

/// How far below its line a comment in brackets may end.
const NEAR: usize = 1 << 12;
/// How many lines may be joined or passed over at once: one for each move of a game.
const MOST_LINES: usize = 64;

pub struct Lines<R> {
    pub source: Source<R>,
    /// The passages that belong to no record yet.
    pub passages: VecDeque<Passage>,
    /// The number of the last line that was taken, and how many blank ones have followed it.
    pub line: usize,
    gap: usize,
    /// Whether the first moves were in brackets, which then hold games and not comments.
    has_bracketed_games: Option<bool>,
    /// Whether the boards have a score in place of the side to move.
    pub has_bare_scores: Option<bool>,
    /// The kinds of line above the first record.
    pub heading: Option<Vec<Layout>>,
    /// How the last record stood in a sentence.
    pub sentence: Option<[bool; 2]>,
}

impl<R> Index<usize> for Lines<R> {
    type Output = Passage;

    fn index(&self, index: usize) -> &Passage {
        &self.passages[index]
    }
}

/// A line without its quotation marks, as in a mail.
pub fn plain(typed: &str) -> String {
    tokens::normalise(typed).trim_start_matches(['>', ' ', '\t']).trim().into()
}

impl<R: Read> Lines<R> {
    pub fn new(source: Source<R>) -> Self {
        let (passages, has_bracketed_games, has_bare_scores, heading, sentence) =
            Default::default();
        Self {
            source,
            passages,
            line: 0,
            gap: 0,
            has_bracketed_games,
            has_bare_scores,
            heading,
            sentence,
        }
    }

    /// The first passage from `start` on whose role is at least this sure. It is read together with
    /// the next, since a board makes a caption of the line above it.
    pub fn find(&mut self, start: usize, role: Role) -> Option<usize> {
        let found = (start..).find(|&index| {
            while self.passages.len() <= index + 1 && self.read_line().is_some() {}
            self.passages.get(index).is_none_or(|passage| passage.role >= role)
        });
        found.filter(|&index| index < self.passages.len())
    }

    /// The next lines that are not blank or rules, each with its distance.
    pub fn below(&mut self) -> impl Iterator<Item = (String, usize)> {
        let lines = self.source.ahead(NEAR).lines().take(MOST_LINES).map(plain).zip(1..);
        lines.filter(|(text, _)| !cells::is_rule(text))
    }

    pub fn next_if(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
        let (_, distance) = self.below().next().filter(|(text, _)| is_wanted(text))?;
        self.line = self.source.line() + distance - 1;
        self.take(distance).last()
    }

    fn take(&mut self, count: usize) -> impl Iterator<Item = String> {
        (0..count).map_while(|_| self.source.read_line()).map(|typed| plain(&typed))
    }

    fn read_line(&mut self) -> Option<()> {
        self.line = self.source.line();
        let (typed, count) = (self.source.read_line()?, self.passages.len());
        let text = plain(&typed);
        if cells::is_rule(&text) {
            self.gap += 1;
            return Some(());
        }
        let record = match self.read_numbered_grid(&text) {
            _ if text.starts_with(['#', '%']) => None,
            None if properties::is_within(&text) || pgn::starts_with_tag(&text) => {
                Some(Err(ReadFault::other_format(&text)))
            }
            grid => grid.or_else(|| logistello::read(&text)),
        };
        match (record, links::as_boards(&text)) {
            (Some(record), _) => {
                self.add_record(record.map_err(|it| it.on_line(self.line)), Passage::default())
            }
            (_, boards) => {
                boards.as_ref().unwrap_or(&text).lines().for_each(|it| self.add_text(it))
            }
        }
        let first = &mut self.passages[count];
        first.gap = Some(mem::take(&mut self.gap));
        // A title keeps its full-width letters.
        if first.role == Role::Words && first.text == text && !typed.is_ascii() {
            first.text = typed;
        }
        Some(())
    }

    fn add_text(&mut self, text: &str) {
        if let Some((label, board)) = cells::find_board(text)
            && (cells::is_sure(board) || self.below().next().is_some_and(|it| board::is_row(&it.0)))
        {
            let has_moves = is_play(label);
            self.add(if has_moves { split(label) } else { Vec::new() });
            return self.add_board(if has_moves { "" } else { label }, board);
        }
        let (mut text, mut passages) = (text.trim().to_owned(), split(text.trim()));
        for _ in 0..MOST_LINES {
            let Some(more) = self.lines_that_close(&passages) else { break };
            text += &more;
            passages = split(&text);
        }
        if self.has_bracketed_games != Some(false) && passages[0].role == Role::Words {
            let bare = split(text.replace(['(', ')', '[', ']'], " ").trim());
            if bare[0].role == Role::Moves && bare[0].squares > 1 && bare[0].is_game() {
                (passages, self.has_bracketed_games) = (bare, Some(true));
            }
        }
        self.add(passages);
    }

    pub fn add(&mut self, passages: Vec<Passage>) {
        for passage in passages {
            if passage.role == Role::Moves {
                self.has_bracketed_games.get_or_insert(false);
            }
            // A move's number may stand alone on the line above it.
            let above = self.passages.back().filter(|it| it.items.is_empty());
            let number = passage.number.or(above.and_then(|it| it.number));
            self.passages.push_back(Passage { line: self.line, number, ..passage });
        }
    }

    /// Adds a record, with the label and the moves of `passage`.
    pub fn add_record(&mut self, record: Result<Record, ReadError>, passage: Passage) {
        // Above a board, "Best move: f6" is a caption and not a game.
        if let Some(caption) =
            self.passages.back_mut().filter(|it| it.gap.is_some() && it.is_advice())
        {
            caption.role = Role::Words;
        }
        self.add(vec![Passage { start: Some(record.into()), role: Role::Moves, ..passage }]);
    }

    /// Takes the lines up to the one that closes an open bracket, if it is near.
    fn lines_that_close(&mut self, passages: &[Passage]) -> Option<String> {
        let mut items = passages.iter().flat_map(|passage| &passage.items);
        let (_, open) = items.find(|(kind, text)| *kind == Kind::Brackets && text.len() == 1)?;
        let (ahead, closer) = (self.source.ahead(NEAR).bytes().take(NEAR), tokens::closer(open));
        let length = ahead.clone().position(|byte| byte == closer)?;
        let count = 1 + ahead.take(length).filter(|&byte| byte == b'\n').count();
        Some(self.take(count).map(|line| format!("\n{line}")).collect())
    }

    fn read_numbered_grid(&mut self, first: &str) -> Option<Result<Record, ReadFault>> {
        let (mut cells, mut height) = (numbered_grid::read_row(first, 1)?, 0);
        for ((row, distance), number) in self.below().zip(2..=8) {
            cells.extend(numbered_grid::read_row(&row, number)?);
            height = distance;
        }
        let record = (cells.len() == 64).then(|| numbered_grid::read(&cells))??;
        self.take(height).last()?;
        let is_anti = self.below().next().is_some_and(|(it, _)| {
            turn::is_footer(&it) && it.split_whitespace().any(turn::is_anti)
        });
        let goal = if is_anti { Goal::Fewest } else { Goal::Most };
        Some(record.map(|it| it.game.with_goal(goal).into()))
    }
}
