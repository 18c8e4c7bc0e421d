//! The title above the board, and the status line and keys below it.

use ratatui::{
    layout::Rect,
    style::Stylize,
    text::{Line, Span},
};
use reversi_study::{Destination, SideGameView};

use super::{
    canvas::{Button, Canvas, capitalized, take_columns, take_rows},
    panel,
    theme::Ink,
};
use crate::play::screen::{
    action::{Action, Arrow, Shortcut},
    app::App,
};

pub fn title(canvas: &mut Canvas, mut area: Rect, app: &App) {
    let mut row = take_rows(&mut area, 1);
    let name = Span::styled("Reversi", canvas.theme.bold(Ink::Accent));
    canvas.line(&mut take_columns(&mut row, 9), name);
    if !app.view.is_saved {
        let warning = Span::styled("NOT SAVED", canvas.theme.bold(Ink::Warning));
        canvas.line(&mut take_columns(&mut row, 11), warning);
    }
    let subject = match app.side_game() {
        None => app.view.settings.to_string(),
        Some(SideGameView { puzzle: Some(puzzle), .. }) => {
            puzzle.difficulty.map_or("puzzle".into(), |it| format!("puzzle ({it})"))
        }
        Some(SideGameView { editor: Some(_), .. }) => "board editor".into(),
        Some(SideGameView { drill: Some(_), heading, .. }) => format!("drill: {}", heading.title),
        Some(side) if !side.is_stepping => format!("side game: {}", app.view.settings),
        Some(side) if side.fork.is_some() => format!("variation: {}", side.heading),
        Some(side) if side.review.is_some() => format!("review: {}", side.heading),
        Some(side) => format!("side game: {}", side.heading),
    };
    canvas.link(&mut row, Line::from(subject), Action::Shortcut(Shortcut::Settings));
}

pub fn status(canvas: &mut Canvas, mut area: Rect, app: &App) {
    let text = match &app.notice {
        _ if !app.entry.typed.is_empty() => format!("Play {}_  (Enter)", app.entry.typed).bold(),
        Some(notice) => capitalized(notice).bold(),
        None => match &app.view.news {
            Some(news) => format!("{news} {}", app.view.status).into(),
            None => app.view.status.as_str().into(),
        },
    };
    if app.is_zoomed && !app.view.clocks.is_empty() {
        canvas.line(&mut area, panel::clocks(canvas, &app.view.clocks));
    }
    canvas.paragraph(&mut area, text);
}

pub fn keys(canvas: &mut Canvas, mut area: Rect, app: &App) {
    let is_aside = app.side_game().is_some_and(|side| side.back == Destination::MainLine);
    let back = Button::new("Esc", if is_aside { "Main line" } else { "Back" }, Action::Cancel);
    let mut buttons = if app.is_editing() {
        let turn = Button::new("Tab", "Side to move", Action::Tab);
        vec![turn, Button::named(Shortcut::Study, "Analyse, solve or play"), back]
    } else if let Some(drill) = app.drill() {
        let next = if drill.is_one_move { "Next position" } else { "Next line" };
        let explore = Button::named(Shortcut::Explorer, "Explore");
        vec![Shortcut::Hint.into(), Button::named(Shortcut::NewGame, next), explore, back]
    } else if app.is_stepping() {
        let arrows =
            if canvas.theme.is_ascii { ["<-", "->", "Down"] } else { ["←", "→", "↓"] };
        let is_puzzle = app.is_in_puzzle();
        let onward = match () {
            _ if is_puzzle => "Try again",
            _ if is_aside => "Play",
            _ => "Play on",
        };
        let third = match app.side_game().and_then(|side| side.review.as_ref()) {
            _ if is_aside => Shortcut::Study.into(),
            Some(_) => Button::new(arrows[2], "Mistake", Action::Arrow(Arrow::Down)),
            None if is_puzzle => Shortcut::Puzzle.into(),
            None => Shortcut::Review.into(),
        };
        vec![
            Button::new(arrows[0], "Prev", Action::Arrow(Arrow::Left)),
            Button::new(arrows[1], "Next", Action::Arrow(Arrow::Right)),
            third,
            Button::new("Enter", onward, Action::Confirm),
            back,
        ]
    } else {
        // Before a player's first move there is nothing to undo, which leaves room for Restore.
        let going_back: &[_] = match app.view.offers_restore {
            true => &[Shortcut::Restore],
            false => &[Shortcut::Undo, Shortcut::Redo],
        };
        let mut buttons = Vec::from_iter(going_back.iter().copied().map(Button::from));
        buttons.push(Shortcut::Hint.into());
        buttons.extend(match app.side_game() {
            Some(_) if app.is_in_puzzle() => {
                [Button::named(Shortcut::NewGame, "Next puzzle"), back]
            }
            Some(_) => [Shortcut::Settings.into(), back],
            None if app.is_zoomed => [Shortcut::NewGame.into(), back],
            None => [Shortcut::NewGame.into(), Shortcut::Settings.into()],
        });
        buttons
    };
    buttons.extend([Shortcut::Keys, Shortcut::Quit].map(Button::from));
    canvas.buttons(&mut area, buttons);
}
