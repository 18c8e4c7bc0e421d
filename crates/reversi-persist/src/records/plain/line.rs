//! What a line of plain text is, judged by its shape alone.

use std::borrow::Cow;

use reversi_core::Square;

use super::{cells, fields, label, turn};
use crate::records::properties;

/// What comes before the game in a link to the browser game.
const LINK_MARK: &str = "#game=";

/// The kind of a line. A doubtful line counts as moves or cells, so that a typing mistake is
/// reported instead of being taken for a title.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Nothing, a comment, a ruled line, or a board's column letters.
    Blank,
    /// A board, or a row of one.
    Cells,
    Moves,
    /// Words.
    Prose,
}

#[derive(Clone)]
pub struct Line {
    pub number: usize,
    /// How many blank lines are above it.
    pub gap: usize,
    pub kind: Kind,
    /// As it was typed.
    pub text: String,
    /// The words before its moves or board, which make it the start of a record.
    pub label: Option<String>,
    /// Whether it starts with a list mark.
    pub is_listed: bool,
    /// Its moves or cells, and all that follows them.
    pub body: String,
}

impl Line {
    pub fn new(number: usize, text: String) -> Self {
        let plain = to_half_width(text.trim());
        let (kind, label, body) = take_apart(&plain);
        let unlisted = if kind == Kind::Moves { label::without_list_mark(&body) } else { &body };
        Self {
            number,
            gap: 0,
            kind,
            label: label
                .map(|label| label::without_list_mark(label).trim_matches([':', ' ']).into()),
            is_listed: unlisted.len() < body.len(),
            body: unlisted.into(),
            text,
        }
    }

    pub fn is_labelled_square(&self) -> bool {
        self.label.is_some() && self.body.parse::<Square>().is_ok()
    }

    /// Whether it is words in braces, which belong to a game above if there is one.
    pub fn is_remark(&self) -> bool {
        self.body.starts_with('{') && label::squares(&self.body).next().is_none()
    }

    /// Whether it is a comment and nothing else.
    pub fn is_comment(&self) -> bool {
        self.kind == Kind::Blank && self.body.starts_with(['#', '%'])
    }
}

pub fn classify(text: &str) -> Kind {
    take_apart(&to_half_width(text.trim())).0
}

/// Whether a line that is not going to be read has a board, or moves in a row.
pub fn holds_play(text: &str) -> bool {
    let Line { kind, body, .. } = Line::new(1, text.into());
    match kind {
        Kind::Cells => cells::starts_with_board(&body),
        Kind::Moves => label::near_squares(&body).nth(1).is_some(),
        Kind::Blank | Kind::Prose => false,
    }
}

/// A line's kind, its label, and the rest.
fn take_apart(text: &str) -> (Kind, Option<&str>, Cow<'_, str>) {
    let (whole, bare) = (|kind| (kind, None, text.into()), uncommented(text));
    let is_numbered = text.strip_prefix('#').is_some_and(|it| it.starts_with(char::is_numeric));
    if bare.is_empty() && !is_numbered && !text.starts_with(LINK_MARK) {
        return whole(Kind::Blank);
    } else if let Some((words, game)) = split_link(text) {
        let kind = if cells::starts_with_cells(&game) { Kind::Cells } else { Kind::Moves };
        return (kind, Some(words), game.into());
    } else if !bare.is_empty() && (cells::is_rule(bare) || cells::is_column_header(bare)) {
        return whole(Kind::Blank);
    } else if let Some(board) = cells::in_brackets(bare) {
        return (Kind::Cells, None, board.into());
    } else if cells::starts_with_cells(bare) {
        return whole(Kind::Cells);
    } else if let Some((words, board)) = text.split_once(':')
        && cells::starts_with_board(board.trim_start())
        && is_free_of_moves(words)
    {
        return (Kind::Cells, Some(words), board.into());
    } else if fields::is_field(text) || turn::is_about_last_move(text) {
        return whole(Kind::Prose);
    }
    match label::split(text) {
        Some((words, moves)) => (Kind::Moves, words, moves.into()),
        None if is_numbered => whole(Kind::Blank),
        None if label::is_prose(text) && !properties::is_within(text) => whole(Kind::Prose),
        None => whole(Kind::Moves),
    }
}

/// The words before a link, and its game, with any later words as a comment.
fn split_link(text: &str) -> Option<(&str, String)> {
    let (before, after) = text.split_once(LINK_MARK)?;
    let words = before.trim_end_matches(|symbol: char| !symbol.is_whitespace());
    let end = after.find(|symbol: char| symbol.is_whitespace() || ")>]\"'".contains(symbol));
    let (fields, later) = after.split_at(end.unwrap_or(after.len()));
    let (game, _) = form_urlencoded::parse(fields.trim_end_matches('.').as_bytes()).next()?;
    let later = later.trim_start_matches([')', '>', ']', '"', '\'', '.']).trim();
    let is_alone = is_free_of_moves(words.trim()) && is_free_of_moves(later);
    is_alone
        .then(|| (words, if later.is_empty() { game.into() } else { format!("{game} # {later}") }))
}

/// Whether nothing would be lost by passing over `text`: it is words, or a lone symbol.
pub fn is_free_of_moves(text: &str) -> bool {
    text.len() <= 1 || label::is_prose(text) && !text.contains(LINK_MARK)
}

/// A line without its comment, and without space around it.
pub fn uncommented(text: &str) -> &str {
    text.split(['%', '#']).next().unwrap_or_default().trim()
}

/// Turns the full-width letters, digits and signs of East Asian keyboards into ASCII.
pub fn to_half_width(text: &str) -> Cow<'_, str> {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |symbol| match symbol {
        '！'..='～' => char::from((u32::from(symbol) - OFFSET) as u8),
        '\u{3000}' => ' ',
        _ => symbol,
    };
    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect() }
}
