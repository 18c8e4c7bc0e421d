//! Links and FEN, which are rewritten as boards.

use reversi_core::{Color, Game, Position};

use super::{cells, turn};
use crate::records::pgn;

/// A line in pieces, each with at most one link or FEN, which becomes a board with its moves.
pub fn as_boards(text: &str) -> Vec<String> {
    if !text.contains(['=', '/']) {
        return vec![text.into()];
    }
    let is_end = |symbol: char| symbol.is_whitespace() || "()<>[]\"'`|「」、。".contains(symbol);
    let (mut pieces, mut has_board) = (vec![String::new()], false);
    // The last fields of a FEN are chess's.
    let bare = text.split_once(" - - ").filter(|(before, _)| before.contains('/'));
    let bare = bare.map(|(before, after)| {
        format!("{before} {}", after.trim_start_matches(|it: char| it == ' ' || it.is_numeric()))
    });
    for part in bare.as_deref().unwrap_or(text).split_inclusive(is_end) {
        let word = part.trim_end_matches(is_end);
        let board = link(word).or_else(|| fen(word));
        pieces.extend((board.is_some() && has_board).then(String::new));
        has_board |= board.is_some();
        let last = pieces.len() - 1;
        pieces[last] += &board.map_or(part.into(), |board| format!(" {board} "));
    }
    if has_board { pieces } else { vec![text.into()] }
}

fn link(word: &str) -> Option<String> {
    let query = word[word.find(['#', '?'])?..]
        .trim_end_matches(['.', ',', '!', '*', '_'])
        .replace("&amp;", "&");
    let value = |part: &str, key: &str| {
        let found = form_urlencoded::parse(part.as_bytes()).find(|it| it.0 == key && it.1 != "");
        found.map(|it| it.1.into_owned())
    };
    let (hamlite, ours) =
        query.trim_start_matches('?').split_once('#').unwrap_or((&query[1..], ""));
    if let Some(game) = value(ours, "game").or(value(ours, "puzzle")) {
        let is_board = cells::starts_with_cells(&game);
        return Some(if is_board { game } else { format!("{};{game}", Position::START) });
    }
    let (board, moves) = (value(hamlite, "start_board"), value(hamlite, "kifu"));
    let board = board.or(moves.as_ref().map(|_| Position::START.to_string()[..64].into()))?;
    let side = value(hamlite, "start_color").and_then(|it| turn::color(&it));
    let game = |side: &str| format!("{board} {side};{}", moves.as_deref().unwrap_or_default());
    // Without a stated side, the moves may show it.
    Some(match (side, ["X", "O"].map(|it| game(it).parse::<Game>().is_ok())) {
        (Some(Color::Black), _) | (None, [true, false]) => game("X"),
        (Some(Color::White), _) | (None, [false, true]) => game("O"),
        (None, _) => game(""),
    })
}

fn fen(word: &str) -> Option<String> {
    let board = (word.matches('/').count() == 7).then(|| pgn::read_fen(&format!("{word} b")))?;
    Some(board.ok()?.to_string()[..64].into())
}
