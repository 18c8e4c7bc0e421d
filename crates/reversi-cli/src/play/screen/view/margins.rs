//! The title above the board, and the status line and keys below it.

use ratatui::{
    layout::Rect,
    style::Stylize,
    text::{Line, Span},
};

use super::{
    canvas::{Button, Canvas, capitalized, take_columns, take_rows},
    theme::Ink,
};
use crate::play::{
    files,
    screen::{
        action::{Action, Arrow, Command},
        app::App,
    },
};

pub fn title(canvas: &mut Canvas, mut area: Rect, app: &App) {
    let mut row = take_rows(&mut area, 1);
    let name = Span::styled("Reversi", canvas.theme.bold(Ink::Accent));
    canvas.line(&mut take_columns(&mut row, 9), name);
    if app.is_unsaved {
        let warning = Span::styled("NOT SAVED", canvas.theme.bold(Ink::Warning));
        canvas.line(&mut take_columns(&mut row, 11), warning);
    }
    let subject = match app.coach.puzzle() {
        Some((_, difficulty)) => format!("puzzle ({})", difficulty.name()),
        None if app.session.is_browsing() => {
            let kind = if app.coach.lesson.is_some() { "review" } else { "side game" };
            let title = app.opened.as_ref().map(files::title).unwrap_or_default();
            if title.is_empty() { kind.into() } else { format!("{kind}: {title}") }
        }
        None if app.session.side_game().is_some() => {
            format!("side game: {}", app.session.settings())
        }
        None => app.session.settings().to_string(),
    };
    canvas.link(&mut row, Line::from(subject), Action::Command(Command::Settings));
}

pub fn status(canvas: &mut Canvas, mut area: Rect, app: &App) {
    let text = match (&app.notice, app.coach.puzzle()) {
        _ if !app.entry.typed.is_empty() => format!("Play {}_  (Enter)", app.entry.typed).bold(),
        (Some(notice), _) => capitalized(notice).bold(),
        _ if app.coach.wanted_puzzle.is_some() => "Looking for a puzzle...".into(),
        (None, Some((run, _))) => run.status(app.session).into(),
        (None, None) => app.session.status().into(),
    };
    canvas.paragraph(&mut area, text);
}

pub fn keys(canvas: &mut Canvas, mut area: Rect, app: &App) {
    let back = Button::new("Esc", "Back", Action::Cancel);
    let mut buttons = if app.is_stepping() {
        let arrows =
            if canvas.theme.is_ascii { ["<-", "->", "Down"] } else { ["←", "→", "↓"] };
        let is_puzzle = app.coach.puzzle().is_some();
        let third = match app.coach.review() {
            Some(_) => Button::new(arrows[2], "Mistake", Action::Arrow(Arrow::Down)),
            None if is_puzzle => Command::Puzzle.into(),
            None => Command::Review.into(),
        };
        vec![
            Button::new(arrows[0], "Prev", Action::Arrow(Arrow::Left)),
            Button::new(arrows[1], "Next", Action::Arrow(Arrow::Right)),
            third,
            Button::new("Enter", if is_puzzle { "Try again" } else { "Play on" }, Action::Confirm),
            back,
        ]
    } else {
        let mut buttons =
            Vec::from([Command::Undo, Command::Redo, Command::Hint].map(Button::from));
        buttons.extend(match app.coach.puzzle() {
            Some(_) => [Button::named(Command::Puzzle, "Next puzzle"), back],
            None if app.session.side_game().is_some() => [Command::Settings.into(), back],
            None if app.is_zoomed => [Command::NewGame.into(), back],
            None => [Command::NewGame.into(), Command::Settings.into()],
        });
        buttons
    };
    buttons.extend([Command::Keys, Command::Quit].map(Button::from));
    canvas.buttons(&mut area, buttons);
}
