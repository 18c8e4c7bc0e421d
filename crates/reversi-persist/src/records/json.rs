//! The games that Othello Quest and Egaroucid save as JSON: one, several, or an array of them.

use std::io::Read;

use reversi_core::{Bitboard, Color, Game, Move, Position, Square};
use serde_json::{Deserializer, Map, Value};

use super::{
    error::{MAX_RECORD_BYTES, ReadError, ReadFault},
    model::{Record, StatedResult, Tag},
    replay,
    text::Source,
};
use crate::{Loss, printable};

type Object = Map<String, Value>;

/// The longest cause to show, since serde_json quotes an unexpected string in full.
const LONGEST_CAUSE: usize = 80;

/// Whether `text` starts with an object, or an array of them, and not with a comment in braces.
pub fn starts(text: &str) -> bool {
    let key_and_more = || {
        let text = text.trim_start();
        let object = text.strip_prefix('[').unwrap_or(text).trim_start().strip_prefix('{')?;
        object.trim_start().strip_prefix('"')?.split_once('"')
    };
    key_and_more().is_some_and(|(_, more)| more.trim_start().starts_with(':'))
}

pub fn read(source: &mut Source<impl Read>) -> Option<Result<Record, ReadError>> {
    while !(source.skip_space() + &source.take_while(|symbol| "[,]".contains(symbol))).is_empty() {}
    source.peek()?;
    let (line, ahead) = (source.line(), source.ahead(MAX_RECORD_BYTES));
    let mut objects = Deserializer::from_str(ahead).into_iter::<Object>();
    let (object, length) = (objects.next()?, objects.byte_offset());
    let (characters, fills_limit) =
        (ahead[..length].chars().count(), ahead.len() >= MAX_RECORD_BYTES);
    Some(match object {
        Ok(object) => {
            (0..characters).try_for_each(|_| source.advance().map(drop))?;
            read_game(&object).map_err(|fault| fault.on_line(line))
        }
        // After invalid JSON, there is no way to find where the next game starts.
        Err(error) => {
            source.stop();
            let fault = match error.is_eof() {
                true if fills_limit => ReadFault::TooLong,
                true => ReadFault::Truncated,
                false => not_json(&error),
            };
            Err(fault.on_line(line + error.line().saturating_sub(1)))
        }
    })
}

fn not_json(error: &serde_json::Error) -> ReadFault {
    // The place in its message counts from the start of the object, not of the file.
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let cause = String::from_iter(printable(cause).chars().take(LONGEST_CAUSE));
    ReadFault::Malformed(format!(
        "this is not an object in valid JSON ({cause}); reading stops here"
    ))
}

fn read_game(object: &Object) -> Result<Record, ReadFault> {
    let mut record = match object.get("position") {
        Some(position) => read_quest(object, position)?,
        None => read_egaroucid(object)?,
    };
    record.unread.add(Loss::AppFields);
    Ok(record)
}

fn set_tag(record: &mut Record, tag: Tag, text: Option<&Value>) {
    record.set_tag(tag, text.and_then(Value::as_str).unwrap_or_default());
}

fn read_quest(game: &Object, position: &Value) -> Result<Record, ReadFault> {
    let size = position.get("size").map_or("8".into(), Value::to_string);
    let mut replayed =
        Game::from_position(ReadFault::board_of_size(size.trim_matches('"'))?.start());
    if position["startPos"].as_str().is_some_and(|start| !start.is_empty()) {
        return Err(ReadFault::Unsupported("Othello Quest's \"startPos\"".into()));
    }
    let moves = position["moves"].as_array().ok_or_else(unknown_game)?;
    for (index, entry) in moves.iter().enumerate() {
        let written = match entry.get("m").and_then(Value::as_str) {
            Some("-") => Some(Move::Pass),
            Some(text) => text.parse().ok(),
            // The last entry may only say how the game ended.
            None if index + 1 == moves.len() && entry.is_object() && entry.get("m").is_none() => {
                break;
            }
            None => None,
        };
        let number = replay::next_number(&replayed);
        let played = written.ok_or_else(|| {
            ReadFault::unreadable_move(
                number,
                &entry.get("m").unwrap_or(entry).to_string().replace('"', ""),
            )
        })?;
        replay::play_text(&mut replayed, &played.to_string())?;
    }
    let mut record = Record::from(replayed);
    for (index, tag) in [Tag::Black, Tag::White].into_iter().enumerate() {
        set_tag(&mut record, tag, game.get("players").map(|players| &players[index]["name"]));
    }
    Ok(record)
}

/// Egaroucid keeps each position under its number of discs, with the move that led to it.
fn read_egaroucid(game: &Object) -> Result<Record, ReadFault> {
    let mut nodes = (0..=64).filter_map(|discs: u8| game.get(&discs.to_string()));
    let mut replayed =
        Game::from_position(nodes.next().and_then(read_board).ok_or_else(unknown_game)?);
    for (number, node) in (1..).zip(nodes) {
        let policy = &node["policy"];
        let square =
            policy.as_u64().and_then(|it| Square::from_index(63u64.checked_sub(it)? as usize));
        let square =
            square.ok_or_else(|| ReadFault::unreadable_move(number, &policy.to_string()))?;
        replayed
            .play(square)
            .map_err(|reason| ReadFault::IllegalMove(number, square.into(), reason))?;
        let reached = replayed.position();
        if read_board(node).map(|board| board.with_turn(reached.turn())) != Some(reached) {
            let fault =
                format!("move {number}: the board after {square} is not the one it leads to");
            return Err(ReadFault::Malformed(fault));
        }
    }
    let mut record = Record::from(replayed);
    for (key, tag) in [
        ("black_player", Tag::Black),
        ("white_player", Tag::White),
        ("date", Tag::Date),
        ("memo", Tag::Comment),
    ] {
        set_tag(&mut record, tag, game.get(key));
    }
    if let (Some(black), Some(white)) = (game.get("black_discs"), game.get("white_discs")) {
        record.result = StatedResult::from_score(&format!("{black}-{white}"));
    }
    Ok(record)
}

/// Egaroucid's bitboards have a1 in the highest bit, and are given for the side to move first.
fn read_board(node: &Value) -> Option<Position> {
    let discs = |key| node.get(key)?.as_u64().map(|bits| Bitboard::from_bits(bits.reverse_bits()));
    let (own, other) = (discs("board_player")?, discs("board_opponent")?);
    match node["player"].as_u64()? {
        0 => Position::new(own, other, Color::Black).ok(),
        1 => Position::new(other, own, Color::White).ok(),
        _ => None,
    }
}

fn unknown_game() -> ReadFault {
    ReadFault::Malformed("this JSON is not a game of Othello Quest or Egaroucid".into())
}
