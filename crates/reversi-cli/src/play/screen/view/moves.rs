//! The move list: black's move and white's in each row, in as many columns as fit.

use ratatui::{
    layout::Rect,
    style::{Style, Stylize},
    text::Span,
};
use reversi_core::{Color, Placement};

use super::canvas::{Canvas, take_columns};
use crate::play::screen::{action::Action, app::App};

/// A move with its number, counting discs placed from 1; `None` for a pass, or a move to come.
type Row = [Option<(usize, Placement)>; 2];

const NUMBER_WIDTH: u16 = 3;

pub fn draw(canvas: &mut Canvas, mut area: Rect, app: &App) {
    let game = app.study.board().game();
    if area.height < 3 || game.last().or(game.undone().next()).is_none() {
        return;
    }
    canvas.line(&mut area, "Moves".dim());
    let played = game.placements().len();
    let rows = rows(game.placements().chain(game.undone().filter(|_| app.is_stepping())));
    let review =
        app.side_game().filter(|side| side.is_stepping).and_then(|side| side.review.as_ref());

    let move_width = if review.is_some() { 5 } else { 3 };
    let column_width = NUMBER_WIDTH + 2 * move_width + 1;
    // The last row is the gap above the status line.
    let height = usize::from(area.height - 1);
    let columns = usize::from((area.width + 1) / column_width);
    let current = rows.iter().position(|row| row.iter().flatten().any(|(it, _)| *it == played));
    let hidden = (current.unwrap_or(0) + 1).saturating_sub(columns * height);

    for (slot, row) in rows.iter().skip(hidden).take(columns * height).enumerate() {
        let (x, y) = ((slot / height) as u16 * column_width, (slot % height) as u16);
        let mut line = Rect::new(area.x + x, area.y + y, column_width - 1, 1);
        let first = row.iter().flatten().next().map_or(0, |(number, _)| *number);
        canvas.line(&mut take_columns(&mut line, NUMBER_WIDTH), format!("{first:>2}").dim());
        for entry in row {
            let mut cell = take_columns(&mut line, move_width);
            match entry {
                Some((number, placed)) => {
                    let reviewed = review.and_then(|review| review.moves.get(number - 1));
                    let mark = reviewed.map_or("", |it| &it.mark);
                    let style =
                        if *number == played { Style::new().reversed() } else { Style::new() };
                    let text = Span::styled(format!("{}{mark}", placed.square()), style);
                    if app.is_stepping() {
                        canvas.targets.add(cell, Action::Seek(*number));
                    }
                    canvas.line(&mut cell, text);
                }
                None if row[0].is_some_and(|(_, black)| !black.forced_pass()) => {}
                None => canvas.line(&mut cell, "--".dim()),
            }
        }
    }
}

fn rows(placements: impl Iterator<Item = Placement>) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (number, placed) in (1..).zip(placements) {
        match (placed.color(), rows.last_mut()) {
            (Color::White, Some([_, white @ None])) => *white = Some((number, placed)),
            (Color::White, _) => rows.push([None, Some((number, placed))]),
            (Color::Black, _) => rows.push([Some((number, placed)), None]),
        }
    }
    rows
}
