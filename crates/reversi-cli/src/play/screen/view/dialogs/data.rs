//! The dialogs about the player's own games: the history, restoring, backups and the tally.

use ratatui::style::Stylize;
use reversi_study::WeaknessesView;

use super::{
    history_graphs,
    parts::{WIDTH, field, list, open},
};
use crate::{
    history::{NO_GAMES, line, remark, unfinished_line},
    play::screen::{
        action::{Action, Shortcut},
        app::App,
        dialog::{DATA_CHOICES, Field, FileTask, Question},
        view::canvas::{Button, Canvas, capitalized, take_rows},
    },
    weaknesses,
};

pub fn choices(canvas: &mut Canvas, selected: usize, app: &App) {
    let mut area = open(canvas, "My data", (WIDTH, 10), Some("Choose"));
    let rows = take_rows(&mut area, DATA_CHOICES.len() as u16 + 1);
    list(canvas, rows, DATA_CHOICES.len(), selected, |index| DATA_CHOICES[index].0.into());
    canvas.paragraph(
        &mut area,
        format!("Your data is in {} and the files beside it.", app.save_file).dim(),
    );
}

pub fn file(canvas: &mut Canvas, task: FileTask, entered: &Field) {
    let (title, verb, prompt) = match task {
        FileTask::Backup => (
            "Back up",
            "Write",
            "Type a name for the file, such as reversi.json. It will hold your game, your tally, \
             your history and your studies. The browser game can import it too.",
        ),
        FileTask::Import => (
            "Import",
            "Import",
            "Type the name of a backup. What is new in it is added, and no game is counted twice.",
        ),
        FileTask::ExportNumbered => (
            "Numbered diagram",
            "Write",
            "Type a name that ends in .svg for a picture, or in .txt for text.",
        ),
        FileTask::Export | FileTask::ExportHistory => (
            "Export the history",
            "Write",
            "Type a name that ends in .txt, .ggf, .sgf, .pgn or .wtb.",
        ),
    };
    let mut area = open(canvas, title, (WIDTH, 10), Some(verb));
    field(canvas, &mut area, prompt, entered);
}

pub fn question(canvas: &mut Canvas, question: &Question) {
    let (verb, text) = match question {
        Question::Aid(_, warning) => ("Go on", warning.as_str()),
        Question::DeleteStudy(_) => {
            ("Delete", "Delete this study, with its comments and variations?")
        }
        Question::DeleteGame(_) => (
            "Delete",
            "Delete this game from the history and the tally? Your rating stays as it is.",
        ),
        Question::Resign(_) => ("Resign", "Give up this game? It counts as a loss."),
        Question::ResetTally => {
            ("Reset", "Set the tally to zero, for every level? The history keeps its games.")
        }
    };
    let mut area = open(canvas, verb, (44, 3), Some(verb));
    canvas.paragraph(&mut area, text);
}

pub fn restorable(canvas: &mut Canvas, selected: usize, app: &App) {
    let (area, games) = (open(canvas, "Restore", (76, 11), Some("Restore")), &app.view.restorable);
    list(canvas, area, games.len(), selected, |index| unfinished_line(&games[index]));
}

pub fn history(canvas: &mut Canvas, selected: usize, app: &App) {
    let Some(history) = &app.view.history else { return };
    let mut area = open(canvas, "History", (76, 18), (history.games > 0).then_some("Review"));
    if let Some(fault) = &history.fault {
        canvas.warning(&mut area, fault);
    }
    if history.games == 0 {
        return canvas.line(&mut area, NO_GAMES);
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
    let puzzles = Button::named(Shortcut::Puzzle, "Puzzles");
    canvas.buttons(
        &mut area,
        [
            puzzles,
            Button::named(Shortcut::Study, "What costs me most"),
            Button::named(Shortcut::Export, "Export all"),
            Button::new("Del", "Delete", Action::Erase),
        ],
    );
}

pub fn weaknesses(canvas: &mut Canvas, selected: usize, app: &App) {
    let Some(WeaknessesView { player, games, reviewed, rows, .. }) = &app.view.weaknesses else {
        return;
    };
    let title = format!("What costs {} most", player.as_deref().unwrap_or("you"));
    let mut area = open(canvas, &title, (76, 16), Some("Open the example"));
    let progress = if reviewed < games { "Reviewing" } else { "Reviewed" };
    canvas.line(&mut area, format!("{progress} {reviewed} of the latest {games} games."));
    canvas.line(&mut area, format!("  {}", weaknesses::HEADER).dim());
    list(canvas, area, rows.len(), selected, |index| weaknesses::line(&rows[index]));
}
