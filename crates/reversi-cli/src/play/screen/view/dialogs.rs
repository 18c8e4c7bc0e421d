//! The dialogs, each a titled box with its keys at the bottom.

use std::cell::Cell;

use ratatui::{
    layout::{Constraint::Length, Margin, Rect},
    style::{Style, Stylize},
    text::{Line, Span},
    widgets::{Block, Clear, Paragraph, Widget},
};
use reversi_play::{HOW_TO_PLAY, Settings};
use reversi_study::GameList;

use super::{
    canvas::{Button, Canvas, capitalized, take_columns, take_rows},
    layout::Layout,
    theme::Ink,
};
use crate::play::screen::{
    action::{Action, Shortcut},
    app::App,
    dialog::{Dialog, Field, puzzle_choices, setting_rows},
};

const WIDTH: u16 = 60;

pub fn draw(canvas: &mut Canvas, layout: &Layout, app: &App) {
    let Some(dialog) = &app.dialog else { return };
    match dialog {
        Dialog::GameOver => game_over(canvas, layout, app),
        Dialog::Warning(text) => {
            let mut area = open(canvas, "Warning", (WIDTH, 8), None);
            canvas.paragraph(&mut area, capitalized(format!("{text}.")));
        }
        Dialog::Keys => keys(canvas),
        Dialog::HowToPlay { scroll } => how_to_play(canvas, scroll),
        Dialog::Settings { draft, row } => settings(canvas, *draft, *row, app),
        Dialog::Open(entered) => {
            let mut area = open(canvas, "Open a game", (WIDTH, 10), Some("Open"));
            let prompt = "Paste a game, or type its moves or a file's name. It opens beside your \
                          own game, which stays saved.";
            field(canvas, &mut area, prompt, entered);
        }
        Dialog::Export(entered) => {
            let mut area = open(canvas, "Export", (WIDTH, 12), Some("Write"));
            canvas.paragraph(&mut area, app.study.record().game().to_string().bold());
            let prompt = "Shift+drag selects the moves. For a file, type a name that ends in .txt, \
                          .ggf, .sgf, .pgn or .wtb; or in .obf or .svg for the position.";
            field(canvas, &mut area, prompt, entered);
        }
        Dialog::Games { list, search, selected } => games(canvas, list, search, *selected),
        Dialog::Puzzles { selected } => {
            let mut area = open(canvas, "Puzzles", (44, 6), Some("Start"));
            canvas.line(&mut area, "Find the one move that wins an endgame.");
            take_rows(&mut area, 1);
            let choices = puzzle_choices();
            list(canvas, area, choices.len(), *selected, |index| {
                choices[index].map_or("From this game".into(), |it| capitalized(it.name()))
            });
        }
    }
}

/// Draws a box in the middle of the window with room for `size`, and returns that room.
fn open(canvas: &mut Canvas, title: &str, size: (u16, u16), confirm: Option<&'static str>) -> Rect {
    let window = canvas.buffer.area;
    canvas.targets.add(window, Action::Cancel);
    let area = window.centered(Length(size.0), Length(size.1 + 5));
    let mut inside = frame(canvas, area, title);
    let rows = inside.height - 1;
    let content = take_rows(&mut inside, rows);
    let confirm = confirm.map(|name| Button::new("Enter", name, Action::Confirm));
    let close =
        Button::new("Esc", if confirm.is_some() { "Cancel" } else { "Close" }, Action::Cancel);
    canvas.buttons(&mut inside, confirm.into_iter().chain([close]));
    Rect { height: content.height.min(size.1), ..content }
}

fn frame(canvas: &mut Canvas, area: Rect, title: &str) -> Rect {
    Clear.render(area, canvas.buffer);
    let accent = canvas.theme.bold(Ink::Accent);
    let block = Block::bordered().border_set(canvas.theme.border()).border_style(accent.not_bold());
    block.title(Span::styled(format!(" {title} "), accent)).render(area, canvas.buffer);
    canvas.targets.add(area, Action::Nothing);
    let mut inside = area.inner(Margin::new(2, 1));
    take_rows(&mut inside, 1);
    inside
}

/// It stands beside the board, to leave the final position in view.
fn game_over(canvas: &mut Canvas, layout: &Layout, app: &App) {
    const HEIGHT: u16 = 13;
    let (Some(ending), window) = (&app.view.ending, canvas.buffer.area) else { return };
    let area = match layout.panel {
        Some(panel) => {
            Clear.render(panel, canvas.buffer);
            Rect { height: HEIGHT.min(window.bottom() - panel.y), ..panel }
        }
        None => window.centered(Length(34), Length(HEIGHT)),
    };
    let mut inside = frame(canvas, area, "Game over");
    canvas.paragraph(&mut inside, ending.verdict.as_str().bold());
    take_rows(&mut inside, 1);
    let heading = match app.view.computer {
        Some(_) => format!("Against {}", app.view.settings.level()),
        None => "Two players".into(),
    };
    canvas.line(&mut inside, heading.dim());
    canvas.paragraph(&mut take_rows(&mut inside, 2), ending.detail.as_str());
    take_rows(&mut inside, 1);
    let close = Button::new("Esc", "Close", Action::Cancel);
    let new_game = app.view.can.new_game.then(|| Shortcut::NewGame.into());
    for button in
        new_game.into_iter().chain([Shortcut::Review.into(), Shortcut::Undo.into(), close])
    {
        canvas.buttons(&mut inside, [button]);
    }
}

