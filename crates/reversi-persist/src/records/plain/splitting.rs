//! Cuts a line into passages, each with at most one run of moves.

use std::{mem, ops::Range};

use reversi_core::Position;

use super::{
    fields,
    passage::{Passage, Role},
    tokens::{self, Kind, Kind::*, Token},
    turn,
};

/// This many squares with nothing between them may start another game in the middle of a line.
const TRANSCRIPT: usize = 3;
const LIST_MARKS: [&str; 8] = ["- ", "* ", "+ ", "・", "•", "·", "◆", "■"];

/// Whether a line has squares that must be moves.
pub fn is_play(text: &str) -> bool {
    split(text).iter().any(|passage| passage.role == Role::Moves)
}

/// The passages of a line, of which there is at least one.
pub fn split(text: &str) -> Vec<Passage> {
    let is_field = fields::is_known(text) || turn::is_about_last_move(text);
    let tokens = if is_field { vec![(Word, 0..text.len())] } else { tokens::read(text) };
    let mut line = Splitter { text, ..Splitter::default() };
    line.last.is_marked = LIST_MARKS.iter().any(|mark| text.starts_with(mark));
    _ = (0..tokens.len()).find(|&at| !line.add(tokens[at].clone(), &tokens[at + 1..]));
    let Splitter { mut done, mut last, words, number, start, .. } = line;
    last.items.extend(words.map(|words| (Word, text[words].into())));
    last.number = last.number.or(number.filter(|_| last.items.is_empty()));
    done.push(Passage { text: text[start..].into(), ..last });
    done
}

#[derive(Default)]
struct Splitter<'a> {
    text: &'a str,
    done: Vec<Passage>,
    /// The last passage, and where it starts and ends so far.
    last: Passage,
    start: usize,
    end: usize,
    /// What has been seen since the last move.
    words: Option<Range<usize>>,
    number: Option<usize>,
    before: Option<Kind>,
    is_run_open: bool,
    is_aside: bool,
}

