//! A line of moves, with the numbers, marks, comments and score that people put among them.

use std::borrow::Cow;

use reversi_core::{Color, Game, Move};

use super::label;
use crate::Loss;
use crate::records::{
    error::{MAX_NESTING, ReadFault},
    model::{Record, StatedResult},
    remarks::Remarks,
    replay,
};

const BRACKETS: [(char, char); 3] = [('{', '}'), ('(', ')'), ('[', ']')];

/// What lines of moves say besides their moves.
#[derive(Default)]
pub struct Annotations {
    result: Option<StatedResult>,
    /// Whether they end with a score, or with PGN's star for an unfinished game.
    pub closed: bool,
    pub remarks: Remarks,
}

impl Annotations {
    pub fn append(&mut self, later: Self) {
        self.result = later.result.or(self.result);
        self.closed |= later.closed;
        self.remarks.append(later.remarks);
    }

    pub fn into_record(self, game: Game) -> Record {
        let mut record = Record { result: self.result, ..game.into() };
        self.remarks.attach_to(&mut record);
        record
    }
}

enum Token<'a> {
    Word(&'a str),
    /// The opening bracket, and the text inside.
    Bracketed(char, &'a str),
    /// The rest of a line, after `#`, `%` or `;`.
    Comment(&'a str),
    Unclosed(char),
}

/// Plays a line. The moves before a fault stay played.
pub fn play_line(game: &mut Game, text: &str) -> Result<Annotations, ReadFault> {
    let mut annotations = Annotations::default();
    let mut rest = leading_number(text).map_or(text, |(_, rest)| rest);
    while let Some(token) = take_token(&mut rest) {
        let score = match token {
            Token::Word(text) | Token::Bracketed('(', text) => StatedResult::from_score(text),
            _ => None,
        };
        match token {
            _ if score.is_some() => (annotations.result, annotations.closed) = (score, true),
            Token::Word("*") => annotations.closed = true,
            Token::Word(word) if annotations.closed => {
                return Err(ReadFault::expected("nothing after the result", word));
            }
            Token::Word(word) if number_of(word).is_some_and(|number| fits(game, number)) => {}
            Token::Word(word) => replay::play_word(game, word, &mut annotations.remarks)?,
            Token::Bracketed('{', text) => annotations.remarks.add_pgn_comment(game, text),
            Token::Bracketed(_, text) | Token::Comment(text) => {
                annotations.remarks.add_comment(game, text)
            }
            Token::Unclosed(bracket) => return Err(ReadFault::unclosed(bracket)),
        }
    }
    Ok(annotations)
}

fn take_token<'a>(text: &mut &'a str) -> Option<Token<'a>> {
    let is_gap = |symbol: char| symbol.is_whitespace() || "\"“”「」、→−ー".contains(symbol);
    let rest = text.trim_start_matches(is_gap);
    let first = rest.chars().next()?;
    let line = || rest.split('\n').next().unwrap_or_default();
    let (length, token) = match first {
        '{' | '(' | '[' => match bracket_length(rest) {
            Some(length) => (length, Token::Bracketed(first, &rest[1..length - 1])),
            None => (rest.len(), Token::Unclosed(first)),
        },
        // In PGN a semicolon starts a comment; before a square it only separates.
        ';' if starts_with_square(rest[1..].trim_start()) => (1, Token::Comment("")),
        '#' | '%' | ';' => (line().len(), Token::Comment(&line()[1..])),
        _ => {
            let ends_word =
                |(_, symbol): &(usize, char)| is_gap(*symbol) || "{([#%;$".contains(*symbol);
            let length =
                rest.char_indices().skip(1).find(ends_word).map_or(rest.len(), |(end, _)| end);
            (length, Token::Word(&rest[..length]))
        }
    };
    *text = &rest[length..];
    Some(token)
}

fn starts_with_square(text: &str) -> bool {
    let head = text.get(..3).or(text.get(..2)).unwrap_or_default();
    label::squares(head).next() == Some(0)
}

fn closer(opener: char) -> Option<char> {
    BRACKETS.iter().find(|(known, _)| *known == opener).map(|&(_, closer)| closer)
}

