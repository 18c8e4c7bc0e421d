//! Links and FEN, which are rewritten as boards.

use reversi_core::{Color, Game, Position};

use super::{cells, tokens::squares, turn};
use crate::records::pgn;

/// A line in which each link or FEN has become a board with its moves, if it has any. The second
/// board starts a new line.
pub fn as_boards(text: &str) -> Option<String> {
    text.contains(['=', '/']).then_some(())?;
    let is_end = |symbol: char| symbol.is_whitespace() || "()<>[]\"'`|「」、。".contains(symbol);
    // The last fields of a FEN are chess's.
    let (before, after) =
        text.split_once(" - - ").filter(|it| it.0.contains('/')).unwrap_or((text, ""));
    let text =
        format!("{before} {}", after.trim_start_matches(|it: char| it == ' ' || it.is_numeric()));
    let mut separator = None;
    let rewritten = String::from_iter(text.split_inclusive(is_end).map(|part| {
        let word = part.trim_end_matches(is_end);
        let board = link(word).or_else(|| fen(word));
        board.map_or(part.into(), |it| format!("{}{it} ", separator.replace('\n').unwrap_or(' ')))
    }));
    separator.and(Some(rewritten))
}

/// Hamlite names its fields. In any other link, a board and moves are known by their looks.
fn link(word: &str) -> Option<String> {
    (word.contains(['#', '?']) && word.contains('=') || word.contains("://")).then_some(())?;
    let link = word.trim_end_matches(['.', ',', '!', '*', '_']);
    // In HTML, the ampersand is written `&amp;` or `&#038;`.
    let fields = link.split(['?', '#', '&', '/']);
    let fields =
        fields.map(|it| it.split_once(';').filter(|it| it.0.len() < 4).map_or(it, |it| it.1));
    let fields = Vec::from_iter(fields.flat_map(|field| form_urlencoded::parse(field.as_bytes())));
    let value = |key| fields.iter().find(|it| it.0 == key && !it.1.is_empty()).map(|it| &*it.1);
    let start = Position::START.to_string();
    if let Some(game) = value("game").or(value("puzzle")).filter(|_| link.contains('#')) {
        let is_board = cells::starts_with_cells(game);
        return Some(if is_board { game.into() } else { format!("{start};{game}") });
    }
    let mut texts = fields.iter().flat_map(|(key, value)| [&**key, &**value]);
    let is_moves =
        |it: &&str| it.len() > 2 && 2 * squares(it) == it.len() && it[..2].parse::<Game>().is_ok();
    let moves = value("kifu").or(texts.clone().find(is_moves));
    let board = value("start_board").or(texts.find(|it| cells::starts_with_board(it)));
    let board = board.or(moves.and(Some(&start[..64])))?;
    let game = |side: &str| format!("{board} {side};{}", moves.unwrap_or_default());
    // Without a stated side, the moves may show it.
    let sides =
        Vec::from_iter(["X", "O"].into_iter().filter(|it| game(it).parse::<Game>().is_ok()));
    let stated = value("start_color").and_then(turn::color).map(Color::name);
    Some(game(stated.unwrap_or(if let [only] = sides[..] { only } else { "" })))
}

fn fen(word: &str) -> Option<String> {
    let board = (word.matches('/').count() == 7).then(|| pgn::read_fen(&format!("{word} b")))?;
    Some(board.ok()?.to_string()[..64].into())
}
