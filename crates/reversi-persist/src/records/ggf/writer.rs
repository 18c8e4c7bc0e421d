use std::fmt;

use reversi_core::{Color, Goal, Move};

use super::{ENDINGS, TAGS, side_of, start_of_type, type_of};
use crate::records::{
    format::Format,
    model::{Date, Ending, Note, Record, Tag},
};

/// Writes only properties that NTest knows. Every pass is written, because NTest assumes that the
/// colours alternate.
pub fn write(record: &Record, f: &mut impl fmt::Write) -> fmt::Result {
    f.write_str("(;GM[Othello]")?;
    let same_clocks = record.tag(Tag::BlackClock) == record.tag(Tag::WhiteClock);
    for (name, tag) in TAGS {
        let name = match tag {
            Tag::BlackClock if same_clocks => "TI",
            Tag::WhiteClock if same_clocks => continue,
            _ => name,
        };
        text_of(record, tag).map_or(Ok(()), |text| write_text(name, &text, f))?;
    }
    let (start, own_type) = (record.game.start(), type_of(record.game.start()));
    let is_true = |text| start_of_type(text).is_ok_and(|it| type_of(it) == own_type);
    let others = record.other_tags.iter().filter(|tag| tag.is_from(Format::Ggf));
    let others = others.filter(|tag| !tag.is_named("TY") || is_true(&tag.value));
    if !others.clone().any(|tag| tag.is_named("TY")) {
        write_text("TY", &own_type, f)?;
    }
    others.clone().try_for_each(|tag| write_text(&tag.name, &tag.value, f))?;
    let komi = others.clone().find(|tag| tag.is_named("KM")).and_then(|tag| tag.value.parse().ok());
    write_text("RE", &result_text(record, komi.unwrap_or(0.0)), f)?;
    let cells = start.with_goal(Goal::Most).to_string().replace('X', "*").replace('H', "");
    write!(f, "BO[{} {cells}]", side_of(start))?;
    write_moves(record, f)?;
    f.write_str(";)\n")
}

fn text_of(record: &Record, tag: Tag) -> Option<String> {
    let text = record.tag(tag);
    match tag {
        Tag::Date => Date::for_ggf(record),
        Tag::Place => {
            let both = Vec::from_iter(record.tag(Tag::Event).into_iter().chain(text));
            (!both.is_empty()).then(|| both.join(", "))
        }
        // NBoard fails on a rating that is not a number.
        Tag::BlackRating | Tag::WhiteRating => {
            text.filter(|text| text.parse().is_ok_and(f64::is_finite)).map(Into::into)
        }
        _ => text.map(Into::into),
    }
}

/// GGF has no escapes, and some readers find a game's end by its `;)` alone.
fn write_text(name: &str, text: &str, f: &mut impl fmt::Write) -> fmt::Result {
    write!(f, "{name}[{}]", text.replace('[', "(").replace(']', ")").replace(";)", "; )"))
}

fn result_text(record: &Record, komi: f32) -> String {
    let Some(result) = record.official_result() else { return "?".into() };
    let margin = result.margin_or_forfeit(record.board_size()) as f32 - komi;
    // NBoard fails on the flag for an agreed score.
    let ending = record.ending.filter(|&ending| ending != Ending::Agreement);
    match ENDINGS.iter().find(|(_, known)| Some(*known) == ending) {
        Some((flag, _)) => format!("{margin:+.3}:{flag}"),
        None => format!("{margin:+.3}"),
    }
}

fn write_moves(record: &Record, f: &mut impl fmt::Write) -> fmt::Result {
    let plies = record.game.moves().count() - usize::from(record.pass_pending);
    let (mut color, mut placements) = (record.game.start().turn(), 0);
    for played in record.game.moves().take(plies) {
        let (text, notes) = match played {
            Move::Pass => ("PA".into(), &record.pass_notes),
            Move::Place(square) => (square.to_string().to_ascii_uppercase(), &record.notes),
        };
        write!(f, "{}[{text}", if color == Color::Black { 'B' } else { 'W' })?;
        notes.get(&placements).map_or(Ok(()), |note| write_note(note, f))?;
        f.write_str("]")?;
        placements += usize::from(played != Move::Pass);
        color = !color;
    }
    Ok(())
}

fn write_note(note: &Note, f: &mut impl fmt::Write) -> fmt::Result {
    let evaluation = note.evaluation().map(|discs| {
        let usual = format!("{discs:.2}");
        if usual.parse() == Ok(discs) { usual } else { discs.to_string() }
    });
    match (evaluation, note.time()) {
        (None, None) => Ok(()),
        (Some(evaluation), None) => write!(f, "/{evaluation}"),
        (evaluation, Some(time)) => {
            let seconds = time.as_millis() as f64 / 1000.0;
            write!(f, "/{}/{seconds}", evaluation.unwrap_or_default())
        }
    }
}
