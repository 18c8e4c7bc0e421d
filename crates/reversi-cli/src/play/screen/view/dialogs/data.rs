//! The dialogs about the player's own games: the history, restoring, backups and the tally.

use crate::language::t;
use ratatui::style::Stylize;
use reversi_study::WeaknessesView;

use super::{
    history_graphs,
    parts::{WIDTH, field, list, open},
};
use crate::{
    history::{line, no_games, remark, unfinished_line},
    play::screen::{
        action::{Action, Shortcut},
        app::App,
        dialog::{DATA_CHOICES, Field, FileTask, Question},
        view::canvas::{Button, Canvas, capitalized, take_rows},
    },
    weaknesses,
};

pub fn choices(canvas: &mut Canvas, selected: usize, app: &App) {
    let mut area = open(canvas, &t!("ui-my-data"), (WIDTH, 10), Some("ui-choose"));
    let rows = take_rows(&mut area, DATA_CHOICES.len() as u16 + 1);
    list(canvas, rows, DATA_CHOICES.len(), selected, |index| t!(DATA_CHOICES[index].0));
    canvas.paragraph(&mut area, t!("ui-your-data-is-in-and", file = &app.save_file).dim());
}

pub fn file(canvas: &mut Canvas, task: FileTask, entered: &Field) {
    let (title, verb, prompt) = match task {
        FileTask::Backup => ("ui-back-up", "ui-write", "ui-type-a-name-for-the"),
        FileTask::Import => ("ui-import", "ui-import", "ui-type-the-name-of-a"),
        FileTask::ExportNumbered => ("ui-numbered-diagram", "ui-write", "ui-type-a-name-that-ends"),
        FileTask::Export | FileTask::ExportHistory => {
            ("ui-export-the-history", "ui-write", "ui-type-a-name-that-ends-in-txt")
        }
    };
    let mut area = open(canvas, &t!(title), (WIDTH, 10), Some(verb));
    field(canvas, &mut area, &t!(prompt), entered);
}

pub fn question(canvas: &mut Canvas, question: &Question) {
    let (verb, text) = match question {
        Question::Aid(_, warning) => ("ui-go-on", warning.clone()),
        Question::DeleteStudy(_) => ("ui-delete", t!("ui-delete-this-study-with-its")),
        Question::DeleteGame(_) => ("ui-delete", t!("ui-delete-this-game-from-the")),
        Question::Resign(_) => ("ui-resign", t!("ui-give-up-this-game-it")),
        Question::ResetTally => ("ui-reset", t!("ui-set-the-tally-to-zero")),
    };
    let mut area = open(canvas, &t!(verb), (44, 3), Some(verb));
    canvas.paragraph(&mut area, text);
}

pub fn restorable(canvas: &mut Canvas, selected: usize, app: &App) {
    let (area, games) =
        (open(canvas, &t!("ui-restore"), (76, 11), Some("ui-restore")), &app.view.restorable);
    list(canvas, area, games.len(), selected, |index| unfinished_line(&games[index]));
}

pub fn history(canvas: &mut Canvas, selected: usize, app: &App) {
    let Some(history) = &app.view.history else { return };
    let mut area =
        open(canvas, &t!("ui-history"), (76, 18), (history.games > 0).then_some("ui-review"));
    if let Some(fault) = &history.fault {
        canvas.warning(&mut area, fault);
    }
    if history.games == 0 {
        return canvas.line(&mut area, no_games());
    }
    let rows = if area.height > 2 * history_graphs::HEIGHT { history_graphs::HEIGHT } else { 1 };
    history_graphs::draw(
        canvas,
        take_rows(&mut area, rows),
        history,
        history.games.saturating_sub(selected),
    );
    let rows = area.height.saturating_sub(2);
    list(canvas, take_rows(&mut area, rows), history.games, selected, |index| {
        app.study.history_rows(index).next().as_ref().map(line).unwrap_or_default()
    });
    let chosen = app.study.history_rows(selected).next();
    canvas.line(&mut area, capitalized(chosen.as_ref().map(remark).unwrap_or_default()).dim());
    let puzzles = Button::named(Shortcut::Puzzle, "ui-puzzles");
    canvas.buttons(
        &mut area,
        [
            puzzles,
            Button::named(Shortcut::Study, "ui-what-costs-me-most"),
            Button::named(Shortcut::Export, "ui-export-all"),
            Button::new("Del", "ui-delete", Action::Erase),
        ],
    );
}

pub fn weaknesses(canvas: &mut Canvas, selected: usize, app: &App) {
    let Some(WeaknessesView { player, games, reviewed, rows, .. }) = &app.view.weaknesses else {
        return;
    };
    let title = player
        .as_ref()
        .map_or(t!("ui-what-costs-you-most"), |player| t!("ui-what-costs-them", player));
    let mut area = open(canvas, &title, (76, 16), Some("ui-open-the-example"));
    let progress = if reviewed < games { "ui-reviewing-latest" } else { "ui-reviewed-latest" };
    canvas.line(&mut area, t!(progress, reviewed = *reviewed, games = *games));
    canvas.line(&mut area, format!("  {}", weaknesses::header()).dim());
    list(canvas, area, rows.len(), selected, |index| weaknesses::line(&rows[index]));
}
