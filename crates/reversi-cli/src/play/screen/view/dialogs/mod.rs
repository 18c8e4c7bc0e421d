//! The dialogs, each a titled box with its keys at the bottom.

mod data;
mod history_graphs;
mod library;
mod openings;
mod parts;

use crate::language::{left, say, spoken, t, widest};
use std::cell::Cell;

use ratatui::{
    layout::{Constraint::Length, Rect},
    style::Stylize,
    text::{Line, Span},
    widgets::{Clear, Widget},
};
use reversi_persist::Record;
use reversi_play::Settings;
use reversi_study::GameList;

use self::parts::{WIDTH, field, frame, input, list, open};
use super::{
    canvas::{Button, Canvas, capitalized, take_columns, take_rows},
    layout::Layout,
    theme::Ink,
};
use crate::play::screen::{
    action::{Action, Shortcut},
    app::App,
    dialog::{Dialog, Field, FileTask, puzzle_choices},
    setting_rows::{note, setting_rows},
};

pub fn draw(canvas: &mut Canvas, layout: &Layout, app: &App) {
    let Some(dialog) = &app.dialog else { return };
    match dialog {
        Dialog::GameOver => game_over(canvas, layout, app),
        Dialog::Warning(text) => {
            let mut area = open(canvas, &t!("ui-warning"), (WIDTH, 8), None);
            canvas.paragraph(&mut area, t!("ui-sentence", text = capitalized(text)));
        }
        Dialog::Keys => keys(canvas),
        Dialog::HowToPlay { scroll } => how_to_play(canvas, scroll),
        Dialog::Settings { draft, row } => settings(canvas, *draft, *row, app),
        Dialog::Open(entered) => {
            let mut area = open(canvas, &t!("ui-open-a-game"), (WIDTH, 10), Some("ui-open"));
            let prompt = &t!("ui-paste-a-game-or-type");
            field(canvas, &mut area, prompt, entered);
        }
        Dialog::File(FileTask::Export, entered) => {
            let mut area = open(canvas, &t!("ui-export"), (WIDTH, 12), Some("ui-write"));
            canvas.paragraph(&mut area, Record::from(app.study.board()).game().to_string().bold());
            let prompt = &t!("ui-shift-drag-selects-the-moves");
            field(canvas, &mut area, prompt, entered);
        }
        Dialog::File(task, entered) => data::file(canvas, *task, entered),
        Dialog::Study { choices, selected } => {
            let area =
                open(canvas, &t!("ui-study"), (44, choices.len().max(1) as u16), Some("ui-choose"));
            list(canvas, area, choices.len(), *selected, |index| choices[index].0.clone());
        }
        Dialog::Comment(entered) => {
            let mut area = open(canvas, &t!("ui-comment"), (WIDTH, 5), None);
            let number = app.side_game().map_or(0, |side| side.annotated);
            let played = app.side_game().and_then(|side| side.line.get(number.checked_sub(1)?));
            let subject = played.map_or(t!("ui-the-game"), |it| format!("{number}. {}", it.square));
            field(canvas, &mut area, &t!("ui-comment-on-enter-or-esc", subject), entered);
        }
        Dialog::Question(question) => data::question(canvas, question),
        Dialog::Library { search, selected } => library::studies(canvas, search, *selected, app),
        Dialog::Kept { row, selected } => library::choices(canvas, row, *selected),
        Dialog::Rename(_, entered) => library::name(canvas, entered),
        Dialog::Data { selected } => data::choices(canvas, *selected, app),
        Dialog::Restore { selected } => data::restorable(canvas, *selected, app),
        Dialog::History { selected } => data::history(canvas, *selected, app),
        Dialog::Games { list, search, selected } => games(canvas, list, search, *selected),
        Dialog::Explorer { selected } => openings::menu(canvas, *selected, app),
        Dialog::ExplorerField(asked, entered) => openings::question(canvas, *asked, entered),
        Dialog::ExploredGames { games, selected } => openings::games(canvas, games, *selected, app),
        Dialog::Weaknesses { selected } => data::weaknesses(canvas, *selected, app),
        Dialog::Drill(draft) => openings::drill(canvas, draft, app),
        Dialog::Puzzles { selected } => {
            let mut area = open(canvas, &t!("ui-puzzles"), (44, 6), Some("ui-start"));
            canvas.line(&mut area, t!("ui-find-the-one-move-that"));
            take_rows(&mut area, 1);
            let choices = puzzle_choices();
            list(canvas, area, choices.len(), *selected, |index| {
                choices[index].map_or(t!("ui-from-this-game"), |it| capitalized(say(&it)))
            });
        }
    }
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
    let mut inside = frame(canvas, area, &t!("ui-game-over"));
    canvas.paragraph(&mut inside, say(&ending.verdict).bold());
    take_rows(&mut inside, 1);
    let heading = match app.view.settings.opponents_seat().strength() {
        Some(strength) => t!("ui-against", strength = say(&strength)),
        None => t!("ui-two-players"),
    };
    canvas.line(&mut inside, heading.dim());
    canvas.paragraph(&mut take_rows(&mut inside, 2), say(&ending.detail));
    take_rows(&mut inside, 1);
    let close = Button::new("Esc", "ui-close", Action::Cancel);
    let new_game = app.view.can.new_game.then(|| Shortcut::NewGame.into());
    for button in
        new_game.into_iter().chain([Shortcut::Review.into(), Shortcut::Undo.into(), close])
    {
        canvas.buttons(&mut inside, [button]);
    }
}

