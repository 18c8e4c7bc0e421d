//! A board for the page, with marked squares and with numbered moves as in a book.

use std::fmt;

use reversi_core::{Bitboard, Color, Move, Position, Square};

/// The side of a square in the SVG's units.
const CELL: usize = 40;

/// It takes its colours from the page's style sheet.
pub struct Board<'a> {
    pub position: Position,
    /// Squares to frame, under the name of their style.
    pub marks: &'a [(&'static str, Bitboard)],
    /// Moves to number, which flip nothing in the picture.
    pub line: &'a [Move],
}

impl fmt::Display for Board<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, turn) = (8 * CELL, self.position.turn());
        write!(f, r#"<svg class="board" role="img" viewBox="-22 -22 344 344">"#)?;
        write!(f, "<title>Reversi board, {turn} to move</title>")?;
        write!(f, r#"<path d="M0 0h{side}v{side}H0z"#)?;
        for offset in (CELL..side).step_by(CELL) {
            write!(f, "M{offset} 0v{side}M0 {offset}h{side}")?;
        }
        writeln!(f, r#""/>"#)?;
        for (letter, index) in ('a'..='h').zip(0..) {
            write!(f, r#"<text x="{}" y="-11">{letter}</text>"#, middle(index))?;
            write!(f, r#"<text x="-11" y="{}">{}</text>"#, middle(index), index + 1)?;
        }
        for color in Color::ALL {
            self.position.discs(color).iter().try_for_each(|it| write_disc(it, color, f))?;
        }
        let players = [turn, !turn].into_iter().cycle();
        let placed = self.line.iter().zip(players).filter_map(|(it, by)| Some((it.square()?, by)));
        for (number, (square, color)) in (1..).zip(placed) {
            let (x, y) = (middle(square.column()), middle(square.row()));
            write_disc(square, color, f)?;
            write!(f, r#"<text class="on-{color}" x="{x}" y="{y}">{number}</text>"#)?;
        }
        for (style, squares) in self.marks {
            for square in squares.iter() {
                let (x, y) = (square.column() * CELL + 2, square.row() * CELL + 2);
                write!(f, r#"<rect class="{style}" x="{x}" y="{y}" width="36" height="36"/>"#)?;
            }
        }
        f.write_str("</svg>")
    }
}

const fn middle(index: usize) -> usize {
    index * CELL + CELL / 2
}

fn write_disc(square: Square, color: Color, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (x, y) = (middle(square.column()), middle(square.row()));
    write!(f, r#"<circle cx="{x}" cy="{y}" r="16" fill="{color}"/>"#)
}
