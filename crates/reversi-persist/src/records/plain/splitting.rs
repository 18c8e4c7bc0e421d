//! Cuts a line into passages, each with at most one run of moves.

use std::{mem, ops::Range};

use reversi_core::Position;

use super::{
    fields,
    passage::{Passage, Role, inside},
    tokens::{
        self,
        Kind::{self, *},
        squares,
    },
    turn,
};
use crate::records::{model::StatedResult, replay};

/// This many squares with nothing between them may start another game in the middle of a line.
const TRANSCRIPT: usize = 3;

/// Whether a line has squares that must be moves.
pub fn is_play(text: &str) -> bool {
    split(text).iter().any(|passage| passage.role == Role::Moves)
}

/// The passages of a line, of which there is at least one.
pub fn split(text: &str) -> Vec<Passage> {
    let tokens = tokens::read(text);
    let has_words = tokens
        .iter()
        .any(|(kind, _)| matches!(kind, Word | Colon) || *kind == Code && tokens.len() > 1);
    let mut line = Splitter { text, has_words, ..Splitter::default() };
    line.last.is_marked =
        ["- ", "* ", "+ ", "・", "•", "·", "◆", "■"].iter().any(|it| text.starts_with(it));
    if has_words && (fields::is_known(text) || turn::is_about_last_move(text)) {
        line.words = Some(0..text.len());
    } else {
        _ = (0..tokens.len()).find(|&at| !line.add(tokens[at].clone(), &tokens[at + 1..]));
    }
    let Splitter { mut done, mut last, words, number, start, .. } = line;
    last.items.extend(words.map(|words| (Word, text[words].into())));
    last.number = last.number.or(number.filter(|_| last.items.is_empty()));
    done.push(Passage { text: text[start..].into(), ..last });
    done
}

type Token = (Kind, Range<usize>);

