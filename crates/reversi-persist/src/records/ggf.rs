//! The Generic Game Format: `(;GM[Othello]…BO[8 … *]B[F5/eval/time]W[D6];)`.

use std::{fmt, time::Duration};

use reversi_core::{Color, Move, Position};

use super::{
    error::{ReadError, ReadFault, excerpt},
    model::{Ending, Note, Record, StatedResult, Tag},
    replay,
    tree::Property,
};

const TAGS: [(&str, Tag); 8] = [
    ("PC", Tag::Place),
    ("DT", Tag::Date),
    ("PB", Tag::Black),
    ("PW", Tag::White),
    ("RB", Tag::BlackRating),
    ("RW", Tag::WhiteRating),
    ("TB", Tag::BlackClock),
    ("TW", Tag::WhiteClock),
];

const ENDINGS: [(&str, Ending); 4] = [
    ("r", Ending::Resignation),
    ("t", Ending::Timeout),
    ("s", Ending::Agreement),
    ("l", Ending::Adjournment),
];

pub fn read(properties: &[Property]) -> Result<Record, ReadError> {
    let find = |name| properties.iter().find(|property| property.name == name);
    let mut start = Position::START;
    for Property { name, value, line, .. } in properties {
        match name.as_str() {
            "GM" => check_game(value),
            "TY" => check_type(value),
            "BO" => read_board(value).map(|board| start = board),
            _ => Ok(()),
        }
        .map_err(|fault| fault.on_line(*line))?;
    }
    let mut record = Record::from(start);
    let komi = find("KM").and_then(|komi| komi.value.trim().parse().ok());
    for Property { name, value, line, .. } in properties {
        match name.as_str() {
            "B" => play(&mut record, Color::Black, value).map_err(|fault| fault.on_line(*line))?,
            "W" => play(&mut record, Color::White, value).map_err(|fault| fault.on_line(*line))?,
            "RE" => read_result(&mut record, value, komi.unwrap_or(0.0)),
            "TI" => {
                record.set_tag(Tag::BlackClock, value);
                record.set_tag(Tag::WhiteClock, value);
            }
            _ => {
                if let Some(&(_, tag)) = TAGS.iter().find(|(known, _)| known == name) {
                    record.set_tag(tag, value);
                }
            }
        }
    }
    Ok(record)
}

fn check_game(name: &str) -> Result<(), ReadFault> {
    match name.trim().to_ascii_lowercase().as_str() {
        "othello" | "reversi" => Ok(()),
        _ => Err(ReadFault::Unsupported(format!("the game {:?}", excerpt(name)))),
    }
}

/// A type is the board's size among flags, as in `s8r18`. Only `a` changes the rules.
fn check_type(text: &str) -> Result<(), ReadFault> {
    let mut numbers = text.split(|symbol: char| !symbol.is_ascii_digit());
    ReadFault::check_size(numbers.find(|number| !number.is_empty()).unwrap_or("8"))?;
    if text.contains(['a', 'A']) { Err(ReadFault::anti_reversi()) } else { Ok(()) }
}

fn read_board(text: &str) -> Result<Position, ReadFault> {
    let cells = text.trim_start().trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    ReadFault::check_size(&text[..text.len() - cells.len()])?;
    cells.parse().map_err(ReadFault::Board)
}

fn read_result(record: &mut Record, text: &str, komi: f32) {
    let (margin, flag) = text.split_once(':').unwrap_or((text, ""));
    let margin = margin.trim().parse::<f32>().ok();
    record.result = margin.and_then(|margin| StatedResult::from_margin(margin + komi));
    record.ending = ENDINGS.iter().find(|(known, _)| *known == flag.trim()).map(|known| known.1);
}

fn play(record: &mut Record, color: Color, text: &str) -> Result<(), ReadFault> {
    let number = replay::next_number(&record.game);
    let mut fields = text.split('/').map(str::trim);
    let played = fields.next().and_then(|played| played.parse().ok());
    let played = played.ok_or_else(|| ReadFault::unreadable_move(number, text))?;
    replay::play_marked(record, color, played)?;
    let mut note = Note::new();
    if let Some(discs) = fields.next().and_then(|discs| discs.parse().ok()) {
        note = note.with_evaluation(discs);
    }
    if let Some(time) = fields.next().and_then(read_time) {
        note = note.with_time(time);
    }
    if played != Move::Pass {
        record.set_note(number - 1, note);
    }
    Ok(())
}

/// Seconds, after any hours and minutes: `2.5` or `1:02.5`.
fn read_time(text: &str) -> Option<Duration> {
    let add_part = |total: f64, part: &str| Some(total * 60.0 + part.parse::<f64>().ok()?);
    Duration::try_from_secs_f64(text.split(':').try_fold(0.0, add_part)?).ok()
}

/// Writes only the properties that NTest knows, and every pass, since it alternates blindly.
pub fn write(record: &Record, f: &mut impl fmt::Write) -> fmt::Result {
    f.write_str("(;GM[Othello]")?;
    let same_clocks = record.tag(Tag::BlackClock) == record.tag(Tag::WhiteClock);
    for (name, tag) in TAGS {
        let (name, text) = match tag {
            Tag::Place => (name, record.tag(tag).or(record.tag(Tag::Event))),
            Tag::BlackClock if same_clocks => ("TI", record.tag(tag)),
            Tag::WhiteClock if same_clocks => continue,
            _ => (name, record.tag(tag)),
        };
        if let Some(text) = text {
            // GGF has no escapes, and some readers find a game's end by its ";)" alone.
            let text = text.replace('[', "(").replace(']', ")").replace(";)", "; )");
            write!(f, "{name}[{text}]")?;
        }
    }
    f.write_str("TY[8]RE[")?;
    write_result(record, f)?;
    write!(f, "]BO[8 {}]", record.game.start().to_string().replace('X', "*"))?;
    write_moves(record, f)?;
    f.write_str(";)\n")
}

fn write_result(record: &Record, f: &mut impl fmt::Write) -> fmt::Result {
    let Some(result) = record.official_result() else { return f.write_str("?") };
    write!(f, "{:+}.000", result.margin_or_forfeit())?;
    match ENDINGS.iter().find(|(_, ending)| Some(*ending) == record.ending) {
        Some((flag, _)) => write!(f, ":{flag}"),
        None => Ok(()),
    }
}

fn write_moves(record: &Record, f: &mut impl fmt::Write) -> fmt::Result {
    let plies = record.game.moves().count() - usize::from(record.pass_pending);
    let mut notes = (0..).map(|index| record.note(index));
    let mut color = record.game.start().turn();
    for played in record.game.moves().take(plies) {
        f.write_str(if color == Color::Black { "B[" } else { "W[" })?;
        match played {
            Move::Pass => f.write_str("PA")?,
            Move::Place(square) => {
                f.write_str(&square.to_string().to_ascii_uppercase())?;
                notes.next().flatten().map_or(Ok(()), |note| write_note(note, f))?;
            }
        }
        f.write_str("]")?;
        color = !color;
    }
    Ok(())
}

fn write_note(note: &Note, f: &mut impl fmt::Write) -> fmt::Result {
    let evaluation = note.evaluation().map(|discs| format!("{discs:.2}"));
    match (evaluation, note.time()) {
        (None, None) => Ok(()),
        (Some(evaluation), None) => write!(f, "/{evaluation}"),
        (evaluation, Some(time)) => {
            let seconds = time.as_millis() as f64 / 1000.0;
            write!(f, "/{}/{seconds}", evaluation.unwrap_or_default())
        }
    }
}