fn keys(canvas: &mut Canvas) {
    let mut area = open(canvas, &t!("ui-keys"), (WIDTH, 12), None);
    canvas.paragraph(&mut area, t!("ui-to-play-click-a-square"));
    take_rows(&mut area, 1);
    for shortcuts in Shortcut::ALL.chunks(Shortcut::ALL.len().div_ceil(3)) {
        let is_last = shortcuts.last() == Shortcut::ALL.last();
        let width = (widest(shortcuts.iter().map(|it| t!(it.label().1))) + 4).max(17);
        let mut column = take_columns(&mut area, if is_last { u16::MAX } else { width });
        for &shortcut in shortcuts {
            let key = format!("{} ", shortcut.key_name());
            canvas.buttons(&mut column, [Button { key, ..shortcut.into() }]);
        }
    }
}

fn how_to_play(canvas: &mut Canvas, scroll: &Cell<usize>) {
    let sections = spoken().how_to_play();
    let indent = usize::from(widest(sections.iter().map(|(heading, _)| heading))) + 1;
    let mut area = open(canvas, &t!("ui-how-to-play"), (76, 17), None);
    let width = usize::from(area.width).saturating_sub(indent);
    let mut lines = Vec::new();
    for (heading, paragraph) in &sections {
        for (index, row) in textwrap::wrap(paragraph, width).into_iter().enumerate() {
            let heading = left(if index == 0 { heading } else { "" }, indent);
            lines.push(Line::from_iter([heading.bold(), row.into()]));
        }
        lines.push(Line::default());
    }
    lines.pop();
    let height = usize::from(area.height);
    scroll.set(scroll.get().min(lines.len().saturating_sub(height)));
    if scroll.get() + height < lines.len() {
        lines[scroll.get() + height - 1] = t!("ui-press-down-for-more").dim().into();
    }
    lines.into_iter().skip(scroll.get()).for_each(|line| canvas.line(&mut area, line));
}

fn settings(canvas: &mut Canvas, draft: Settings, selected: usize, app: &App) {
    let mut area = open(canvas, &t!("ui-settings"), (WIDTH, 12), Some("ui-apply"));
    let rows = setting_rows(draft, &app.view);
    let indent = widest(rows.iter().map(|(id, _)| t!(id))) + 4;
    for (index, (id, choices)) in rows.into_iter().enumerate() {
        let (name, mut row) = (t!(id), take_rows(&mut area, 1));
        let label =
            if index == selected { format!("> {name}").bold() } else { format!("  {name}").into() };
        canvas.line(&mut take_columns(&mut row, indent), label);
        for (choice, settings) in choices {
            let choice = capitalized(choice);
            let text = match settings == draft {
                true => Span::styled(format!("[{choice}]"), canvas.theme.bold(Ink::Accent)),
                false => format!(" {choice} ").into(),
            };
            canvas.link(&mut row, text, Action::Draft(settings));
        }
    }
    let gap = u16::from(area.height > 2);
    take_rows(&mut area, gap);
    canvas.line(&mut area, note(draft).map(|id| t!(id)).unwrap_or_default().dim());
    let restarts = app.side_game().is_none() && !draft.plays_like(app.view.settings);
    let note = if restarts {
        t!("ui-this-starts-a-new-game").bold()
    } else {
        t!("ui-choose-with-the-arrow-keys").dim()
    };
    canvas.line(&mut area, note);
}

fn games(canvas: &mut Canvas, games: &GameList, search: &Field, selected: usize) {
    let found = Vec::from_iter(games.matching(search.text()));
    let title = t!("ui-some-games", listed = found.len(), all = games.len());
    let mut area = open(canvas, &title, (76, 15), Some("ui-open"));
    let faults = games.faults().join("; ");
    if !faults.is_empty() {
        canvas.warning(&mut take_rows(&mut area, 3), &faults);
    }
    input(canvas, &mut area, &(t!("ui-find") + " "), search);
    list(canvas, area, found.len(), selected, |index| {
        let (number, heading) = found[index];
        format!("{number:>4}  {}", say(heading))
    });
}
