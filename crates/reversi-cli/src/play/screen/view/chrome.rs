//! The title above the board, and the status line and keys below it.

use crate::language::{say, spoken, t, widest};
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
    let name = Span::styled(t!("ui-reversi"), canvas.theme.bold(Ink::Accent));
    canvas.line(&mut take_columns(&mut row, widest([&name.content]) + 2), name);
    if !app.view.is_saved {
        let warning = Span::styled(t!("ui-not-saved"), canvas.theme.bold(Ink::Warning));
        canvas.line(&mut take_columns(&mut row, widest([&warning.content]) + 2), warning);
    }
    let subject = match app.side_game() {
        None => say(&app.view.settings),
        Some(SideGameView { puzzle: Some(puzzle), .. }) => {
            puzzle.difficulty.map_or(t!("ui-title-puzzle"), |it| {
                t!("ui-title-graded-puzzle", difficulty = it.name())
            })
        }
        Some(SideGameView { editor: Some(_), .. }) => t!("ui-title-editor"),
        Some(SideGameView { drill: Some(_), heading, .. }) => {
            t!("ui-title-drill", subject = say(&heading.title))
        }
        Some(side) if !side.is_stepping => {
            t!("ui-title-side-game", subject = say(&app.view.settings))
        }
        Some(side) if side.fork.is_some() => t!("ui-title-variation", subject = say(&side.heading)),
        Some(side) if side.review.is_some() => t!("ui-title-review", subject = say(&side.heading)),
        Some(side) => t!("ui-title-side-game", subject = say(&side.heading)),
    };
    canvas.link(&mut row, Line::from(subject), Action::Shortcut(Shortcut::Settings));
}

pub fn status(canvas: &mut Canvas, mut area: Rect, app: &App) {
    let text = match &app.notice {
        _ if !app.entry.typed.is_empty() => t!("ui-typing", typed = &app.entry.typed).bold(),
        Some(notice) => capitalized(notice).bold(),
        None => match &app.view.news {
            Some(news) => spoken().sentences([say(news), say(&app.view.status)]).into(),
            None => say(&app.view.status).into(),
        },
    };
    if app.is_zoomed && !app.view.clocks.is_empty() {
        canvas.line(&mut area, panel::clocks(canvas, &app.view.clocks));
    }
    canvas.paragraph(&mut area, text);
}

pub fn keys(canvas: &mut Canvas, mut area: Rect, app: &App) {
    let is_aside = app.side_game().is_some_and(|side| side.back == Destination::MainLine);
    let back =
        Button::new("Esc", if is_aside { "ui-main-line" } else { "ui-back" }, Action::Cancel);
    let mut buttons = if app.is_editing() {
        let turn = Button::new("Tab", "ui-side-to-move", Action::Tab);
        vec![turn, Button::named(Shortcut::Study, "ui-analyse-solve-or-play"), back]
    } else if let Some(drill) = app.drill() {
        let next = if drill.is_one_move { "ui-next-position" } else { "ui-next-line" };
        let explore = Button::named(Shortcut::Explorer, "ui-explore");
        vec![Shortcut::Hint.into(), Button::named(Shortcut::NewGame, next), explore, back]
    } else if app.is_stepping() {
        let arrows =
            if canvas.theme.is_ascii { ["<-", "->", "Down"] } else { ["←", "→", "↓"] };
        let is_puzzle = app.is_in_puzzle();
        let onward = match () {
            _ if is_puzzle => "ui-try-again",
            _ if is_aside => "ui-play",
            _ => "ui-play-on",
        };
        let third = match app.side_game().and_then(|side| side.review.as_ref()) {
            _ if is_aside => Shortcut::Study.into(),
            Some(_) => Button::new(arrows[2], "ui-to-mistake", Action::Arrow(Arrow::Down)),
            None if is_puzzle => Shortcut::Puzzle.into(),
            None => Shortcut::Review.into(),
        };
        vec![
            Button::new(arrows[0], "ui-prev", Action::Arrow(Arrow::Left)),
            Button::new(arrows[1], "ui-next", Action::Arrow(Arrow::Right)),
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
                [Button::named(Shortcut::NewGame, "ui-next-puzzle"), back]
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
