//! The answers to the `gogui-rules_*` commands, by which the GoGui program shows a game other than Go.

use reversi_core::{Color, Position, Square};

pub fn board_size(position: Position) -> usize {
    (!position.holes()).span().0.end
}

/// GoGui has row 1 at the bottom.
pub fn board(position: Position) -> String {
    let symbol = |column, row| match Square::new(column, row).and_then(|it| position.color_at(it)) {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None => '.',
    };
    let lines = 0..board_size(position);
    let row = |row| String::from_iter(lines.clone().map(|column| symbol(column, row)));
    Vec::from_iter(lines.clone().rev().map(row)).join("\n")
}

/// GoGui finds a square only in upper case, and a pass in lower.
pub fn legal_moves(position: Position) -> String {
    let squares = position.legal_moves().iter().map(|square| square.to_string().to_uppercase());
    if position.must_pass() { "pass".into() } else { Vec::from_iter(squares).join(" ") }
}

pub fn final_result(position: Position) -> String {
    let [black, white] = Color::ALL.map(|color| position.count(color));
    position
        .outcome()
        .map_or("the game is not over".into(), |outcome| format!("{outcome} {black}-{white}"))
}
