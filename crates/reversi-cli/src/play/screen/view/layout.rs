//! Where everything goes, for a window of any size.

use crate::language::is_translated;
use ratatui::layout::{Constraint::Length, Margin, Rect, Size};
use reversi_core::Square;

use super::canvas::{take_columns, take_rows};

pub const SMALLEST: Size = Size::new(60, 16);

const PANEL_WIDTH: std::ops::RangeInclusive<u16> = 28..=36;
const STRIP_WIDTH: u16 = 20;
const STRIP_KEY_ROWS: u16 = 6;
const GAP: u16 = 2;
/// The width from which the English key bar fits in one row.
const WIDE: u16 = 72;

pub struct Layout {
    pub title: Rect,
    pub grid: Grid,
    pub panel: Option<Rect>,
    pub status: Rect,
    pub keys: Rect,
}

/// The board's squares, with their coordinates.
#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Rect,
    /// How many columns and rows of squares there are.
    pub squares: Size,
    /// The distance from one square to the next.
    pub pitch: Size,
    /// Whether lines separate the squares.
    pub is_ruled: bool,
    /// Whether the column letters stand inside the top squares, to save a row.
    pub is_flush: bool,
}

impl Grid {
    /// Characters are about twice as tall as they are wide. From three rows up, a square can
    /// spare one more column to have a middle one.
    fn new(squares: Size, rows: u16, paints: bool, is_flush: bool) -> Self {
        let is_ruled = !paints && rows > 1;
        let rule = u16::from(is_ruled);
        let pitch = Size::new(if is_ruled || rows == 2 { 2 * rows } else { 2 * rows + 1 }, rows);
        let (width, height) = (
            squares.width * pitch.width + rule + 4,
            squares.height * rows + rule + u16::from(!is_flush),
        );
        Self { area: Rect::new(0, 0, width, height), squares, pitch, is_ruled, is_flush }
    }

    fn largest(squares: Size, room: Size, paints: bool, is_flush: bool) -> Self {
        let sizes = (2..=room.height / squares.height.max(4))
            .rev()
            .map(|rows| Self::new(squares, rows, paints, is_flush));
        let fits = |grid: &Self| grid.area.width <= room.width && grid.area.height <= room.height;
        sizes.into_iter().find(fits).unwrap_or(Self::new(squares, 1, paints, false))
    }

    /// The squares and the lines between them, without the coordinates.
    pub fn field(self) -> Rect {
        let (area, letters) = (self.area, u16::from(!self.is_flush));
        Rect::new(area.x + 3, area.y + letters, area.width - 4, area.height - letters)
    }

    pub fn square(self, square: Square) -> Rect {
        let (field, rule) = (self.field(), u16::from(self.is_ruled));
        Rect::new(
            field.x + rule + square.column() as u16 * self.pitch.width,
            field.y + rule + square.row() as u16 * self.pitch.height,
            self.pitch.width - rule,
            self.pitch.height - rule,
        )
    }

    fn centered_in(self, room: Rect) -> Self {
        Self { area: room.centered(Length(self.area.width), Length(self.area.height)), ..self }
    }
}

impl Layout {
    pub fn new(window: Rect, squares: Size, paints: bool, is_zoomed: bool) -> Option<Self> {
        let fits = window.width >= SMALLEST.width && window.height >= SMALLEST.height;
        fits.then(|| {
            if is_zoomed {
                zoomed(window, squares, paints)
            } else {
                with_panel(window, squares, paints)
            }
        })
    }
}

fn key_rows(width: u16) -> u16 {
    if width < WIDE || is_translated() { 2 } else { 1 }
}

fn with_panel(window: Rect, squares: Size, paints: bool) -> Layout {
    let (title_rows, status_rows, keys_rows) = (1, 2, key_rows(window.width - 2));
    let text_rows = title_rows + status_rows + keys_rows;
    let beside = 2 + GAP + PANEL_WIDTH.start();
    let room = Size::new(window.width - beside, window.height - text_rows);
    let grid = Grid::largest(squares, room, paints, false);

    // Spare rows become gaps above and below the board; the smallest board lends them to the panel.
    let body_rows = grid.area.height.max(room.height.saturating_sub(2).min(17));
    let spare = room.height - body_rows;
    let (above, below) = (u16::from(spare > 1), u16::from(spare > 0));
    let width = (grid.area.width + GAP + PANEL_WIDTH.end()).max(WIDE).min(window.width - 2);
    let mut rest = window.centered(Length(width), Length(text_rows + above + body_rows + below));

    let title = take_rows(&mut rest, title_rows + above);
    let mut body = take_rows(&mut rest, body_rows);
    let board = Rect { height: grid.area.height, ..take_columns(&mut body, grid.area.width) };
    take_columns(&mut body, GAP);
    body.height += take_rows(&mut rest, below).height;
    let status = take_rows(&mut rest, status_rows);
    Layout { title, grid: grid.centered_in(board), panel: Some(body), status, keys: rest }
}

/// The board alone, with the status and keys beside it or below, whichever leaves it larger.
fn zoomed(window: Rect, squares: Size, paints: bool) -> Layout {
    let text_rows = 2 + key_rows(window.width);
    let over =
        Grid::largest(squares, Size::new(window.width, window.height - text_rows), paints, false);
    let room = Size::new(window.width - STRIP_WIDTH, window.height);
    let beside = Grid::largest(squares, room, paints, paints && room.height >= 24);

    let mut rest = window;
    let (grid, status_rows) = if beside.pitch.height > over.pitch.height {
        let board = take_columns(&mut rest, room.width);
        rest = rest.inner(Margin::new(1, 1));
        (beside.centered_in(board), rest.height - STRIP_KEY_ROWS)
    } else {
        let board = take_rows(&mut rest, window.height - text_rows);
        rest = rest.centered_horizontally(Length(over.area.width.max(WIDE + 4)));
        (over.centered_in(board), 2)
    };
    let status = take_rows(&mut rest, status_rows);
    Layout { title: Rect::ZERO, grid, panel: None, status, keys: rest }
}
