//! The Smart Game Format: `(;FF[4]GM[2]…;B[f5];W[d6])`.

use std::fmt;

use reversi_core::{Bitboard, Color, Move, Outcome, Position, Square};

use super::{
    error::{ReadError, ReadFault, excerpt},
    model::{Ending, Note, Record, StatedResult, Tag},
    plain,
    replay::{self, Comments},
    tree::Property,
};

const TAGS: [(&str, Tag); 8] = [
    ("PB", Tag::Black),
    ("PW", Tag::White),
    ("BR", Tag::BlackRating),
    ("WR", Tag::WhiteRating),
    ("EV", Tag::Event),
    ("RO", Tag::Round),
    ("PC", Tag::Place),
    ("DT", Tag::Date),
];

pub fn read(properties: &[Property], last_line: usize) -> Result<Record, ReadError> {
    check_game(properties, last_line)?;
    let mut record = Record::from(read_start(properties)?);
    let mut comments = Comments::default();
    for node in properties.chunk_by(|one, next| one.node == next.node) {
        // A node's properties come in any order, and its comment is on its move.
        for property @ Property { value, line, .. } in node {
            if let Some(color) = mover(property) {
                play(&mut record, color, value).map_err(|fault| fault.on_line(*line))?;
            }
        }
        for Property { name, value, .. } in node {
            match name.as_str() {
                "C" | "GC" => comments.add(&record.game, value),
                "V" => read_evaluation(&mut record, value),
                "RE" => read_result(&mut record, value),
                _ => {
                    if let Some(&(_, tag)) = TAGS.iter().find(|(known, _)| known == name) {
                        record.set_tag(tag, value);
                    }
                }
            }
        }
    }
    comments.attach_to(&mut record);
    replay::imply_last_pass(&mut record);
    Ok(record)
}

fn check_game(properties: &[Property], last_line: usize) -> Result<(), ReadError> {
    let find = |name| properties.iter().find(|property| property.name == name);
    let other_game = match find("GM").map(|game| game.value.trim()) {
        Some("2") => None,
        Some("1") => Some("Go (GM[1]; Reversi is GM[2])".into()),
        Some(other) => Some(format!("the game {:?} (Reversi is GM[2])", excerpt(other))),
        None => Some("Go, which SGF with no GM[2] stands for,".into()),
    };
    if let Some(game) = other_game {
        let line = properties.first().map_or(last_line, |first| first.line);
        return Err(ReadFault::Unsupported(game).on_line(line));
    }
    find("SZ").map_or(Ok(()), |size| {
        let square = size.value.split_once(':').filter(|(columns, rows)| columns == rows);
        let side = square.map_or(size.value.as_str(), |(side, _)| side);
        ReadFault::check_size(side).map_err(|fault| fault.on_line(size.line))
    })
}

fn mover(property: &Property) -> Option<Color> {
    read_color(&property.name)
}

fn read_color(letter: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|&color| letter.trim().eq_ignore_ascii_case(initial(color)))
}

fn initial(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}

/// Discs that are set up replace the usual four.
fn read_start(properties: &[Property]) -> Result<Position, ReadError> {
    let first_move = properties.iter().find(|property| mover(property).is_some());
    let (mut black, mut white) = (Bitboard::EMPTY, Bitboard::EMPTY);
    let (mut setup_line, mut turn) = (None, None);
    for Property { name, value, line, node } in properties {
        let after_start = first_move.is_some_and(|first| *node > first.node);
        let expected = |what| ReadFault::expected(what, value).on_line(*line);
        match name.as_str() {
            "AB" | "AW" | "AE" if after_start => {
                let edit = "setting up discs in the middle of a game";
                return Err(ReadFault::Unsupported(edit.into()).on_line(*line));
            }
            "AB" | "AW" | "AE" => {
                let squares = read_squares(value).ok_or_else(|| expected("a square to set up"))?;
                black = if name == "AB" { black | squares } else { black & !squares };
                white = if name == "AW" { white | squares } else { white & !squares };
                setup_line = Some(*line);
            }
            "PL" if !after_start => {
                turn = Some(read_color(value).ok_or_else(|| expected("B or W"))?)
            }
            _ => {}
        }
    }
    let Some(line) = setup_line else {
        return Ok(Position::START.with_turn(turn.unwrap_or(Color::Black)));
    };
    let board = Position::new(black, white, Color::Black)
        .map_err(|overlap| ReadFault::Malformed(overlap.to_string()).on_line(line))?;
    match turn.or(first_move.and_then(mover)) {
        Some(turn) => Ok(board.with_turn(turn)),
        None => plain::infer_turn(board).map_err(|fault| fault.on_line(line)),
    }
}

/// `f5`, or `fe` with the row as a letter.
fn read_square(text: &str) -> Option<Square> {
    let index = |letter: u8| usize::from(letter.to_ascii_lowercase().wrapping_sub(b'a'));
    text.parse().ok().or_else(|| match *text.trim().as_bytes() {
        [column, row] => Square::new(index(column), index(row)),
        _ => None,
    })
}