/// How long the brackets that `text` starts with are. Only round ones nest, as variations do.
fn bracket_length(text: &str) -> Option<usize> {
    if !text.starts_with('(') {
        return Some(text.find(closer(text.chars().next()?)?)? + 1);
    }
    let (mut depth, mut in_comment) = (0, false);
    let last = text.bytes().position(|byte| {
        match byte {
            b'{' | b'}' => in_comment = byte == b'{',
            b'(' if !in_comment => depth += 1,
            b')' if !in_comment => depth -= 1,
            _ => {}
        }
        depth == 0 || depth > MAX_NESTING
    });
    last.filter(|_| depth == 0).map(|last| last + 1)
}

/// The bracket that would close a comment which goes on below this line.
pub fn awaited_bracket(mut text: &str) -> Option<char> {
    text.contains(['{', '(', '[']).then_some(())?;
    match std::iter::from_fn(|| take_token(&mut text)).last()? {
        Token::Unclosed(opener) => closer(opener),
        _ => None,
    }
}

/// `text` with spaces in place of all that is in brackets.
pub fn without_brackets(text: &str) -> Cow<'_, str> {
    let (mut masked, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(['{', '(', '[']) {
        // Only a brace is sure to open a comment that goes on in the next line.
        let unclosed = || rest[start..].starts_with('{').then_some(rest.len() - start);
        let Some(length) = bracket_length(&rest[start..]).or_else(unclosed) else { break };
        masked.extend([&rest[..start], &" ".repeat(length)]);
        rest = &rest[start + length..];
    }
    if masked.is_empty() { text.into() } else { (masked + rest).into() }
}

/// The number that a line starts with, as in `12.`, `12)`, `(12)` or `#12:`, and what follows.
pub fn leading_number(text: &str) -> Option<(usize, &str)> {
    let digits = text.trim_start().trim_start_matches(['(', '[', '#']);
    let marks = digits.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let rest = marks.trim_start_matches(['.', ')', ']', ':', ',']);
    let number = digits[..digits.len() - marks.len()].parse().ok()?;
    let is_in_brackets = text.trim_start().starts_with(['(', '[']);
    let is_whole = match marks.chars().next()? {
        ')' | ']' => true,
        '.' => !is_in_brackets,
        // A score, or a row of a grid.
        _ => {
            !is_in_brackets
                && rest.trim_start().starts_with(char::is_alphabetic)
                && !marks.starts_with(char::is_alphabetic)
        }
    };
    is_whole.then_some((number, rest))
}

/// Whether moves are numbered from the first. `1...` is white's, after a comment on black's.
pub fn starts_at_one(text: &str) -> bool {
    matches!(leading_number(text), Some((1, _))) && !text.trim_start().starts_with("1...")
}

/// A move number with no full stop after it.
fn number_of(word: &str) -> Option<usize> {
    Some(word.trim_end_matches([')', ':'])).filter(|it| replay::is_number(it))?.parse().ok()
}

/// Whether the next move has this number, counting moves or pairs, and passes or not.
pub fn fits(game: &Game, number: usize) -> bool {
    let counts = [game.placements().len(), game.moves().count()];
    counts.iter().any(|&count| number == count + 1 || count % 2 == 0 && number == count / 2 + 1)
}

/// Reads Logistello's `+f5-d6+c3: -26 10`, which signs each move and ends with black's margin.
pub fn read_signed(text: &str) -> Option<Result<Record, ReadFault>> {
    text.strip_prefix('+').filter(|rest| starts_with_square(rest))?;
    let (moves, outcome) = text.split_once(':').unwrap_or((text, ""));
    let mut record = Record::from(Game::new());
    let mut read = || {
        let signs = moves.matches(['+', '-']);
        for (sign, written) in signs.zip(moves[1..].split(['+', '-'])) {
            let number = replay::next_number(&record.game);
            let annotations =
                written.parse::<Move>().map_err(|_| ReadFault::unreadable_move(number, written))?;
            replay::play_marked(
                &mut record,
                if sign == "+" { Color::Black } else { Color::White },
                annotations,
            )?;
        }
        let numbers: Result<Vec<f32>, _> = outcome.split_whitespace().map(str::parse).collect();
        let numbers = numbers.map_err(|_| ReadFault::expected("black's margin", outcome))?;
        record.result = numbers.first().copied().and_then(StatedResult::from_margin);
        if numbers.len() > 1 {
            record.unread.add(Loss::LogistelloNumbers);
        }
        replay::imply_last_pass(&mut record);
        Ok(())
    };
    Some(read().map(|()| record))
}
