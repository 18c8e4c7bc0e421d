use reversi_core::{Color, Move, Position, Square};

use super::{ENDINGS, TAGS, side_of, start_of_type, type_of};
use crate::Loss;
use crate::records::{
    error::{ReadError, ReadFault, excerpt},
    format::Format,
    model::{Note, OtherTag, Record, StatedResult, Tag},
    properties::{Property, Tree},
    remarks::read_time,
    replay, variant,
};

pub fn read(tree: &Tree) -> Result<Record, ReadError> {
    let properties = &tree.main_line.properties;
    let find = |name| properties.iter().find(|property| property.name == name);
    let (mut usual, mut board) = (Position::START, None);
    for Property { name, value, line, .. } in properties {
        match name.as_str() {
            "GM" => check_game(value),
            "TY" => start_of_type(value).map(|start| usual = start),
            "BO" => read_board(value).map(|start| board = Some(start)),
            _ => Ok(()),
        }
        .map_err(|fault| fault.on_line(*line))?;
    }
    let start = board.map_or(usual, |it| it.with_goal(it.goal().max(usual.goal())));
    let mut record = Record::from(start);
    let komi = find("KM").and_then(|komi| komi.value.trim().parse().ok());
    for property @ Property { name, value, line, .. } in properties {
        match name.as_str() {
            "GM" | "BO" => {}
            "TY" if value.trim() == type_of(start) => {}
            "B" => play(&mut record, Color::Black, value).map_err(|fault| fault.on_line(*line))?,
            "W" => play(&mut record, Color::White, value).map_err(|fault| fault.on_line(*line))?,
            "RE" => read_result(&mut record, value, komi.unwrap_or(0.0)),
            "TI" => {
                record.set_tag(Tag::BlackClock, value);
                record.set_tag(Tag::WhiteClock, value);
            }
            _ => match TAGS.iter().find(|(known, _)| known == name) {
                Some(&(_, tag)) => record.replace_tag(tag, value),
                None if looks_like_move(property) => {
                    return Err(property.stray_move().on_line(*line));
                }
                None => record.other_tags.push(OtherTag::new(Format::Ggf, name, value)),
            },
        }
    }
    if !tree.variations.is_empty() {
        record.unread.add(Loss::Variations);
    }
    Ok(record)
}

/// `KB` and `KW` are bids for komi, which name a square without being moves.
fn looks_like_move(property: &Property) -> bool {
    let square = property.value.split('/').next().unwrap_or_default().parse::<Square>();
    square.is_ok() && !matches!(property.name.as_str(), "KB" | "KW")
}

fn check_game(name: &str) -> Result<(), ReadFault> {
    match name.trim().to_ascii_lowercase().as_str() {
        "othello" | "reversi" => Ok(()),
        _ => Err(ReadFault::Unsupported(format!("the game {:?}", excerpt(name)))),
    }
}

fn read_board(text: &str) -> Result<Position, ReadFault> {
    let rest = text.trim_start().trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let side = side_of(ReadFault::board_of_size(&text[..text.len() - rest.len()])?.start());
    if side == 8 {
        return rest.parse().map_err(ReadFault::Board);
    }
    let mut cells = String::from_iter(rest.split_whitespace());
    let turn = cells.pop().filter(|_| cells.chars().count() == side * side);
    let what = format!("{} squares and the side to move", side * side);
    let turn = turn.ok_or_else(|| ReadFault::expected(&what, rest))?;
    format!("{} {turn}", variant::padded(&cells, side)).parse().map_err(ReadFault::Board)
}

fn read_result(record: &mut Record, text: &str, komi: f32) {
    let (margin, flag) = text.split_once(':').unwrap_or((text, ""));
    let is_open = matches!(margin.trim(), "" | "?");
    let margin = margin.trim().parse::<f32>().ok();
    record.result = margin.and_then(|margin| StatedResult::from_margin(margin + komi));
    record.ending = ENDINGS.iter().find(|(known, _)| *known == flag.trim()).map(|known| known.1);
    if margin.is_none() && !is_open || record.ending.is_none() && !flag.is_empty() {
        record.unread.add_tag("RE");
    }
}

fn play(record: &mut Record, color: Color, text: &str) -> Result<(), ReadFault> {
    let number = replay::next_number(&record.game);
    let mut fields = text.split('/').map(str::trim);
    let played = fields.next().and_then(|played| played.parse().ok());
    let played = played.ok_or_else(|| ReadFault::unreadable_move(number, text))?;
    replay::play_marked(record, color, played)?;
    let mut note = Note::new();
    for (place, field) in fields.enumerate().filter(|(_, field)| !field.is_empty()) {
        match (place, field.parse(), read_time(field)) {
            (0, Ok(discs), _) => note = note.with_evaluation(discs),
            (1, _, Some(time)) => note = note.with_time(time),
            _ => record.unread.add(Loss::NotesOnMoves),
        }
    }
    match played {
        Move::Place(_) => record.set_note(number - 1, note),
        Move::Pass if note == Note::new() => {}
        Move::Pass => _ = record.pass_notes.insert(number - 1, note),
    }
    Ok(())
}
