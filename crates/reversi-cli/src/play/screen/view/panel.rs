//! The panel beside the board: the turn, the discs, the clocks, the tally, the opening, the coach
//! and the moves.

use crate::language::{say, t, widest};
use ratatui::{layout::Rect, style::Stylize, text::Line};
use reversi_core::{Color, Goal};
use reversi_study::ClockView;

use super::{
    canvas::{Canvas, capitalized, take_columns, take_rows},
    coach, moves,
    theme::Ink,
};
use crate::play::screen::app::App;

const LABELS: [&str; 6] =
    ["ui-whose-turn", "ui-discs", "ui-goal", "ui-clock", "ui-tally", "ui-rating-label"];

pub fn draw(canvas: &mut Canvas, mut area: Rect, app: &App) {
    let view = &app.view;
    let turn = match view.turn {
        None => t!("ui-game-over").into(),
        Some(turn) => {
            let side = capitalized(say(&turn));
            Line::from(match view.computer {
                Some(computer) if computer == turn => t!("ui-side-of-computer", side),
                Some(_) => t!("ui-side-of-player", side),
                None => side,
            })
        }
    };
    let discs = |has_names: bool| {
        let sides = Color::ALL.into_iter().zip([view.black, view.white]);
        Line::from_iter(sides.flat_map(|(color, count)| {
            let name = if has_names { format!(" {} ", say(&color)) } else { " ".into() };
            [canvas.chip(color), format!(" {count:<2}").bold(), name.into()]
        }))
    };
    let discs =
        discs(discs(true).width() <= usize::from(area.width.saturating_sub(label_width()) + 1));
    let clocks = (!view.clocks.is_empty()).then(|| ("ui-clock", clocks(canvas, &view.clocks)));
    let goal = (view.goal == Goal::Fewest).then(|| ("ui-goal", t!("ui-fewest-discs").into()));
    for (label, value) in
        [("ui-whose-turn", turn), ("ui-discs", discs)].into_iter().chain(goal).chain(clocks)
    {
        let mut beside = labelled(canvas, area, label);
        canvas.line(&mut beside, value);
        take_rows(&mut area, 1);
    }
    if view.side_game.is_none() {
        let mut beside = labelled(canvas, area, "ui-tally");
        canvas.paragraph(&mut beside, say(&view.tally));
        area = Rect { y: beside.y, height: beside.height, ..area };
    }
    if let Some(rating) = &view.rating {
        let mut beside = labelled(canvas, area, "ui-rating-label");
        canvas.line(&mut beside, say(&rating.player).bold());
        canvas.paragraph(&mut beside, say(&rating.note).dim());
        area = Rect { y: beside.y, height: beside.height, ..area };
    }
    // The opening's name has the row that is otherwise a gap.
    canvas.line(&mut area, say(&view.opening.unwrap_or_default()).italic());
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
    canvas.line(&mut take_columns(&mut area, label_width()), t!(label).dim());
    area
}

fn label_width() -> u16 {
    widest(LABELS.map(|id| t!(id))) + 1
}
