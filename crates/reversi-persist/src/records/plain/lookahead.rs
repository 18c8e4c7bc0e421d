//! The lines that are not blank, with lookahead.

use std::{collections::VecDeque, io::Read};

use super::{
    line::{Kind, Line},
    moves,
};
use crate::records::text::Source;

/// How far below its line a comment in brackets may end.
const COMMENT_BYTES: usize = 1 << 12;
/// How many such comments may follow each other: one for each move of a game.
const MOST_JOINS: usize = 64;

pub struct Lookahead<'a, R> {
    /// Lines that were looked at, and belong to no record yet.
    pub ahead: &'a mut VecDeque<Line>,
    pub source: &'a mut Source<R>,
}

impl<R: Read> Lookahead<'_, R> {
    pub fn peek(&mut self, skipped: usize) -> Option<&Line> {
        let mut gap = 0;
        while self.ahead.len() <= skipped {
            let line = self.read_line()?;
            match line.kind {
                Kind::Blank if line.is_comment() => self.source.pass_over_text(),
                Kind::Blank => gap += 1,
                _ => self.ahead.push_back(Line { gap: std::mem::take(&mut gap), ..line }),
            }
        }
        self.ahead.get(skipped)
    }

    pub fn next_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        if self.peek(0).is_some_and(wanted) { self.ahead.pop_front() } else { None }
    }

    /// Drops lines that were looked at.
    pub fn skip(&mut self, count: usize) {
        self.ahead.drain(..count);
    }

    /// A line, with those that its comments run on into.
    fn read_line(&mut self) -> Option<Line> {
        let mut line = Line::new(self.source.line(), self.source.read_line()?);
        let mut joins = 0..MOST_JOINS;
        while line.kind == Kind::Moves
            && joins.next().is_some()
            && let Some(bracket) = moves::awaited_bracket(&line.body)
            && let Some(count) = self.lines_to(bracket)
        {
            for next in std::iter::from_fn(|| self.source.read_line()).take(count) {
                line.body.extend(["\n", &super::to_half_width(&next)]);
            }
        }
        Some(line)
    }

    /// How many lines it takes to reach `bracket`, if it is near.
    fn lines_to(&mut self, bracket: char) -> Option<usize> {
        let ahead = self.source.ahead(COMMENT_BYTES);
        let near = (0..=COMMENT_BYTES).rev().find_map(|end| ahead.get(..end.min(ahead.len())))?;
        Some(1 + near[..near.find(bracket)?].matches('\n').count())
    }
}
