use std::fmt;

use reversi_core::{Color, Outcome, Position};

use super::{
    fen,
    tags::{ENDINGS, TAGS},
};
use crate::records::model::{Note, Record, StatedResult, Tag};

const LINE_WIDTH: usize = 79;

/// Writes no passes, at which Edax would stop reading.
pub fn write(record: &Record, f: &mut impl fmt::Write) -> fmt::Result {
    let result = result_text(record);
    for (name, tag) in TAGS {
        let is_required = !matches!(tag, Tag::BlackRating | Tag::WhiteRating);
        if let Some(text) = record.tag(tag).or(is_required.then_some("?")) {
            write_tag(name, text, f)?;
        }
    }
    write_tag("Result", &result, f)?;
    if let Some((text, _)) = ENDINGS.iter().find(|(_, ending)| Some(*ending) == record.ending) {
        write_tag("Termination", text, f)?;
    }
    if record.game.start() != Position::START {
        write_tag("FEN", &fen::write(record.game.start()), f)?;
    }
    let mut words = Vec::from_iter(record.tag(Tag::Comment).map(comment));
    for (index, placed) in record.game.placements().enumerate() {
        let number = if index % 2 == 0 { format!("{}. ", index / 2 + 1) } else { String::new() };
        words.push(format!("{number}{}", placed.square()));
        words.extend(record.note(index).and_then(Note::comment).map(comment));
    }
    words.push(result);
    write_wrapped(&words, f)?;
    f.write_str("\n\n")
}

fn write_tag(name: &str, text: &str, f: &mut impl fmt::Write) -> fmt::Result {
    writeln!(f, "[{name} \"{}\"]", text.replace('\\', r"\\").replace('"', "\\\""))
}

/// A comment has no escapes, and a line of it must not look like a tag.
fn comment(text: &str) -> String {
    format!("{{{}}}", text.replace('{', "(").replace('}', ")").replace("\n[", "\n ["))
}

fn result_text(record: &Record) -> String {
    match record.official_result() {
        None => "*".into(),
        Some(StatedResult::Outcome(Outcome::Win(Color::Black))) => "1-0".into(),
        Some(StatedResult::Outcome(Outcome::Win(Color::White))) => "0-1".into(),
        Some(result) => format!("{}-{}", result.discs().0, result.discs().1),
    }
}

/// Starts a line before the first word too, which leaves a blank one after the tags.
fn write_wrapped(words: &[String], f: &mut impl fmt::Write) -> fmt::Result {
    let mut width = LINE_WIDTH;
    for word in words {
        let fits = width + 1 + word.len() <= LINE_WIDTH;
        width = if fits { width + 1 + word.len() } else { word.len() };
        write!(f, "{}{word}", if fits { ' ' } else { '\n' })?;
    }
    Ok(())
}
