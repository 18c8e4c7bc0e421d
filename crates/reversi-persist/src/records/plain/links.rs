//! Links and FEN, which are rewritten as boards.

use reversi_core::{Color, Game, Position};

use super::{cells, tokens::squares, turn};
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

/// Hamlite names its fields. In any other link, a board and moves are known by their looks.
fn link(word: &str) -> Option<String> {
    (word.contains(['#', '?']) && word.contains('=') || word.contains("://")).then_some(())?;
    let link = word.trim_end_matches(['.', ',', '!', '*', '_']);
    let fields = link
        .split(['?', '#', '&', '/'])
        .map(|it| it.split_once(';').filter(|it| it.0.len() < 4).map_or(it, |it| it.1));
    let fields = Vec::from_iter(fields.flat_map(|field| form_urlencoded::parse(field.as_bytes())));
    let value =
        |key: &str| fields.iter().find(|it| it.0 == key && !it.1.is_empty()).map(|it| &*it.1);
    if let Some(game) = value("game").or(value("puzzle")).filter(|_| link.contains('#')) {
        let is_board = cells::starts_with_cells(game);
        return Some(if is_board { game.into() } else { format!("{};{game}", Position::START) });
    }
    let mut texts = fields.iter().flat_map(|(key, value)| [&**key, &**value]);
    let is_moves =
        |it: &&str| it.len() > 2 && 2 * squares(it) == it.len() && it[..2].parse::<Game>().is_ok();
    let moves = value("kifu").or(texts.clone().find(is_moves));
    let board = value("start_board").or(texts.find(|it| cells::starts_with_board(it)));
    let start = Position::START.to_string();
    let board = board.or(moves.and(Some(&start[..64])))?;
    let side = value("start_color").and_then(turn::color);
    let game = |side: &str| format!("{board} {side};{}", moves.unwrap_or_default());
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
