use reversi_core::{Bitboard, Color, Move, Outcome, Position, Shape, Square};

use super::{TAGS, initial, komi, spelling};
use crate::Loss;
use crate::records::{
    error::{ReadError, ReadFault, excerpt},
    format::Format,
    grafting::{Fork, Stem},
    model::{Ending, Mark, OtherTag, Record, StatedResult},
    plain,
    properties::{Property, Sequence, Tree},
    remarks::swap_view,
    replay,
    warning::ReadWarning,
};

/// The properties whose value is free text, which may happen to spell a square.
const TEXTS: [&str; 12] = ["AN", "AP", "BT", "CP", "GN", "N", "ON", "OT", "RU", "SO", "US", "WT"];

/// A fault, and the property that has it.
type Fault<'a> = (ReadFault, &'a Property);

pub fn read(tree: &Tree, last_line: usize) -> Result<Record, ReadError> {
    let properties = &tree.main_line.properties;
    let board = read_board(properties, last_line)?;
    let mut line = Stem::from(Record::from(read_start(properties, board)?));
    read_sequence(&tree.main_line, Some(properties[0].node), &mut line)
        .map_err(|(fault, property)| fault.on_line(property.line))?;
    replay::imply_last_pass(&mut line.record);
    if let Some(result) = properties.iter().rfind(|property| property.name == "RE") {
        read_result(&mut line.record, &result.value);
    }
    Ok(line.finish(&tree.variations, |sequence, line| {
        read_sequence(sequence, None, line)
            .map_err(|(fault, property)| ReadWarning::new(&fault, property.place()))
    }))
}

/// Reads a line up to its first fault. Only the main line has a `root`.
fn read_sequence<'a>(
    sequence: &'a Sequence,
    root: Option<usize>,
    line: &mut Stem,
) -> Result<(), Fault<'a>> {
    let mut forks = sequence.forks.clone();
    forks.sort_unstable();
    let mut forks = forks.into_iter().peekable();
    let mut fork_before = |node: usize, line: &mut Stem| {
        while let Some((_, variation)) = forks.next_if(|&(after, _)| after < node) {
            line.forks.push(Fork { variation, placements: line.placements() });
        }
    };
    for node in sequence.properties.chunk_by(|one, next| one.node == next.node) {
        fork_before(node[0].node, line);
        read_node(node, root, line)?;
    }
    fork_before(usize::MAX, line);
    Ok(())
}

fn read_node<'a>(
    node: &'a [Property],
    root: Option<usize>,
    Stem { record, remarks, .. }: &mut Stem,
) -> Result<(), Fault<'a>> {
    // A node's properties come in any order, and its comment is on its move.
    let placements = record.game.placements().len();
    for property in node {
        if let Some(color) = mover(property) {
            play(record, color, &property.value).map_err(|fault| (fault, property))?;
        } else if root.is_none() && matches!(property.name.as_str(), "AB" | "AW" | "AE") {
            return Err((ReadFault::Unsupported("setting up discs".into()), property));
        }
    }
    let has_placed = record.game.placements().len() > placements;
    for property @ Property { name, value, node, .. } in node {
        match (name.as_str(), TAGS.iter().find(|(known, _)| known == name)) {
            (_, Some(&(_, tag))) => record.replace_tag(tag, value),
            ("B" | "W" | "FF" | "GM" | "CA" | "SZ" | "AB" | "AW" | "AE" | "PL", _) => {}
            ("C" | "GC", _) => remarks.add_comment(&record.game, value),
            ("RE", _) if root.is_some() => {}
            _ if !has_placed && looks_like_move(property) => {
                return Err((property.stray_move(), property));
            }
            _ if read_note(record, name, value) => {}
            // The root is written without its move, and a square there would read as a stray one.
            _ if root == Some(*node) && !looks_like_move(property) => {
                record.other_tags.push(OtherTag::new(Format::Sgf, name, value));
            }
            _ if has_placed => record.edit_note(placements, |mut note| {
                note.other_tags.push(OtherTag::new(Format::Sgf, name, value));
                note
            }),
            _ => record.unread.add_tag(name),
        }
    }
    Ok(())
}

