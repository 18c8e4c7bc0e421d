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
    text.contains(['\t', '|', ';']) || names_sides(text)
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
pub struct Heading {
    has_title: bool,
    /// Whether a title is only a score or brackets, which are otherwise about the game above.
    pub has_bare_title: bool,
    field_names: Vec<String>,
}

impl Heading {
    pub fn of(above: &[Passage]) -> Self {
        let has_bare_title = above.iter().any(|it| it.is_sequel() && !it.items.is_empty());
        let field_names = above.iter().filter_map(|it| field_name(&it.text)).take(32).collect();
        Self { has_title: !texts(above).is_empty(), has_bare_title, field_names }
    }

    /// How many of the passages between two records are about the first. The others are about the
    /// `next`. Blank lines decide, and otherwise each record is laid out like the first.
    pub fn details(&self, between: &[Passage], next: Option<&Passage>) -> usize {
        let (Some(first), Some(next)) = (between.first(), next) else { return between.len() };
        let gap = |passage: &Passage| passage.gap.unwrap_or(0);
        let attached = between.iter().take_while(|it| gap(it) == 0).count();
        if attached > 0 && (attached < between.len() || !self.has_title && gap(next) > 0) {
            return attached;
        }
        let is_detail = |it: &&Passage| {
            let introduces = it.text.ends_with(':')
                || turn::stated(&it.text).is_some()
                || turn::is_about_last_move(&it.text);
            let is_above = gap(first) > gap(next) || it.line == next.line;
            let is_own = field_name(&it.text).is_some_and(|it| !self.field_names.contains(&it))
                || !self.has_title && !introduces && gap(first) == 0;
            players(&it.text).is_some() || is_own && !is_above
        };
        between.iter().take_while(is_detail).count()
    }
}

/// The name of a line that has a name and a value, in any language.
fn field_name(text: &str) -> Option<String> {
    let (name, value) = text.split_once([':', '：'])?;
    let has_value = !value.trim().is_empty() && !value.starts_with("//") || split(text).is_some();
    let is_about_turn = turn::stated(text).is_some() || turn::is_about_last_move(text);
    let is_name = name.contains(char::is_alphabetic) && !name.contains(char::is_numeric);
    (has_value && is_name && !is_about_turn).then(|| name.trim().to_lowercase())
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
            (_, Some(names)) => names.into_iter().for_each(|(tag, it)| record.set_tag(tag, it)),
            (Some((Field::Tag(Tag::Comment), value)), _) => comment.push(value),
            (Some((Field::Tag(tag), value)), _) if record.tag(tag).is_none() => {
                record.set_tag(tag, value)
            }
            (Some((field, value)), _) if read_result(record, field, value) => {}
            // A URL says where the text is from, so it is not the event.
            _ if index >= above.len() || line.contains("://") => comment.push(line),
            _ if !comment.is_empty() && titles.is_empty() => comment.push(line),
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

/// Returns whether the field gives a result, and that agrees with any other.
fn read_result(record: &mut Record, field: Field, text: &str) -> bool {
    let discs = |black| Some(StatedResult::Discs { black, white: 64 - black });
    let result = match (field, text.parse()) {
        (Field::Score(Color::Black), Ok(score @ 0..=64)) => discs(score),
        (Field::Score(Color::White), Ok(score @ 0..=64)) => discs(64 - score),
        (Field::Result, _) => StatedResult::from_score(text),
        _ => None,
    };
    result.is_some_and(|result| *record.result.get_or_insert(result) == result)
}

/// Black and white, from Reversatile's last line: `name (B) 19:45 (W) name`. The counts between
/// them are those on the board.
fn players(text: &str) -> Option<[(Tag, &str); 2]> {
    let (black, rest) = text.split_once("(B)")?;
    let (counts, white) = rest.split_once("(W)")?;
    StatedResult::from_score(counts).map(|_| [(Tag::Black, black), (Tag::White, white)])
}
