//! The dialogs about the player's own games: the history, restoring, backups and the tally.

use ratatui::{layout::Rect, style::Stylize, text::Span};
use reversi_study::{AccuracyPoint, HistoryView};

use super::parts::{WIDTH, field, list, open};
use crate::{
    history::{NO_GAMES, line},
    play::screen::{
        action::Shortcut,
        app::App,
        dialog::{DATA_CHOICES, Field, FileTask, Question},
        view::{
            canvas::{Button, Canvas, capitalized, take_columns, take_rows},
            graph::BARS,
            theme::Ink,
        },
    },
};

const GRAPH_ROWS: u16 = 4;
/// The graph starts at this accuracy, to spend its few rows where games differ.
const GRAPH_FLOOR: u8 = 20;

pub fn choices(canvas: &mut Canvas, selected: usize, app: &App) {
    let mut area = open(canvas, "My data", (WIDTH, 10), Some("Choose"));
    let rows = take_rows(&mut area, DATA_CHOICES.len() as u16 + 1);
    list(canvas, rows, DATA_CHOICES.len(), selected, |index| DATA_CHOICES[index].0.into());
    canvas.paragraph(&mut area, format!("It is saved in and beside {}.", app.save_file).dim());
}

pub fn file(canvas: &mut Canvas, task: FileTask, entered: &Field) {
    let (title, verb, prompt) = match task {
        FileTask::Backup => (
            "Back up",
            "Write",
            "Type a name for the file, such as reversi.json. It will hold your game, your tally \
             and your history. The browser game can import it too.",
        ),
        FileTask::Import => (
            "Import",
            "Import",
            "Type the name of a backup. What is new in it is added, and no game is counted twice.",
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

pub fn question(canvas: &mut Canvas, question: Question) {
    let (verb, text) = match question {
        Question::Resign => ("Resign", "Give up this game? It counts as a loss."),
        Question::ResetTally => {
            ("Reset", "Set the tally to zero, for every level? The history keeps its games.")
        }
    };
    let mut area = open(canvas, verb, (44, 3), Some(verb));
    canvas.paragraph(&mut area, text);
}

pub fn restorable(canvas: &mut Canvas, selected: usize, app: &App) {
    let (area, games) = (open(canvas, "Restore", (76, 11), Some("Restore")), &app.view.restorable);
    list(canvas, area, games.len(), selected, |index| games[index].clone());
}

pub fn history(canvas: &mut Canvas, selected: usize, app: &App) {
    let Some(history) = &app.view.history else { return };
    let mut area = open(canvas, "History", (76, 18), (history.games > 0).then_some("Review"));
    if let Some(fault) = &history.fault {
        let warning = Span::styled(capitalized(fault), canvas.theme.bold(Ink::Warning));
        canvas.paragraph(&mut area, warning);
    }
    if history.games == 0 {
        return canvas.line(&mut area, NO_GAMES);
    }
    canvas.line(&mut area, caption(history).dim());
    if area.height > 3 * GRAPH_ROWS {
        let chosen = history.games.saturating_sub(selected);
        graph(canvas, take_rows(&mut area, GRAPH_ROWS + 1), &history.accuracy, chosen);
    }
    let rows = area.height.saturating_sub(1);
    list(canvas, take_rows(&mut area, rows), history.games, selected, |index| {
        app.study.history_rows(index).next().as_ref().map(line).unwrap_or_default()
    });
    let puzzles = Button::named(Shortcut::Puzzle, "Puzzles from these games");
    canvas.buttons(&mut area, [puzzles, Button::named(Shortcut::Export, "Export all")]);
}

fn caption(history: &HistoryView) -> String {
    match history.unreviewed {
        0 => "Your accuracy, game by game".into(),
        left => format!("Your accuracy, game by game ({left} still to review)"),
    }
}

/// One bar for each of the latest games, with a mark under game number `chosen`.
fn graph(canvas: &mut Canvas, mut area: Rect, points: &[AccuracyPoint], chosen: usize) {
    let mut scale = take_columns(&mut area, 6);
    canvas.line(&mut take_rows(&mut scale, GRAPH_ROWS - 1), "100%".dim());
    canvas.line(&mut scale, format!("{GRAPH_FLOOR:>3}%").dim());
    let latest = &points[points.len().saturating_sub(area.width.into())..];
    let style = canvas.theme.bold(Ink::Accent);
    for (x, point) in (area.x..).zip(latest) {
        let above_floor = u16::from(point.percent.saturating_sub(GRAPH_FLOOR));
        let eighths = (above_floor * 8 * GRAPH_ROWS / u16::from(100 - GRAPH_FLOOR)).max(1);
        for row in 0..GRAPH_ROWS {
            let bar = match eighths.saturating_sub(8 * row).min(8) {
                1.. if canvas.theme.is_ascii => '#',
                filled => BARS[usize::from(filled)],
            };
            canvas.buffer[(x, area.y + GRAPH_ROWS - 1 - row)].set_char(bar).set_style(style);
        }
        if point.number == chosen {
            canvas.buffer[(x, area.y + GRAPH_ROWS)].set_char('^');
        }
    }
}
