//! Beside the board: Turn, Discs and Score, whatever the coach has to say, and the moves.

use ratatui::{layout::Rect, style::Stylize, text::Line};
use reversi_core::Color;

use super::{
    canvas::{Canvas, capitalized, take_columns, take_rows},
    coach, moves,
};
use crate::play::screen::app::App;

const LABEL_WIDTH: u16 = 7;

pub fn draw(canvas: &mut Canvas, mut area: Rect, app: &App) {
    let (session, game) = (&*app.session, app.session.game());
    let turn = match game.turn() {
        None => "Game over".into(),
        Some(turn) => {
            let who = match session.settings().computer().filter(|_| !session.is_browsing()) {
                Some(computer) if computer == turn => " (computer)",
                Some(_) => " (you)",
                None => "",
            };
            Line::from(format!("{}{who}", capitalized(turn)))
        }
    };
    let discs = Color::ALL.into_iter().flat_map(|color| {
        let count = format!(" {:<2}", game.position().count(color));
        [canvas.chip(color), count.bold(), format!(" {color} ").into()]
    });
    let discs = Line::from_iter(discs);
    for (label, value) in [("Turn", turn), ("Discs", discs)] {
        let mut beside = labelled(canvas, area, label);
        canvas.line(&mut beside, value);
        take_rows(&mut area, 1);
    }
    if session.side_game().is_none() {
        let mut beside = labelled(canvas, area, "Score");
        canvas.paragraph(&mut beside, session.tally().summary(session.settings()));
        area = Rect { y: beside.y, height: beside.height, ..area };
    }
    take_rows(&mut area, 1);
    coach::draw(canvas, &mut area, app);
    moves::draw(canvas, area, app);
}

/// Writes a label, and returns the room to its right.
fn labelled(canvas: &mut Canvas, mut area: Rect, label: &str) -> Rect {
    canvas.line(&mut take_columns(&mut area, LABEL_WIDTH), label.dim());
    area
}
