use std::{collections::HashSet, fmt, time::Duration};

use reversi_core::{Color, Goal, Outcome, Position};

use super::{
    fen,
    tags::{self, ENDINGS, NO_RATING, NO_TIME, TAGS, THEORETICAL_EMPTIES, THEORETICAL_SCORE},
};
use crate::records::{
    format::Format,
    model::{Date, Node, Note, Record, StatedResult, Tag, Theoretical},
    remarks::swap_view,
};

const LINE_WIDTH: usize = 79;
/// The tags that change which game is read. A tag from another format must not take these names.
const RULE_TAGS: [&str; 5] = ["fen", "size", "boardsize", "variant", "gametype"];

/// A pass is `--`, which NBoard needs and Edax skips. Edax would stop reading at `pass`.
pub fn write(record: &Record, f: &mut impl fmt::Write) -> fmt::Result {
    let mut written = HashSet::new();
    for (name, text) in tags_of(record) {
        if written.insert(name.to_ascii_lowercase()) {
            write_tag(name, &text, f)?;
        }
    }
    let mut words = Vec::from_iter(record.tag(Tag::Comment).map(comment));
    push_moves(&record.first_nodes(), None, false, &mut words);
    words.push(result_text(record));
    write_wrapped(&words, f)?;
    f.write_str("\n\n")
}

/// Adds the moves that continue one position, and all that follows them. `previous` led there.
fn push_moves(nodes: &[Node], previous: Option<&Node>, is_resumed: bool, words: &mut Vec<String>) {
    let Some((first, others)) = nodes.split_first() else { return };
    if first.is_main || previous.is_some_and(|previous| !previous.is_main) {
        let has_passed = push_pass(first, previous, is_resumed, words);
        return push_line(first, others, is_resumed && !has_passed, words);
    }
    // A variation must replace a move, so one after the main line's end repeats the last move.
    push_bracketed(words, |words| {
        words.extend(previous.map(|last| move_text(last.ply, last.square, true)));
        push_pass(first, previous, false, words);
        push_line(first, others, false, words);
    });
}

/// Adds the pass before `node`, and says whether there is one.
fn push_pass(
    node: &Node,
    previous: Option<&Node>,
    is_resumed: bool,
    words: &mut Vec<String>,
) -> bool {
    let has_passed = previous.is_some_and(|previous| previous.color == node.color);
    words.extend(has_passed.then(|| move_text(node.ply - 1, "--", is_resumed)));
    has_passed
}

fn push_line(node: &Node, alternatives: &[Node], is_resumed: bool, words: &mut Vec<String>) {
    let mut word = move_text(node.ply, node.square, is_resumed);
    for (place, mark) in node.note.into_iter().flat_map(Note::marks).enumerate() {
        word.extend([if place == 0 && !mark.starts_with('$') { "" } else { " " }, mark]);
    }
    words.push(word);
    words.extend(node.note.and_then(|note| note_comment(note, node.color)));
    for alternative in alternatives {
        push_bracketed(words, |words| push_line(alternative, &[], true, words));
    }
    push_moves(&node.children(), Some(node), !alternatives.is_empty(), words);
}

/// `push` must add at least one word.
fn push_bracketed(words: &mut Vec<String>, push: impl FnOnce(&mut Vec<String>)) {
    let first = words.len();
    push(words);
    let last = words.len() - 1;
    words[first].insert(0, '(');
    words[last].push(')');
}

/// The second move of a pair has a number only where a line starts or is resumed.
fn move_text(ply: usize, played: impl fmt::Display, is_resumed: bool) -> String {
    let number = ply / 2 + 1;
    match ply % 2 {
        0 => format!("{number}. {played}"),
        _ if is_resumed => format!("{number}... {played}"),
        _ => played.to_string(),
    }
}