/// A square, a rectangle such as `aa:cc`, or nothing.
fn read_squares(text: &str) -> Option<Bitboard> {
    if text.trim().is_empty() {
        return Some(Bitboard::EMPTY);
    }
    let (first, last) = text.split_once(':').unwrap_or((text, text));
    let (first, last) = (read_square(first)?, read_square(last)?);
    let inside = |square: &Square| {
        (first.column()..=last.column()).contains(&square.column())
            && (first.row()..=last.row()).contains(&square.row())
    };
    Some(Square::ALL.into_iter().filter(inside).collect()).filter(|all: &Bitboard| !all.is_empty())
}

fn play(record: &mut Record, color: Color, text: &str) -> Result<(), ReadFault> {
    let played = match text.trim() {
        "" | "tt" => Some(Move::Pass),
        _ => read_square(text).map(Move::Place).or_else(|| text.parse().ok()),
    };
    let unreadable = || ReadFault::unreadable_move(replay::next_number(&record.game), text);
    let played = played.ok_or_else(unreadable)?;
    replay::play_marked(record, color, played)
}

/// SGF's values are for black, and a note's are for the player who moved.
fn swap_view(discs: f32, mover: Color) -> f32 {
    if mover == Color::Black { discs } else { 0.0 - discs }
}

fn read_evaluation(record: &mut Record, text: &str) {
    if let (Some(placed), Ok(discs)) = (record.game.last(), text.trim().parse()) {
        let note = Note::new().with_evaluation(swap_view(discs, placed.color()));
        let index = record.game.placements().len() - 1;
        record.set_note(index, note);
    }
}

fn read_result(record: &mut Record, text: &str) {
    let text = text.trim().to_ascii_uppercase();
    let win = text.split_once('+').and_then(|(winner, how)| Some((read_color(winner)?, how)));
    let Some((winner, how)) = win else {
        record.result = matches!(text.as_str(), "0" | "DRAW").then_some(StatedResult::Margin(0));
        return;
    };
    let margin = how.parse().ok().map(|discs| swap_view(discs, winner));
    let only_winner = Some(StatedResult::Outcome(Outcome::Win(winner)));
    record.result = margin.map_or(only_winner, StatedResult::from_margin);
    record.ending = match how {
        "R" | "RESIGN" => Some(Ending::Resignation),
        "T" | "TIME" => Some(Ending::Timeout),
        _ => None,
    };
}

/// Writes squares as `f5` and no passes, which is the form that both Edax and Quarry read.
pub fn write(record: &Record, f: &mut impl fmt::Write) -> fmt::Result {
    f.write_str("(;FF[4]GM[2]CA[UTF-8]SZ[8]")?;
    for (name, tag) in TAGS {
        write_text(name, record.tag(tag), f)?;
    }
    write_text("RE", result_text(record).as_deref(), f)?;
    write_start(record.game.start(), f)?;
    write_text("C", record.tag(Tag::Comment), f)?;
    for (index, placed) in record.game.placements().enumerate() {
        let line_break = if index % 10 == 0 { "\n" } else { "" };
        write!(f, "{line_break};{}[{}]", initial(placed.color()), placed.square())?;
        if let Some(discs) = record.note(index).and_then(Note::evaluation) {
            write!(f, "V[{}]", swap_view(discs, placed.color()))?;
        }
        write_text("C", record.note(index).and_then(Note::comment), f)?;
    }
    f.write_str(")\n")
}

fn write_text(name: &str, text: Option<&str>, f: &mut impl fmt::Write) -> fmt::Result {
    let Some(text) = text else { return Ok(()) };
    // An escaped "[" cannot be taken for the start of another game.
    write!(f, "{name}[{}]", text.replace('\\', r"\\").replace('[', r"\[").replace(']', r"\]"))
}

fn result_text(record: &Record) -> Option<String> {
    let result = record.official_result()?;
    let Some(winner) = result.outcome().winner().map(initial) else { return Some("0".into()) };
    Some(match (record.ending, result.margin()) {
        (Some(Ending::Resignation), _) => format!("{winner}+R"),
        (Some(Ending::Timeout), _) => format!("{winner}+T"),
        (_, Some(margin)) => format!("{winner}+{}", margin.unsigned_abs()),
        (_, None) => format!("{winner}+"),
    })
}

fn write_start(start: Position, f: &mut impl fmt::Write) -> fmt::Result {
    if start == Position::START {
        return Ok(());
    }
    for color in Color::ALL.into_iter().filter(|&color| start.count(color) > 0) {
        write!(f, "\nA{}", initial(color))?;
        start.discs(color).iter().try_for_each(|square| write!(f, "[{square}]"))?;
    }
    // With nothing set up, an empty board would read as the usual start.
    let cleared = if start.empties() == Bitboard::FULL { "AE[aa:hh]" } else { "" };
    write!(f, "{cleared}PL[{}]", initial(start.turn()))
}
