use std::fmt;

use reversi_core::{Color, Position, Shape};

use super::{TAGS, initial, komi, spelling};
use crate::records::{
    format::Format,
    model::{Date, Ending, Node, Note, OtherTag, Record, Tag},
    properties::COMPOSED,
    remarks::swap_view,
    variant::size_of_board,
};

/// Writes squares as `f5` and no passes, which is the form that both Edax and Quarry read.
pub fn write(record: &Record, f: &mut impl fmt::Write) -> fmt::Result {
    let (width, height) = size_of_board(record.game.start()).ok_or(fmt::Error)?;
    let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
    write!(f, "(;FF[4]GM[2]CA[UTF-8]SZ[{size}]")?;
    let date = Date::for_sgf(record);
    for (name, tag) in TAGS {
        write_text(name, if tag == Tag::Date { date.as_deref() } else { record.tag(tag) }, f)?;
    }
    write_others(&record.other_tags, f)?;
    write_text("RE", result_text(record).as_deref(), f)?;
    write_start(record.game.start(), f)?;
    write_text("C", record.tag(Tag::Comment), f)?;
    write_moves(&record.first_nodes(), true, f)?;
    f.write_str(")\n")
}

/// Writes the moves that continue one position, and all that follows them.
fn write_moves(nodes: &[Node], on_main_line: bool, f: &mut impl fmt::Write) -> fmt::Result {
    // The first subtree is the main line, so an empty one keeps later moves from lengthening it.
    let is_past_end = on_main_line && nodes.first().is_some_and(|first| !first.is_main);
    if is_past_end {
        f.write_str("\n(;)")?;
    }
    for node in nodes {
        let (opening, closing) = match node.index() % 10 {
            _ if is_past_end || nodes.len() > 1 => ("\n(", ")"),
            0 => ("\n", ""),
            _ => ("", ""),
        };
        write!(f, "{opening};{}[{}]", initial(node.color), node.square)?;
        node.note.map_or(Ok(()), |note| write_note(note, node.color, f))?;
        write_moves(&node.children(), node.is_main, f)?;
        f.write_str(closing)?;
    }
    Ok(())
}

fn write_note(note: &Note, mover: Color, f: &mut impl fmt::Write) -> fmt::Result {
    if let Some(discs) = note.evaluation() {
        write!(f, "V[{}]", swap_view(discs, mover))?;
    }
    // SGF allows a move only one mark.
    note.mark().map(spelling).map_or(Ok(()), |(name, value)| write!(f, "{name}[{value}]"))?;
    write_others(&note.other_tags, f)?;
    write_text("C", note.comment(), f)
}

/// A property is named once, however many values it has.
fn write_others(tags: &[OtherTag], f: &mut impl fmt::Write) -> fmt::Result {
    let mut previous = None;
    for tag in tags {
        let Some(name) = tag.name_in(Format::Sgf) else { continue };
        let is_repeated = previous.replace(name) == Some(name);
        let value = escaped(&tag.value);
        let value = if COMPOSED.contains(&name) { value.replace(r"\\:", r"\:") } else { value };
        write!(f, "{}[{value}]", if is_repeated { "" } else { name })?;
    }
    Ok(())
}

fn write_text(name: &str, text: Option<&str>, f: &mut impl fmt::Write) -> fmt::Result {
    text.map_or(Ok(()), |text| write!(f, "{name}[{}]", escaped(text)))
}

/// An escaped "[" cannot be taken for the start of another game.
fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace('[', r"\[").replace(']', r"\]")
}

fn result_text(record: &Record) -> Option<String> {
    let result = record.official_result()?;
    let winner = result.outcome().winner().map(initial);
    Some(match (winner, record.ending, result.margin().map(|it| it as f32 - komi(record))) {
        (Some(winner), Some(Ending::Resignation), _) => format!("{winner}+R"),
        (Some(winner), Some(Ending::Timeout), _) => format!("{winner}+T"),
        (Some(winner), _, None) => format!("{winner}+"),
        (_, _, Some(margin)) if margin > 0.0 => format!("B+{margin}"),
        (_, _, Some(margin)) if margin < 0.0 => format!("W+{}", -margin),
        _ => "0".into(),
    })
}

fn write_start(start: Position, f: &mut impl fmt::Write) -> fmt::Result {
    if Shape::of(start).map(Shape::start) == Some(start) {
        return Ok(());
    }
    for color in Color::ALL.into_iter().filter(|&color| start.count(color) > 0) {
        write!(f, "\nA{}", initial(color))?;
        start.discs(color).iter().try_for_each(|square| write!(f, "[{square}]"))?;
    }
    // With nothing set up, an empty board would read as the usual start.
    let cleared = if start.empties() == !start.holes() { "AE[aa:hh]" } else { "" };
    write!(f, "{cleared}PL[{}]", initial(start.turn()))
}