/// Every tag to write, in order. Of two with one name, the first counts.
fn tags_of(record: &Record) -> Vec<(&str, String)> {
    let (mut tags, control) = (Vec::new(), tags::time_control(record));
    for (name, tag) in TAGS {
        let text = match tag {
            Tag::Date => Some(Date::for_pgn(record)),
            Tag::Event | Tag::Place | Tag::Round | Tag::Black | Tag::White => {
                Some(record.tag(tag).unwrap_or("?").into())
            }
            Tag::BlackRating | Tag::WhiteRating => {
                Some(record.tag(tag).unwrap_or(NO_RATING).into())
            }
            Tag::BlackClock | Tag::WhiteClock if control.is_some() => None,
            _ => record.tag(tag).map(Into::into),
        };
        tags.extend(text.map(|text| (name, text)));
    }
    tags.push(("Result", result_text(record)));
    tags.extend(control.map(|text| (tags::TIME_CONTROL, text)));
    let ending = ENDINGS.iter().find(|(_, ending)| Some(*ending) == record.ending);
    tags.extend(ending.map(|(text, _)| ("Termination", text.to_string())));
    if record.game.start() != Position::START {
        tags.push(("FEN", fen::write(record.game.start())));
    }
    if let Some(Theoretical { empties, score: score @ ..=64 }) =
        record.theoretical.filter(|it| it.is_informative())
    {
        tags.push((THEORETICAL_SCORE, format!("{score}-{}", 64 - score)));
        tags.push((THEORETICAL_EMPTIES, empties.to_string()));
    }
    for tag in &record.other_tags {
        let name =
            tag.name_in(Format::Pgn).filter(|name| is_free_name(name, tag.is_from(Format::Pgn)));
        tags.extend(name.map(|name| (name, tag.value.replace('\n', " "))));
    }
    if record.game.start().goal() == Goal::Fewest {
        tags.push(("Variant", tags::ANTI.into()));
    }
    if let Some(Date { time, zone, .. }) = Date::of(record) {
        tags.extend(time.map(|time| ("Time", time)));
        tags.extend(zone.map(|zone| ("TimeZone", zone)));
    }
    tags.push(("Time", NO_TIME.into()));
    tags
}

fn is_free_name(name: &str, is_from_pgn: bool) -> bool {
    let is_word = name.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '_');
    let sets_rules = RULE_TAGS.iter().any(|known| known.eq_ignore_ascii_case(name));
    is_word && !name.is_empty() && tags::find(&TAGS, name).is_none() && (is_from_pgn || !sets_rules)
}

fn note_comment(note: &Note, mover: Color) -> Option<String> {
    let parts = [
        note.evaluation().map(|discs| format!("[%eval {}]", swap_view(discs, mover))),
        note.time().map(|time| format!("[%emt {}]", clock_text(time))),
        // Text must not turn into a command.
        note.comment().map(|text| text.replace("[%eval ", "[ %eval ").replace("[%emt ", "[ %emt ")),
    ];
    let parts = Vec::from_iter(parts.into_iter().flatten());
    (!parts.is_empty()).then(|| comment(&parts.join(" ")))
}

/// As `0:01:02.500`.
fn clock_text(time: Duration) -> String {
    let (seconds, milliseconds) = (time.as_secs(), time.subsec_millis());
    let whole = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    if milliseconds == 0 { whole } else { format!("{whole}.{milliseconds:03}") }
}

fn write_tag(name: &str, text: &str, f: &mut impl fmt::Write) -> fmt::Result {
    writeln!(f, "[{name} \"{}\"]", text.replace('\\', r"\\").replace('"', "\\\""))
}

/// A comment has no escapes, and a line of it must not look like a tag.
fn comment(text: &str) -> String {
    format!("{{{}}}", text.replace('{', "(").replace('}', ")").replace("\n[", "\n ["))
}

fn result_text(record: &Record) -> String {
    // If fewer discs win, a reader could take two scores either way round.
    let is_anti = record.game.start().goal() == Goal::Fewest;
    match record
        .official_result()
        .map(|it| if is_anti { StatedResult::Outcome(it.outcome()) } else { it })
    {
        None => "*".into(),
        Some(StatedResult::Outcome(Outcome::Win(Color::Black))) => "1-0".into(),
        Some(StatedResult::Outcome(Outcome::Win(Color::White))) => "0-1".into(),
        Some(result) => {
            let (black, white) = result.discs(record.board_size());
            format!("{black}-{white}")
        }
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
