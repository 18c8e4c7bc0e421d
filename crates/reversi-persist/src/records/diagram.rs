use std::fmt::{self, Write};

use reversi_core::{Bitboard, Color, Game, Goal, Position, Square};

use super::model::Record;

/// A picture of a board. It prints as text that parses back to the same position, and
/// [`to_svg`](Self::to_svg) draws it as an image.
///
/// ```
/// use reversi_core::Position;
/// use reversi_persist::Diagram;
///
/// let diagram = Diagram::new(Position::START).with_legal_moves();
/// assert_eq!(diagram.to_string().lines().nth(4), Some("4 - - . O X - - -"));
/// assert!(diagram.to_svg().starts_with("<svg"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    position: Position,
    dots: Bitboard,
    last_move: Option<Square>,
    caption: String,
    /// The moves to number. The discs then keep the colours in which they were placed.
    numbered: Option<Box<Game>>,
}

/// The side of a square in the SVG's units, and the margin around the board.
const CELL: usize = 40;
const MARGIN: usize = 24;
/// The narrowest picture, which has room for the status below the board.
const BOARD: usize = 8 * CELL;

impl Diagram {
    /// A diagram of the board with its coordinates, the side to move and the disc counts.
    pub fn new(position: Position) -> Self {
        Self {
            position,
            dots: Bitboard::EMPTY,
            last_move: None,
            caption: String::new(),
            numbered: None,
        }
    }

    /// Puts a dot on each legal move.
    #[must_use]
    pub fn with_legal_moves(self) -> Self {
        Self { dots: self.position.legal_moves(), ..self }
    }

    /// A game as magazines print it: each disc has the colour in which it was placed, and the number
    /// of its move. For a game from the usual start, the text parses back to that game.
    ///
    /// ```
    /// # use reversi_persist::{Diagram, Record};
    /// let diagram = Diagram::numbered(&"f5d6".parse::<Record>()?).to_string();
    /// assert_eq!(diagram.lines().nth(5), Some("5  -  -  -  X  O  1  -  -"));
    /// assert_eq!(diagram.parse::<Record>()?.game().to_string(), "f5d6");
    /// # Ok::<(), reversi_persist::ReadError>(())
    /// ```
    pub fn numbered(record: &Record) -> Self {
        Self { numbered: Some(record.game().clone().into()), last_move: None, ..record.into() }
    }

    /// The disc to draw on a square, and its number.
    fn disc(&self, square: Square) -> Option<(Color, Option<usize>)> {
        let mut placements = self.numbered.iter().flat_map(|game| game.placements().zip(1..));
        let placed = placements.find(|(placed, _)| placed.square() == square);
        let unnumbered = self.numbered.as_ref().map_or(self.position, |game| game.start());
        placed
            .map(|(it, number)| (it.color(), Some(number)))
            .or(unnumbered.color_at(square).map(|it| (it, None)))
    }

    /// A whole SVG document, with no scripts and no outside resources.
    pub fn to_svg(&self) -> String {
        Svg(self).to_string()
    }

    fn status(&self) -> String {
        let turn = match self.position.turn() {
            _ if self.position.is_over() => "Game over",
            Color::Black => "Black to move",
            Color::White => "White to move",
        };
        let [black, white] = Color::ALL.map(|color| self.position.count(color));
        let goal = if self.position.goal() == Goal::Fewest { ", anti-Reversi" } else { "" };
        format!("{turn}: black {black}, white {white}{goal}")
    }

    /// How many columns and rows are drawn.
    fn size(&self) -> (usize, usize) {
        let (columns, rows) = (!self.position.holes()).span();
        (columns.end.max(4), rows.end.max(4))
    }
}

