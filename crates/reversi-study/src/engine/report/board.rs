//! A board for the page, with marked squares and with numbered moves as in a book.

use maud::{Markup, html};
use reversi_core::{Bitboard, Color, Move, Position, Square};

use super::{Report, Voice};

/// The side of a square in the SVG's units.
const CELL: usize = 40;

/// It takes its colours from the page's style sheet. Each of `marks` has the name of its style, and
/// the numbered moves of `line` flip nothing in the picture.
pub fn board(
    voice: &Voice,
    position: Position,
    marks: &[(&str, Bitboard)],
    line: &[Move],
) -> Markup {
    let players = [position.turn(), !position.turn()].into_iter().cycle();
    let placed = line.iter().zip(players).filter_map(|(it, by)| Some((it.square()?, by)));
    let (squares, (columns, rows)) = (!position.holes(), (!position.holes()).span());
    let grid = squares
        .iter()
        .map(|it| format!("M{} {}h{CELL}v{CELL}h-{CELL}z", it.column() * CELL, it.row() * CELL));
    html! {
        svg.board role="img" viewBox={ "-22 -22 " (columns.end * CELL + 24) " " (rows.end * CELL + 24) } {
            title { (voice.say(Report::BoardLabel(position.turn()))) }
            path d=(String::from_iter(grid)) {}
            @for (column, letter) in (0..columns.end).zip('a'..) { text x=(middle(column)) y="-11" { (letter) } }
            @for row in 0..rows.end { text x="-11" y=(middle(row)) { (row + 1) } }
            @for color in Color::ALL { @for square in position.discs(color) { (disc(square, color)) } }
            @for (number, (square, color)) in (1..).zip(placed) {
                (disc(square, color))
                text class={ "on-" (color) } x=(middle(square.column())) y=(middle(square.row())) { (number) }
            }
            @for &(style, squares) in marks { @for it in squares {
                rect class=(style) x=(it.column() * CELL + 2) y=(it.row() * CELL + 2) width="36" height="36" {}
            } }
        }
    }
}

const fn middle(index: usize) -> usize {
    index * CELL + CELL / 2
}

fn disc(square: Square, color: Color) -> Markup {
    html! { circle cx=(middle(square.column())) cy=(middle(square.row())) r="16" fill=(color) {} }
}