impl Splitter<'_> {
    /// Returns whether the line goes on after this token, and is not a comment from there.
    fn add(&mut self, (kind, span): Token, ahead: &[Token]) -> bool {
        let (written, has_moved) = (&self.text[span.clone()], self.last.role != Role::Words);
        let Some(kind) = self.meaning(kind, written, ahead) else { return true };
        match kind {
            Moves => self.add_moves(span, ahead),
            Number => self.add_number(span),
            CommentMark if self.starts_comment(&span, ahead) => {
                self.add_words(span.end..self.text.len());
                self.last.role = if has_moved { self.last.role } else { Role::Aside };
                return false;
            }
            CommentMark if written != ";" => (self.is_aside, self.is_run_open) = (true, false),
            CommentMark | Side => {}
            Colon => self.is_run_open = false,
            Mark | Score | Brackets if self.words.is_none() => {
                self.last.items.push((kind, written.into()));
                (self.is_run_open, self.end) = (self.is_run_open && kind != Score, span.end);
            }
            // Brackets before a label are a part of it.
            _ if !has_moved && !mem::take(&mut self.last.items).is_empty() => {
                self.add_words(0..span.end)
            }
            _ => self.add_words(span),
        }
        self.before = Some(kind);
        true
    }

    /// What a token is where it stands, or `None` if it only separates there.
    fn meaning(&self, kind: Kind, written: &str, ahead: &[Token]) -> Option<Kind> {
        let (next, is_open) = (ahead.first().map(|it| it.0), self.is_run_open);
        let (has_moved, has_words) = (self.last.role != Role::Words, self.words.is_some());
        let is_alone = next.is_none() && !has_words && matches!(self.before, None | Some(Number));
        let is_side = || self.next_move(ahead) == Some(2) && turn::color(written).is_some();
        Some(match kind {
            Word | Code if is_side() => Side,
            Code if is_alone || is_open && (written.len() > 1 || next != Some(Word)) => Moves,
            Pass if is_open && matches!(next, Some(Moves | Number)) => Moves,
            Pass if written.starts_with('-') => return None,
            Pass if !has_words && !matches!(next, Some(Word | Colon)) => return None,
            Number if written.starts_with(['(', '[']) => self.before.map_or(Number, |_| Brackets),
            Number if !written.ends_with('.') && self.next_move(ahead).is_none() => Word,
            Score if tokens::score(written).is_none() || !has_moved && next.is_some() => Word,
            Colon if matches!(self.before, Some(Number | Side)) => return None,
            CommentMark if !has_moved && self.before.is_some() => return None,
            Mark if !is_open => return None,
            Code | Pass => Word,
            kind => kind,
        })
    }

    /// A comment has words, or no squares. A semicolon that ends a word may only be a stop.
    fn starts_comment(&self, mark: &Range<usize>, ahead: &[Token]) -> bool {
        let has = |kind| ahead.iter().take_while(|it| it.0 != CommentMark).any(|it| it.0 == kind);
        let (before, after) = self.text.split_at(mark.start);
        let goes_on = !after.starts_with("; ") || has(Number) || self.next_move(ahead).is_some();
        let is_stop = after.starts_with(';') && before.ends_with(|it| it != ' ') && goes_on;
        !is_stop && (has(Word) || !has(Moves))
    }

    /// The length of the next moves, if only numbers and colours come before them.
    fn next_move(&self, ahead: &[Token]) -> Option<usize> {
        let leads = |(kind, span): &&Token| match kind {
            Word | Code => turn::color(&self.text[span.clone()]).is_some(),
            _ => matches!(kind, Number | Side | Colon | Pass | CommentMark),
        };
        ahead.iter().take(6).find(|it| !leads(it)).filter(|it| it.0 == Moves).map(|it| it.1.len())
    }

    fn add_words(&mut self, span: Range<usize>) {
        let start = self.words.take().map_or(span.start, |words| words.start);
        (self.words, self.number, self.is_run_open) = (Some(start..span.end), None, false);
    }

    fn add_number(&mut self, span: Range<usize>) {
        let (written, has_moved) = (&self.text[span.clone()], self.last.role != Role::Words);
        let is_resumed = written.ends_with("..") || written.ends_with('…');
        let number = if is_resumed { Some(0) } else { tokens::numbers(written).last() };
        // In "Game 2: f5", the number belongs to the label.
        let label = written.split_once(':').map_or(written, |(label, _)| label.trim());
        let is_own = self.words.is_none() || has_moved || written.ends_with(['.', ')', ':']);
        if let Some(words) = self.words.as_mut().filter(|_| label != "1." && !has_moved) {
            words.end = span.start + label.len();
        }
        self.number = number.filter(|&it| is_own || it == 1);
        self.last.numbers += usize::from(is_own && has_moved != (number == Some(1)));
        self.is_run_open &= number != Some(1);
    }

    fn add_moves(&mut self, span: Range<usize>, ahead: &[Token]) {
        let (text, was_sure) = (self.text, self.last.role == Role::Moves);
        let written = &text[span.clone()];
        let squares = tokens::squares(written);
        let is_new = !self.is_run_open || squares >= TRANSCRIPT;
        if is_new && self.last.role != Role::Words {
            let is_marked = self.words.is_some() && self.before == Some(Colon);
            let last = mem::replace(&mut self.last, Passage { is_marked, ..Passage::default() });
            self.done.push(Passage { text: text[self.start..self.end].into(), ..last });
            (self.start, self.last.numbers) = (self.end, (self.number == Some(1)).into());
        }
        if is_new {
            let label = self.words.take().map_or("", |words| &text[words]);
            self.last.is_marked |= self.start == 0 && (self.number.is_some() || !label.is_empty());
            (self.last.label, self.last.number) = (label.into(), self.number);
            self.last.moves.start = span.start - self.start;
        }
        let is_sure = was_sure || !is_new || written.len() > 3 || self.stands_as_move(&span, ahead);
        self.last.role = match (self.is_aside, is_sure) {
            (true, _) => Role::Aside,
            (_, true) => Role::Moves,
            _ => Role::Mention,
        };
        self.last.moves.end = span.end - self.start;
        self.last.squares += squares;
        self.last.has_sides |= self.before == Some(Side);
        self.last.items.push((Moves, written.into()));
        (self.number, self.is_run_open, self.end) = (None, true, span.end);
    }

    /// Whether one square stands where a move would, and not in a phrase such as "table B2",
    /// "C4 openings" or "d3 was a mistake".
    fn stands_as_move(&self, span: &Range<usize>, ahead: &[Token]) -> bool {
        let written = &self.text[span.clone()];
        let is_lower_case = written.starts_with(char::is_lowercase);
        let opens = || written.parse().is_ok_and(|it| Position::START.legal_moves().contains(it));
        let is_word = |at| matches!(ahead.get(at), Some(&(Word | Code, _)));
        let has_words = || ahead.iter().any(|it| matches!(it.0, Word | Colon));
        match self.before {
            None if is_word(0) && &self.text[span.end..ahead[0].1.start] == " " => {
                is_lower_case && !is_word(1)
            }
            None => is_lower_case || opens() || !has_words(),
            Some(Number | Colon) if !self.last.label.is_empty() => is_lower_case || opens(),
            Some(before) => before == Side || self.last.label.is_empty(),
        }
    }
}
