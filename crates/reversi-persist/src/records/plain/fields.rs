//! The words above and below a game: its title, and details such as `Black: name`.

use reversi_core::{Color, Square};

use super::{
    passage::{Passage, Role},
    tokens::squares,
    turn,
};
use crate::records::model::{Record, StatedResult, Tag};

/// The tag that a field's or a column's name stands for.
pub fn tag_named(name: &str) -> Option<Tag> {
    Some(match &*name.trim().to_ascii_lowercase() {
        "black" => Tag::Black,
        "white" => Tag::White,
        "event" | "tournament" => Tag::Event,
        "round" => Tag::Round,
        "place" => Tag::Place,
        "date" | "year" => Tag::Date,
        "notes" => Tag::Comment,
        _ => return None,
    })
}

/// Whether a line is a field that this reader knows, and not moves with a label of that name.
pub fn is_known(text: &str) -> bool {
    text.split_once(':').is_some_and(|(name, value)| {
        let first = value.split(|it: char| !it.is_alphanumeric()).find(|it| !it.is_empty());
        let is_move = turn::color(name.trim()).is_some()
            && first.is_some_and(|it| it.parse::<Square>().is_ok());
        tag_named(name).is_some() && squares(value) < 2 && !is_move
    })
}

/// Whether a line names the two sides and nothing else, as the head of a table does.
pub fn names_sides(text: &str) -> bool {
    let words = text.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
    words.map(turn::color).eq(Color::ALL.map(Some))
}

/// Whether a label only says that moves follow.
pub fn announces_moves(label: &str) -> bool {
    ["moves", "move sequence", "transcript"].iter().any(|it| it.eq_ignore_ascii_case(label))
}

/// What kind of line stands above or below a record.
#[derive(PartialEq)]
pub enum Layout {
    /// A score or brackets.
    Bare,
    Words,
    /// A name and a value, in any language.
    Field(String),
}

impl Layout {
    pub fn of(passage: &Passage) -> Self {
        let is_field = |&(name, value): &(&str, &str)| {
            name.contains(char::is_alphabetic)
                && !name.contains(char::is_numeric)
                && !value.starts_with("//")
        };
        match passage.text.split_once([':', '：']).filter(is_field) {
            _ if passage.is_bare() => Self::Bare,
            Some((name, _)) => Self::Field(name.trim().to_lowercase()),
            None => Self::Words,
        }
    }
}

/// How many of the passages between two records are about the first. The others are about the
/// `next`. Blank lines decide, and otherwise a line heads the next if it is like the `heading` of
/// the text's first record.
pub fn details(between: &[Passage], next: Option<&Passage>, heading: &[Layout]) -> usize {
    let (Some(first), Some(next)) = (between.first(), next) else { return between.len() };
    let gap = |passage: &Passage| passage.gap.unwrap_or(0);
    let attached = between.iter().take_while(|it| gap(it) == 0).count();
    if attached > 0 && (attached < between.len() || heading.is_empty() && gap(next) > 0) {
        return attached;
    }
    let is_detail = |it: &&Passage| {
        let (text, layout) = (&it.text, Layout::of(it));
        let is_about_turn = turn::stated(text).is_some() || turn::is_about_last_move(text);
        let introduces = is_about_turn || text.ends_with(':') && !is_known(text);
        let is_near = if layout == Layout::Words {
            heading.is_empty() && gap(first) == 0
        } else {
            gap(first) <= gap(next)
        };
        let is_own = it.gap.is_none() || is_near && !introduces && !heading.contains(&layout);
        it.line < next.line && is_own || players(text).is_some()
    };
    between.iter().take_while(is_detail).count()
}

/// Adds the lines around a game, and its `label`, to its record. The first above it that is no known
/// field is the event, and the others are its comment.
pub fn describe(record: &mut Record, above: &[Passage], label: &str, below: &[Passage]) {
    if above.is_empty() && label.is_empty() && below.is_empty() {
        return;
    }
    let [mut above, mut below] = [above, below].map(|passages| {
        let lines = passages.chunk_by(|_, next| next.gap.is_none());
        let lines = lines.filter(|line| line[0].role != Role::Aside && !line[0].items.is_empty());
        Vec::from_iter(lines.map(|line| String::from_iter(line.iter().map(|it| &*it.text))))
    });
    above.push(label.into());
    for lines in [&mut above, &mut below] {
        lines.retain(|line| {
            !line.is_empty()
                && !announces_moves(line)
                && !names_sides(line)
                && !read_field(record, line)
        });
    }
    // A URL says where the text is from, so it is not the event.
    if record.tag(Tag::Event).is_none() && above.first().is_some_and(|it| !it.contains("://")) {
        record.set_tag(Tag::Event, &above.remove(0));
    }
    let own = record.tag(Tag::Comment).map(str::to_owned);
    let comment =
        Vec::from_iter(above.iter().chain(&own).chain(&below).map(|it| it.trim())).join("\n");
    record.set_tag(Tag::Comment, &comment);
}

/// Returns whether the line is a known field that agrees with the record so far.
fn read_field(record: &mut Record, line: &str) -> bool {
    let (name, value) = line.split_once(':').unwrap_or_default();
    let tag = tag_named(name).filter(|&tag| record.tag(tag).is_none());
    let tags = Vec::from_iter(players(line).into_iter().flatten().chain(tag.zip(Some(value))));
    tags.iter().for_each(|&(tag, value)| record.set_tag(tag, value));
    // Othello Sensei states each side's score, and the two add up to 64.
    let discs = |black| Some(StatedResult::Discs { black, white: 64 - black });
    let result = match (&*name.trim().to_ascii_lowercase(), value.trim().parse()) {
        ("black disks", Ok(score @ 0..=64)) => discs(score),
        ("white disks", Ok(score @ 0..=64)) => discs(64 - score),
        ("result" | "score", _) => StatedResult::from_score(value),
        _ => None,
    };
    !tags.is_empty() || result.is_some_and(|it| *record.result.get_or_insert(it) == it)
}

/// Black and white, from Reversatile's last line: `name (B) 19:45 (W) name`. The counts between
/// them are those on the board.
fn players(text: &str) -> Option<[(Tag, &str); 2]> {
    let (black, rest) = text.split_once("(B)")?;
    let (counts, white) = rest.split_once("(W)")?;
    StatedResult::from_score(counts).map(|_| [(Tag::Black, black), (Tag::White, white)])
}