/// Outside the root, where names are, two letters can be a square too.
fn looks_like_move(Property { name, value, node, .. }: &Property) -> bool {
    let is_square = value.parse::<Square>().is_ok() || *node > 1 && read_square(value).is_some();
    is_square && !OtherTag::DRAWINGS.iter().chain(&TEXTS).any(|known| known == name)
}

/// The board, if the game is Reversi.
fn read_board(properties: &[Property], last_line: usize) -> Result<Shape, ReadError> {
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
    find("SZ").map_or(Ok(Shape::USUAL), |size| {
        ReadFault::board_of_size(&size.value).map_err(|fault| fault.on_line(size.line))
    })
}

fn mover(property: &Property) -> Option<Color> {
    read_color(&property.name)
}

fn read_color(letter: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|&color| letter.trim().eq_ignore_ascii_case(initial(color)))
}

/// Reads the start position. Any discs that are set up replace the usual four.
fn read_start(properties: &[Property], shape: Shape) -> Result<Position, ReadError> {
    let first_move = properties.iter().find(|property| mover(property).is_some());
    let (mut black, mut white) = (Bitboard::EMPTY, Bitboard::EMPTY);
    let (mut setup_line, mut turn) = (None, None);
    for Property { name, value, line, node, .. } in properties {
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
        return Ok(shape.start().with_turn(turn.unwrap_or(Color::Black)));
    };
    let board = Position::new(black, white, Color::Black)
        .and_then(|board| board.with_holes(!shape.squares()))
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

/// Takes an evaluation or a mark for the latest move, if that is what the property is.
fn read_note(record: &mut Record, name: &str, value: &str) -> bool {
    let Some(placed) = record.game.last() else { return false };
    let index = record.game.placements().len() - 1;
    if let ("V", Ok(discs)) = (name, value.trim().parse()) {
        record.edit_note(index, |note| note.with_evaluation(swap_view(discs, placed.color())));
    } else if let Some(mark) = read_mark(name, value.trim()) {
        record.edit_note(index, |note| note.with_written_mark(mark.symbol()));
    } else {
        return false;
    }
    true
}

/// Some programs leave out the emphasis of a plain mark, and others give every mark one.
fn read_mark(name: &str, emphasis: &str) -> Option<Mark> {
    let is_plain = |emphasis: &str| matches!(emphasis, "" | "1");
    Mark::ALL.into_iter().find(|&mark| {
        let (known, usual) = spelling(mark);
        name == known && (emphasis == usual || is_plain(emphasis) && is_plain(usual))
    })
}

fn read_result(record: &mut Record, text: &str) {
    let text = text.trim().to_ascii_uppercase();
    let win = text.split_once('+').and_then(|(winner, how)| Some((read_color(winner)?, how)));
    let Some((winner, how)) = win else {
        let draw = matches!(text.as_str(), "0" | "DRAW").then(|| without_komi(record, 0.0));
        record.result = draw.unwrap_or_else(|| StatedResult::from_score(&text));
        if record.result.is_none() && !matches!(text.as_str(), "" | "?") {
            record.unread.add_tag("RE");
        }
        return;
    };
    let margin = how.parse().ok().map(|discs| swap_view(discs, winner));
    let only_winner = Some(StatedResult::Outcome(Outcome::Win(winner)));
    record.result = margin.map_or(only_winner, |it| without_komi(record, it));
    record.ending = match how {
        "R" | "RESIGN" => Some(Ending::Resignation),
        "T" | "TIME" => Some(Ending::Timeout),
        _ => None,
    };
    if margin.is_none() && record.ending.is_none() && !how.is_empty() {
        record.unread.add(Loss::Endings);
    }
}

/// The margin on the board, for a result that counts white's komi.
fn without_komi(record: &mut Record, stated: f32) -> Option<StatedResult> {
    let margin = stated + komi(record);
    if margin.fract().abs() > 0.001 {
        record.unread.add(Loss::PartsOf(Loss::Results.into()));
    }
    StatedResult::from_margin(margin)
}