#[derive(Default)]
struct Splitter<'a> {
    text: &'a str,
    has_words: bool,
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
            Number => {
                let is_resumed = written.ends_with("..") || written.ends_with('…');
                let digits =
                    written.rsplit(|it: char| !it.is_ascii_digit()).find(|it| !it.is_empty());
                let number =
                    if is_resumed { Some(0) } else { digits.and_then(|it| it.parse().ok()) };
                // In "Game 2: f5", the number belongs to the label.
                let label = written.split_once(':').map_or(written, |(label, _)| label.trim());
                let is_own = self.words.is_none()
                    || has_moved
                    || written.ends_with(['.', ')'])
                    || label != written;
                if let Some(words) = self.words.as_mut().filter(|_| label != "1." && !has_moved) {
                    words.end = span.start + label.len();
                }
                self.number = number.filter(|&it| is_own || it == 1);
                self.last.numbers += usize::from(is_own && has_moved != (number == Some(1)));
                self.is_run_open &= number != Some(1);
            }
            CommentMark if has_moved || self.before.is_none() => {
                let clause = || ahead.iter().map(|it| it.0).take_while(|&it| it != CommentMark);
                let is_prose = clause().any(|it| it == Word) || !clause().any(|it| it == Moves);
                let goes_on = self.next_move(ahead).is_some()
                    || clause().any(|it| it == Number)
                    || !self.text[span.end..].starts_with(' ');
                let is_stop =
                    written == ";" && goes_on && self.text[..span.start].ends_with(|it| it != ' ');
                if is_prose && !is_stop {
                    self.words =
                        Some(self.words.take().map_or(span.end, |it| it.start)..self.text.len());
                    self.last.role = if has_moved { self.last.role } else { Role::Aside };
                    return false;
                } else if written != ";" {
                    (self.is_aside, self.is_run_open) = (true, false);
                }
            }
            CommentMark => return true,
            Disc => {}
            Colon => self.is_run_open = false,
            Mark | Score | Brackets if self.words.is_none() => {
                let written =
                    if kind == Score { written.trim_matches(['(', ')']) } else { written };
                self.last.items.push((kind, written.into()));
                (self.is_run_open, self.end) = (self.is_run_open && kind != Score, span.end);
            }
            _ => {
                // Brackets before a label are a part of it.
                let has_brackets = !has_moved && !mem::take(&mut self.last.items).is_empty();
                let start = if has_brackets { 0 } else { span.start };
                let start = self.words.take().map_or(start, |words| words.start);
                (self.words, self.number, self.is_run_open) = (Some(start..span.end), None, false);
            }
        }
        self.before = Some(kind);
        true
    }

    /// What a token is where it stands, or `None` if it only separates there.
    fn meaning(&self, kind: Kind, written: &str, ahead: &[Token]) -> Option<Kind> {
        let (next, is_open) = (ahead.first().map(|it| it.0), self.is_run_open);
        let is_score = |text| StatedResult::from_score(text).is_some();
        let is_side = || self.next_move(ahead) == Some(2) && turn::color(written).is_some();
        let is_alone = next.is_none() && matches!(self.before, None | Some(Number));
        Some(match kind {
            Word | Code | Disc if is_side() => Disc,
            Code if is_open && (written.len() > 1 || next != Some(Word)) => Moves,
            Code if is_alone && self.words.is_none() => Moves,
            Pass if is_open && matches!(next, Some(Moves | Number)) => Moves,
            Pass if written.starts_with('-')
                || self.words.is_none() && !matches!(next, Some(Word | Colon)) =>
            {
                return None;
            }
            Brackets if self.before.is_none() && replay::is_number(inside(written)) => Number,
            Brackets if written.starts_with('(') && is_score(inside(written)) => Score,
            Number if !written.ends_with('.') && self.next_move(ahead).is_none() => Word,
            Score if !is_score(written) || self.last.role == Role::Words && next.is_some() => Word,
            Colon if matches!(self.before, Some(Number | Disc)) => return None,
            Mark if !is_open => return None,
            Code | Pass => Word,
            kind => kind,
        })
    }

    /// The length of the next moves, if only numbers and colours come before them.
    fn next_move(&self, ahead: &[Token]) -> Option<usize> {
        let leads = |(kind, span): &&Token| match kind {
            Word | Code => turn::color(&self.text[span.clone()]).is_some(),
            _ => matches!(kind, Number | Disc | Colon | Pass | CommentMark),
        };
        ahead.iter().take(6).find(|it| !leads(it)).filter(|it| it.0 == Moves).map(|it| it.1.len())
    }

    fn add_moves(&mut self, span: Range<usize>, ahead: &[Token]) {
        let (text, was_sure) = (self.text, self.last.role == Role::Moves);
        let written = &text[span.clone()];
        let is_new = !self.is_run_open || written.len() > 2 && squares(written) >= TRANSCRIPT;
        if is_new && self.last.role != Role::Words {
            let is_marked = self.words.is_some() && self.before == Some(Colon);
            let last = mem::replace(&mut self.last, Passage { is_marked, ..Passage::default() });
            self.done.push(Passage { text: text[self.start..self.end].into(), ..last });
            (self.start, self.last.numbers) = (self.end, (self.number == Some(1)).into());
        }
        if is_new {
            self.last.label = self.words.take().map_or("", |words| &text[words]).into();
            self.last.is_marked |=
                self.start == 0 && (self.number.is_some() || !self.last.label.is_empty());
            self.last.number = self.number;
        }
        let opens = || written.parse().is_ok_and(|it| Position::START.legal_moves().contains(it));
        let is_lower_case = written.starts_with(char::is_lowercase);
        let is_word = |at| matches!(ahead.get(at), Some(&(Word | Code, _)));
        // One square among words is sure to be a move only where a move would stand.
        let is_sure = was_sure
            || !is_new
            || !self.has_words
            || written.len() > 3
            || match self.before {
                // "C4 openings" and "d3 was a mistake" are no games.
                None if is_word(0) && &text[span.end..ahead[0].1.start] == " " => {
                    is_lower_case && !is_word(1)
                }
                None => is_lower_case || opens(),
                Some(Disc) => true,
                Some(Number) => is_lower_case || opens() || self.last.label.is_empty(),
                Some(Colon) => opens() || is_lower_case && ahead.is_empty(),
                Some(_) => false,
            };
        self.last.role = match (self.is_aside, is_sure) {
            (true, _) => Role::Aside,
            (_, true) => Role::Moves,
            _ => Role::Mention,
        };
        self.last.has_sides |= self.before == Some(Disc);
        self.last.items.push((Moves, written.into()));
        (self.number, self.is_run_open, self.end) = (None, true, span.end);
    }
}