/// Draws the record's last position, marks its last move, and uses the players' names as a caption.
impl From<&Record> for Diagram {
    fn from(record: &Record) -> Self {
        let caption = record.title().unwrap_or_default();
        let last_move = record.game().last_square();
        Self { last_move, caption, ..Self::new(record.position()) }
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.caption.is_empty() {
            // As a comment, it cannot be mistaken for moves or a row when read back.
            writeln!(f, "# {}", self.caption)?;
        }
        let (width, (columns, rows)) = (if self.numbered.is_some() { 3 } else { 2 }, self.size());
        f.write_char(' ')?;
        ('a'..).take(columns).try_for_each(|letter| write!(f, "{letter:>width$}"))?;
        for square in Square::ALL.into_iter().filter(|it| it.column() < columns && it.row() < rows)
        {
            if square.column() == 0 {
                write!(f, "\n{}", square.row() + 1)?;
            }
            match self.disc(square) {
                Some((_, Some(number))) => write!(f, "{number:>width$}"),
                Some((Color::Black, None)) => write!(f, "{:>width$}", 'X'),
                Some((Color::White, None)) => write!(f, "{:>width$}", 'O'),
                None if self.position.holes().contains(square) => write!(f, "{:>width$}", 'H'),
                None => write!(f, "{:>width$}", if self.dots.contains(square) { '.' } else { '-' }),
            }?;
        }
        write!(f, "\n{}", self.status())?;
        if (columns, rows) != (8, 8) {
            write!(f, ", on {columns}x{rows}")?;
        }
        self.last_move.map_or(Ok(()), |square| write!(f, ", last move {square}"))?;
        f.write_char('\n')
    }
}

struct Svg<'a>(&'a Diagram);

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(diagram) = self;
        let top = if diagram.caption.is_empty() { MARGIN } else { 2 * MARGIN };
        let ((columns, rows), status) = (diagram.size(), diagram.status());
        let (width, height) = (BOARD + 2 * MARGIN, top + rows * CELL + 32);
        let left = (width - columns * CELL) / 2;
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="14" text-anchor="middle">"#
        )?;
        writeln!(f, "<title>Reversi board. {status}</title>")?;
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
        if !diagram.caption.is_empty() {
            write_label(width / 2, 20, &diagram.caption, f)?;
        }
        write_label(width / 2, height - 11, &status, f)?;
        write_grid(diagram, (left, top), f)?;
        Square::ALL
            .into_iter()
            .try_for_each(|square| write_square(diagram, square, (left, top), f))?;
        f.write_str("</svg>\n")
    }
}

fn write_label(x: usize, y: usize, text: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    /// About as many characters as fit across the board; more are squeezed.
    const FITTING: usize = 44;
    write!(f, r#"<text x="{x}" y="{y}""#)?;
    if text.chars().count() > FITTING {
        write!(f, r#" textLength="{BOARD}" lengthAdjust="spacingAndGlyphs""#)?;
    }
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    writeln!(f, ">{text}</text>")
}

fn write_grid(
    diagram: &Diagram,
    (left, top): (usize, usize),
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    f.write_str(r##"<path fill="#2e8b57" stroke="#14452a" d=""##)?;
    for square in !diagram.position.holes() {
        let (x, y) = (left + square.column() * CELL, top + square.row() * CELL);
        write!(f, "M{x} {y}h{CELL}v{CELL}H{x}z")?;
    }
    writeln!(f, r#""/>"#)?;
    let ((columns, rows), middle) = (diagram.size(), |index: usize| index * CELL + CELL / 2);
    for (column, letter) in (0..columns).zip('a'..) {
        write_label(left + middle(column), top - 7, &letter.to_string(), f)?;
    }
    (0..rows).try_for_each(|row| {
        write_label(left - MARGIN / 2, top + middle(row) + 5, &(row + 1).to_string(), f)
    })
}

fn write_square(
    diagram: &Diagram,
    square: Square,
    (left, top): (usize, usize),
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let (x, y) = (left + square.column() * CELL + CELL / 2, top + square.row() * CELL + CELL / 2);
    let placed = diagram.disc(square);
    let disc = placed.map(|(color, _)| (17, color.name()));
    let dot = diagram.dots.contains(square).then_some((4, "#14452a"));
    let mark = (diagram.last_move == Some(square)).then_some((4, "#e03131"));
    [disc, dot, mark].into_iter().flatten().try_for_each(|(radius, fill)| {
        writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#)
    })?;
    let Some((color, Some(number))) = placed else { return Ok(()) };
    writeln!(f, r#"<text x="{x}" y="{}" font-size="17" fill="{}">{number}</text>"#, y + 6, !color)
}
