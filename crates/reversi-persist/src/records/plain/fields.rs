//! The words above and below a game: its title, and details such as `Black: name`.

use reversi_core::{Color, Square};

use super::{
    passage::{Passage, Role},
    tokens::squares,
    turn,
};
use crate::records::model::{Record, StatedResult, Tag};

const NAMES: [(&str, Tag); 9] = [
    ("black", Tag::Black),
    ("white", Tag::White),
    ("event", Tag::Event),
    ("tournament", Tag::Event),
    ("round", Tag::Round),
    ("place", Tag::Place),
    ("date", Tag::Date),
    ("year", Tag::Date),
    ("notes", Tag::Comment),
];

/// Labels that only say that moves follow.
const MOVE_LABELS: [&str; 3] = ["moves", "move sequence", "transcript"];

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Tag(Tag),
    /// Othello Sensei states each side's score, and the two add up to 64.
    Score(Color),
    Result,
}

/// The tag that a field's or a column's name stands for.
pub fn tag_named(name: &str) -> Option<Tag> {
    NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())).map(|&(_, tag)| tag)
}

fn split(text: &str) -> Option<(Field, &str)> {
    let (name, value) = text.split_once(':')?;
    let field = match name.trim().to_ascii_lowercase().as_str() {
        "black disks" => Field::Score(Color::Black),
        "white disks" => Field::Score(Color::White),
        "result" | "score" => Field::Result,
        name => Field::Tag(tag_named(name)?),
    };
    Some((field, value.trim()))
}

/// Whether a line is a field that this reader knows, and not moves with a label of that name.
pub fn is_known(text: &str) -> bool {
    split(text).is_some_and(|(field, value)| {
        let is_side = matches!(field, Field::Tag(Tag::Black | Tag::White));
        let first =
            value.split(|it: char| is_side && !it.is_alphanumeric()).find(|it| !it.is_empty());
        squares(value) < 2 && first.is_none_or(|it| it.parse::<Square>().is_err())
    })
}

/// Whether a line is the head of a table, or names the two sides and nothing else.
pub fn is_header(text: &str) -> bool {
    text.contains(['\t', '|']) || names_sides(text)
}

fn names_sides(text: &str) -> bool {
    let words = text.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
    words.map(turn::color).eq(Color::ALL.map(Some))
}

/// The lines of these passages, without those that are commented out or say nothing.
pub fn texts(passages: &[Passage]) -> Vec<String> {
    let lines = passages.chunk_by(|_, next| next.gap.is_none());
    let lines = lines.filter(|line| line[0].role != Role::Aside && !line[0].items.is_empty());
    lines.map(|line| line.iter().map(|passage| &*passage.text).collect()).collect()
}

/// What stands above the first record of a text.
#[derive(Clone, Copy)]
pub struct Heading {
    has_title: bool,
    has_fields: bool,
}

impl Heading {
    pub fn of(texts: &[String]) -> Self {
        Self { has_title: !texts.is_empty(), has_fields: texts.iter().any(|it| is_field(it)) }
    }

    /// How many of the passages between two records are about the first. The others are about the
    /// `next`. Blank lines decide, and otherwise each record is laid out like the first.
    pub fn details(self, between: &[Passage], next: Option<&Passage>) -> usize {
        let (Some(first), Some(next)) = (between.first(), next) else { return between.len() };
        let gap = |passage: &Passage| passage.gap.unwrap_or(0);
        let attached = between.iter().take_while(|it| gap(it) == 0).count();
        if attached > 0 && (attached < between.len() || !self.has_title && gap(next) > 0) {
            return attached;
        }
        let has_score =
            between.iter().any(|it| matches!(split(&it.text), Some((Field::Score(_), _))));
        let is_detail = |it: &&Passage| {
            let introduces = it.text.ends_with(':')
                || turn::stated(&it.text).is_some()
                || turn::is_about_last_move(&it.text);
            let is_above = gap(first) > gap(next) || it.line == next.line;
            let is_own = is_field(&it.text) && !self.has_fields
                || !self.has_title && !introduces && gap(first) == 0;
            players(&it.text).is_some()
                || has_score && split(&it.text).is_some()
                || is_own && !is_above
        };
        between.iter().take_while(is_detail).count()
    }
}

/// Whether a line has a name and a value, in any language.
fn is_field(text: &str) -> bool {
    let value = text.split_once([':', '：']).map(|(_, value)| value.trim());
    value.is_some_and(|it| !it.is_empty() && !it.starts_with("//"))
        && turn::stated(text).is_none()
        && !turn::is_about_last_move(text)
}

/// Adds the lines of text around a game to its record. The first line above it that is no known
/// field is the event.
pub fn describe(record: &mut Record, above: &[String], below: &[String]) {
    let mut comment = Vec::new();
    let is_move_label = |line: &str| MOVE_LABELS.iter().any(|it| it.eq_ignore_ascii_case(line));
    let mut titles = Vec::new();
    let lines = above.iter().chain(below).map(|line| line.trim()).enumerate();
    for (index, line) in
        lines.filter(|(_, line)| !line.is_empty() && !is_move_label(line) && !names_sides(line))
    {
        match (split(line), players(line)) {
            (_, Some(names)) => [Tag::Black, Tag::White]
                .into_iter()
                .zip(names)
                .for_each(|(tag, name)| record.set_tag(tag, name)),
            (Some((Field::Tag(Tag::Comment), value)), _) => comment.push(value),
            (Some((Field::Tag(tag), value)), _) if record.tag(tag).is_none() => {
                record.set_tag(tag, value)
            }
            (Some((Field::Score(color), value)), _) if read_score(record, color, value) => {}
            (Some((Field::Result, value)), _)
                if record.result.is_none() && StatedResult::from_score(value).is_some() =>
            {
                record.result = StatedResult::from_score(value);
            }
            // A URL says where the text is from, so it is not the event.
            _ if index >= above.len()
                || line.contains("://")
                || !comment.is_empty() && titles.is_empty() =>
            {
                comment.push(line)
            }
            _ => titles.push(line),
        }
    }
    if record.tag(Tag::Event).is_none() && !titles.is_empty() {
        record.set_tag(Tag::Event, titles.remove(0));
    }
    let lines = titles.into_iter().chain(comment).chain(record.tag(Tag::Comment));
    let comment = Vec::from_iter(lines).join("\n");
    record.set_tag(Tag::Comment, &comment);
}

fn read_score(record: &mut Record, color: Color, text: &str) -> bool {
    let Ok(score @ 0..=64) = text.parse::<u8>() else { return false };
    let black = if color == Color::Black { score } else { 64 - score };
    let result = StatedResult::Discs { black, white: 64 - black };
    *record.result.get_or_insert(result) == result
}

/// Black and white, from Reversatile's last line: `name (B) 19:45 (W) name`. The counts between
/// them are those on the board.
fn players(text: &str) -> Option<[&str; 2]> {
    let (black, rest) = text.split_once("(B)")?;
    let (counts, white) = rest.split_once("(W)")?;
    StatedResult::from_score(counts).map(|_| [black, white])
}
