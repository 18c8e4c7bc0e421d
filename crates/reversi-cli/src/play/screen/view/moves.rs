//! The move list: black's move and white's in each row, in as many columns as fit.

use crate::language::t;
use ratatui::{
    layout::Rect,
    style::{Style, Stylize},
    text::Span,
};
use reversi_core::{Color, Placement};
use reversi_study::{LineCommand, LineMove};

use super::canvas::{Canvas, take_columns};
use crate::play::screen::{action::Action, app::App};

/// Black's move and white's, each with its number from 1. `None` is a pass, or is not played yet.
type Row = [Option<(usize, Placement)>; 2];

const NUMBER_WIDTH: u16 = 3;

pub fn draw(canvas: &mut Canvas, mut area: Rect, app: &App) {
    let game = app.study.board().game();
    if area.height < 3 || game.last().or(game.undone().next()).is_none() {
        return;
    }
    canvas.line(&mut area, t!("ui-moves").dim());
    let played = game.placements().len();
    let rows = rows(game.placements().chain(game.undone().filter(|_| app.is_stepping())));
    let side = app.side_game().filter(|side| side.is_stepping);
    let line = side.map_or(&[][..], |side| &side.line);
    // A plus sign says that the record has other moves in this one's place.
    let suffix = |it: &LineMove| {
        format!("{}{}", it.symbol, if it.alternatives.is_empty() { "" } else { "+" })
    };
    let fork = side.and_then(|side| side.fork).unwrap_or(usize::MAX);
    let is_reviewed =
        side.is_some_and(|side| side.review.is_some() && side.reviewed_moves == side.length);

    let move_width = 3 + line.iter().map(|it| suffix(it).len() as u16).max().unwrap_or(0);
    let column_width = NUMBER_WIDTH + 2 * move_width + 1;
    // The last row is the gap above the status line.
    let height = usize::from(area.height - 1);
    let columns = usize::from((area.width + 1) / column_width);
    let current = rows.iter().position(|row| row.iter().flatten().any(|(it, _)| *it == played));
    let hidden = (current.unwrap_or(0) + 1).saturating_sub(columns * height);

    for (slot, row) in rows.iter().skip(hidden).take(columns * height).enumerate() {
        let (x, y) = ((slot / height) as u16 * column_width, (slot % height) as u16);
        let mut cells = Rect::new(area.x + x, area.y + y, column_width - 1, 1);
        let first = row.iter().flatten().next().map_or(0, |(number, _)| *number);
        canvas.line(&mut take_columns(&mut cells, NUMBER_WIDTH), format!("{first:>2}").dim());
        for entry in row {
            let mut cell = take_columns(&mut cells, move_width);
            match entry {
                Some((number, placed)) => {
                    let mark = line.get(number - 1).map(suffix).unwrap_or_default();
                    let style = if *number > fork { Style::new().italic() } else { Style::new() };
                    let style = if *number == played { style.reversed() } else { style };
                    let text = Span::styled(format!("{}{mark}", placed.square()), style);
                    if is_reviewed {
                        canvas
                            .targets
                            .add(cell, Action::Give(LineCommand::ShowMove(*number).into()));
                    } else if app.is_stepping() {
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
