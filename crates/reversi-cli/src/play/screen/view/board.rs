//! The board. Discs are painted if the terminal has enough colours and block characters, and are
//! otherwise letters.

use std::f32::consts::PI;

use ratatui::{
    layout::{Constraint::Length, Rect},
    style::Style,
    text::Span,
};
use reversi_core::{Color, Square};
use reversi_study::SquareView;

use super::{canvas::Canvas, ellipse::Ellipse, layout::Grid, theme::Ink};
use crate::play::screen::{action::Action, app::App};

const DISC: Ellipse = Ellipse { width: 0.78, height: 0.84 };
const SUGGESTION: Ellipse = Ellipse { width: 0.55, height: 0.5 };

/// What a square shows.
struct Face {
    content: Content,
    is_last: bool,
    is_cursor: bool,
    /// It shows one of the coach's reasons.
    is_highlighted: bool,
}

enum Content {
    Hole,
    Empty,
    Legal,
    /// A hint, or the move that a review prefers.
    Suggested,
    /// The error that is about to be made.
    Mistake,
    Score {
        text: String,
        is_best: bool,
    },
    /// `width` runs from 0, edge on, to 1.
    Disc {
        color: Color,
        width: f32,
    },
}

pub fn draw(canvas: &mut Canvas, grid: Grid, app: &App) {
    let shows_cursor = !app.is_stepping() && app.view.turn.is_some();
    let cursor = shows_cursor.then_some(app.entry.cursor);

    canvas.buffer.set_style(grid.area, canvas.theme.on(Ink::White, Ink::Frame));
    if grid.is_ruled {
        rule(canvas, grid, &app.view.squares);
    }
    let is_drawn =
        |it: &&SquareView| it.square.column() < app.view.columns && it.square.row() < app.view.rows;
    for view @ &SquareView { square, is_last, is_highlighted, .. } in
        app.view.squares.iter().filter(is_drawn)
    {
        let face = Face {
            content: content(app, view),
            is_last,
            is_highlighted,
            is_cursor: Some(square) == cursor,
        };
        let is_dark = !grid.is_ruled && (square.column() + square.row()) % 2 == 1;
        let ground = match face {
            Face { is_cursor: true, .. } | Face { is_highlighted: true, .. } => Ink::Cursor,
            Face { is_last: true, .. } => Ink::LastMove,
            Face { content: Content::Hole, .. } => Ink::Frame,
            _ if is_dark => Ink::OtherFelt,
            _ => Ink::Felt,
        };
        let area = grid.square(square);
        canvas.buffer.set_style(area, canvas.theme.on(Ink::White, ground));
        if canvas.theme.paints() && area.height > 1 {
            paint(canvas, area, &face, ground);
        } else {
            letter(canvas, area, &face, grid.is_ruled);
        }
        canvas.targets.add(Rect::from((area.as_position(), grid.pitch)), Action::Click(square));
    }
    coordinates(canvas, grid, cursor);
}

fn content(app: &App, view: &SquareView) -> Content {
    if let Some(color) = view.disc {
        let flip = app.pace.flip().filter(|(placed, _)| placed.flipped().contains(view.square));
        let turned = flip.map_or(-1.0, |(_, progress)| (progress * PI).cos());
        return Content::Disc {
            color: if turned > 0.0 { !color } else { color },
            width: turned.abs(),
        };
    }
    match &view.score {
        Some(score) => Content::Score { text: score.rounded.clone(), is_best: view.is_best },
        None if view.is_hole => Content::Hole,
        None if view.is_suggested => Content::Suggested,
        None if view.is_mistake => Content::Mistake,
        None if view.is_marked => Content::Legal,
        None => Content::Empty,
    }
}

fn paint(canvas: &mut Canvas, area: Rect, face: &Face, ground: Ink) {
    match face.content {
        Content::Hole | Content::Empty => {}
        Content::Legal => dot(canvas, area, Ink::Dot, ground),
        Content::Suggested => SUGGESTION.paint(canvas, area, Ink::Hint, ground),
        Content::Score { .. } | Content::Mistake => letter(canvas, area, face, true),
        Content::Disc { color, width } => {
            let turned = Ellipse { width: DISC.width * width.max(0.3), ..DISC };
            turned.paint(canvas, area, color.into(), ground);
            if face.is_last && area.height > 2 {
                dot(canvas, area, Ink::Pip, color.into());
            }
        }
    }
}

/// Draws a dot one character wide: a glyph if the square has a middle row, or else two part blocks.
fn dot(canvas: &mut Canvas, area: Rect, fill: Ink, ground: Ink) {
    let column = Rect { x: area.x + area.width / 2, width: 1, ..area };
    if area.height % 2 == 1 {
        let glyph = Span::styled("●", canvas.theme.on(fill, ground));
        canvas.line(&mut column.centered_vertically(Length(1)), glyph);
    } else {
        let half_a_row = Ellipse { width: 2.0, height: 0.5 / f32::from(area.height) };
        half_a_row.paint(canvas, column, fill, ground);
    }
}

