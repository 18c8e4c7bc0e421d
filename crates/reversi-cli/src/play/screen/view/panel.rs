//! The panel beside the board: the turn, the discs, the clocks, the tally, the opening, the coach
//! and the moves.

use ratatui::{layout::Rect, style::Stylize, text::Line};
use reversi_core::{Color, Goal};
use reversi_study::ClockView;

use super::{
    canvas::{Canvas, capitalized, take_columns, take_rows},
    coach, moves,
    theme::Ink,
};
use crate::play::screen::app::App;

const LABEL_WIDTH: u16 = 7;

pub fn draw(canvas: &mut Canvas, mut area: Rect, app: &App) {
    let view = &app.view;
    let turn = match view.turn {
        None => "Game over".into(),
        Some(turn) => {
            let who = match view.computer {
                Some(computer) if computer == turn => " (computer)",
                Some(_) => " (you)",
                None => "",
            };
            Line::from(format!("{}{who}", capitalized(turn)))
        }
    };
    let discs = |has_names: bool| {
        let sides = Color::ALL.into_iter().zip([view.black, view.white]);
        Line::from_iter(sides.flat_map(|(color, count)| {
            let name = if has_names { format!(" {color} ") } else { " ".into() };
            [canvas.chip(color), format!(" {count:<2}").bold(), name.into()]
        }))
    };
    let discs = discs(discs(true).width() <= usize::from(area.width - LABEL_WIDTH + 1));
    let clocks = (!view.clocks.is_empty()).then(|| ("Clock", clocks(canvas, &view.clocks)));
    let goal = (view.goal == Goal::Fewest).then(|| ("Goal", "Fewest discs".into()));
    for (label, value) in [("Turn", turn), ("Discs", discs)].into_iter().chain(goal).chain(clocks) {
        let mut beside = labelled(canvas, area, label);
        canvas.line(&mut beside, value);
        take_rows(&mut area, 1);
    }
    if view.side_game.is_none() {
        let mut beside = labelled(canvas, area, "Score");
        canvas.paragraph(&mut beside, view.tally.as_str());
        area = Rect { y: beside.y, height: beside.height, ..area };
    }
    if let Some(rating) = &view.rating {
        let mut beside = labelled(canvas, area, "Rating");
        canvas.line(&mut beside, rating.player.as_str().bold());
        canvas.paragraph(&mut beside, rating.note.as_str().dim());
        area = Rect { y: beside.y, height: beside.height, ..area };
    }
    // The opening's name has the row that is otherwise a gap.
    canvas.line(&mut area, view.opening.unwrap_or_default().italic());
    coach::draw(canvas, &mut area, view);
    moves::draw(canvas, area, app);
}

/// The clock that is running is shown in brackets.
pub fn clocks(canvas: &Canvas, clocks: &[ClockView]) -> Line<'static> {
    Line::from_iter(clocks.iter().flat_map(|clock| {
        let text = match clock.is_running {
            true => format!("[{}] ", clock.text).bold(),
            false => format!(" {}  ", clock.text).into(),
        };
        let low = canvas.theme.bold(Ink::Warning);
        [canvas.chip(clock.color), if clock.is_low { text.style(low) } else { text }]
    }))
}

/// Writes a label, and returns the room to its right.
fn labelled(canvas: &mut Canvas, mut area: Rect, label: &str) -> Rect {
    canvas.line(&mut take_columns(&mut area, LABEL_WIDTH), label.dim());
    area
}