fn keys(canvas: &mut Canvas) {
    let mut area = open(canvas, "Keys", (WIDTH, 12), None);
    canvas.paragraph(
        &mut area,
        "To play, click a square, or move with the arrows and press Enter or Space, or type its \
         name, such as d3, and Enter. Ctrl+Z and Ctrl+Y also undo and redo.",
    );
    take_rows(&mut area, 1);
    for shortcuts in Shortcut::ALL.chunks(Shortcut::ALL.len().div_ceil(2)) {
        let mut column = take_columns(&mut area, WIDTH / 2 - 2);
        let buttons = shortcuts.iter().map(|&shortcut| Button::from(shortcut));
        for button in buttons {
            canvas.buttons(&mut column, [Button { key: format!("{:>7} ", button.key), ..button }]);
        }
    }
}

fn how_to_play(canvas: &mut Canvas, scroll: &Cell<usize>) {
    const HEADING_WIDTH: usize = 9;
    let mut area = open(canvas, "How to play", (76, 17), None);
    let width = usize::from(area.width) - HEADING_WIDTH;
    let mut lines = Vec::new();
    for (heading, paragraph) in HOW_TO_PLAY {
        for (index, row) in textwrap::wrap(paragraph, width).into_iter().enumerate() {
            let heading = format!("{:HEADING_WIDTH$}", if index == 0 { heading } else { "" });
            lines.push(Line::from_iter([heading.bold(), row.into()]));
        }
        lines.push(Line::default());
    }
    lines.pop();
    let height = usize::from(area.height);
    scroll.set(scroll.get().min(lines.len().saturating_sub(height)));
    if scroll.get() + height < lines.len() {
        lines[scroll.get() + height - 1] = "Press Down for more.".dim().into();
    }
    lines.into_iter().skip(scroll.get()).for_each(|line| canvas.line(&mut area, line));
}

fn settings(canvas: &mut Canvas, draft: Settings, selected: usize, app: &App) {
    let mut area = open(canvas, "Settings", (WIDTH, 9), Some("Apply"));
    for (index, (name, choices)) in setting_rows(draft).into_iter().enumerate() {
        let mut row = Rect { height: 1, ..take_rows(&mut area, 2) };
        let label =
            if index == selected { format!("> {name}").bold() } else { format!("  {name}").into() };
        canvas.line(&mut take_columns(&mut row, 15), label);
        for (choice, settings) in choices {
            let choice = capitalized(choice);
            let text = match settings == draft {
                true => Span::styled(format!("[{choice}]"), canvas.theme.bold(Ink::Accent)),
                false => format!(" {choice} ").into(),
            };
            canvas.link(&mut row, text, Action::Draft(settings));
        }
    }
    let restarts = app.side_game().is_none() && !draft.plays_like(app.view.settings);
    let note =
        if restarts { "This starts a new game.".bold() } else { "Arrows or clicks choose.".dim() };
    canvas.line(&mut area, note);
}

fn field(canvas: &mut Canvas, area: &mut Rect, prompt: &str, field: &Field) {
    canvas.paragraph(area, prompt);
    take_rows(area, 1);
    input(canvas, area, "> ", field);
    take_rows(area, 1);
    if let Some(fault) = &field.fault {
        canvas.paragraph(area, Span::styled(capitalized(fault), canvas.theme.bold(Ink::Warning)));
    }
}

/// One row, scrolled to keep the cursor in view.
fn input(canvas: &mut Canvas, area: &mut Rect, label: &str, Field { input, .. }: &Field) {
    let mut row = take_rows(area, 1);
    canvas.line(&mut take_columns(&mut row, label.len() as u16), label.bold());
    let scroll = input.visual_scroll(usize::from(row.width) - 1);
    Paragraph::new(input.value().bold()).scroll((0, scroll as u16)).render(row, canvas.buffer);
    let cursor = Rect { x: row.x + (input.visual_cursor() - scroll) as u16, width: 1, ..row };
    canvas.buffer.set_style(cursor, Style::new().reversed());
}

fn games(canvas: &mut Canvas, games: &GameList, search: &Field, selected: usize) {
    let found = Vec::from_iter(games.matching(search.text()));
    let title = format!("{} of {} games", found.len(), games.len());
    let mut area = open(canvas, &title, (76, 15), Some("Open"));
    let faults = games.faults().join("; ");
    if !faults.is_empty() {
        let warning = Span::styled(capitalized(faults), canvas.theme.bold(Ink::Warning));
        canvas.paragraph(&mut take_rows(&mut area, 3), warning);
    }
    input(canvas, &mut area, "Find: ", search);
    list(canvas, area, found.len(), selected, |index| {
        format!("{:>4}  {}", found[index].number, found[index].heading)
    });
}

/// Draws the page of a list that holds the selected item.
fn list(
    canvas: &mut Canvas,
    mut area: Rect,
    length: usize,
    selected: usize,
    item: impl Fn(usize) -> String,
) {
    let page = usize::from(area.height.max(1));
    for index in (selected / page * page..length).take(page) {
        let (mark, style) =
            if index == selected { ('>', Style::new().reversed()) } else { (' ', Style::new()) };
        let text = Span::styled(format!("{mark} {} ", item(index)), style);
        canvas.link(&mut take_rows(&mut area, 1), text, Action::Pick(index));
    }
}