/// Draws a square as up to three characters, which can be read without any colour.
fn letter(canvas: &mut Canvas, area: Rect, face: &Face, has_edges: bool) {
    let theme = canvas.theme;
    let (symbol, ink) = match face.content {
        // Between ruled lines, a blank would look like an empty square.
        Content::Hole => (if has_edges { "#" } else { " " }.into(), Ink::Felt),
        Content::Empty if has_edges || theme.paints() => (" ".into(), Ink::Dot),
        Content::Empty => ("-".into(), Ink::Dot),
        Content::Legal => (if theme.is_ascii { "." } else { "•" }.into(), Ink::Dot),
        Content::Suggested => ("*".into(), Ink::Hint),
        Content::Mistake => ("?".into(), Ink::White),
        Content::Score { ref text, is_best } => {
            (text.clone(), if is_best { Ink::Hint } else { Ink::White })
        }
        Content::Disc { color, width } if width < 0.6 => ("|".into(), color.into()),
        Content::Disc { color, .. } => (canvas.chip(color).content.trim().to_owned(), color.into()),
    };
    let text = match face {
        Face { content: Content::Score { .. }, .. } => symbol,
        Face { is_cursor: true, .. } => format!("[{symbol}]"),
        Face { is_highlighted: true, .. } => format!("<{symbol}>"),
        Face { is_last: true, .. } => format!("({symbol})"),
        _ => symbol,
    };
    let mut style = Style::new().fg(theme.color(ink));
    // Bold black is grey on many terminals.
    if !matches!(ink, Ink::Black | Ink::Dot) {
        style = style.bold();
    }
    if matches!(face.content, Content::Score { is_best: true, .. }) {
        style = style.underlined();
    }
    let text = Span::styled(text, style);
    let mut middle = area.centered_horizontally(Length(text.width() as u16));
    middle.y += (area.height - 1) / 2;
    canvas.line(&mut middle, text);
}

/// Draws a line on each side of each square. Holes have none of their own.
fn rule(canvas: &mut Canvas, grid: Grid, squares: &[SquareView]) {
    /// By the squares that touch the point: 1 above on the left, 2 above on the right, 4 and 8 below.
    const CROSSINGS: [char; 16] =
        [' ', '┘', '└', '┴', '┐', '┤', '┼', '┼', '┌', '┼', '├', '┼', '┬', '┼', '┼', '┼'];
    let (field, theme, pitch) = (grid.field(), canvas.theme, grid.pitch);
    let is_square = |x: Option<u16>, y: Option<u16>| {
        let square = x
            .zip(y)
            .and_then(|(x, y)| Square::new((x / pitch.width).into(), (y / pitch.height).into()));
        square.is_some_and(|square| !squares[square.index()].is_hole)
    };
    for point in field.positions() {
        let (x, y) = (point.x - field.x, point.y - field.y);
        let around = [(1, 1), (0, 1), (1, 0), (0, 0)]
            .map(|(left, up)| is_square(x.checked_sub(left), y.checked_sub(up)));
        let touching = around.iter().rfold(0, |bits, &is_square| 2 * bits + usize::from(is_square));
        let (ascii, unicode) = match (x % pitch.width, y % pitch.height) {
            _ if touching == 0 => continue,
            (0, 0) => ('+', CROSSINGS[touching]),
            (0, _) => ('|', '│'),
            (_, 0) => ('-', '─'),
            _ => continue,
        };
        let symbol = if theme.is_ascii { ascii } else { unicode };
        canvas.buffer[point].set_char(symbol).set_style(theme.on(Ink::Dot, Ink::Felt));
    }
}

/// The cursor's own letter and number stand out.
fn coordinates(canvas: &mut Canvas, grid: Grid, cursor: Option<Square>) {
    for index in 0..8 {
        let area = grid.square(Square::ALL[9 * index]);
        let across = if grid.is_flush { area.x } else { area.x + area.width / 2 };
        let letter = ((across, grid.area.y), b'a', cursor.map(Square::column), grid.squares.width);
        let number = (
            (grid.area.x + 1, area.y + (area.height - 1) / 2),
            b'1',
            cursor.map(Square::row),
            grid.squares.height,
        );
        for (point, first, marked, _) in
            [letter, number].into_iter().filter(|&(.., count)| index < count.into())
        {
            let style = if marked == Some(index) { Style::new().reversed() } else { Style::new() };
            let cell = canvas.buffer[point].set_char(char::from(first + index as u8));
            cell.set_fg(canvas.theme.color(Ink::White)).set_style(style);
        }
    }
}
