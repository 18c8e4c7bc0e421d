//! What confirming each dialog does.

use reversi_persist::Record;

use super::state::App;
use crate::play::{
    files,
    screen::{
        action::Action,
        dialog::{Dialog, Field, puzzle_choices},
        thinker::PuzzleSource,
    },
};

impl App<'_> {
    /// The dialog closes, unless this puts it back.
    pub(super) fn act_in_dialog(
        &mut self,
        mut dialog: Dialog,
        action: Action,
    ) -> anyhow::Result<()> {
        match (&dialog, &action) {
            (_, Action::Cancel) => return Ok(()),
            (Dialog::GameOver, Action::Paste(text)) => return self.open(text),
            (Dialog::Open(field), Action::Paste(text)) if field.text.is_empty() => {
                self.submit(Dialog::Open, String::new(), |app, _| app.open(text));
                return Ok(());
            }
            _ => dialog.edit(&action),
        }
        match action {
            Action::Confirm | Action::Pick(_) => self.confirm(dialog),
            _ => self.dialog = Some(dialog),
        }
        Ok(())
    }

    fn confirm(&mut self, dialog: Dialog) {
        match dialog {
            Dialog::Settings { draft, .. } => {
                let is_only_display = draft.plays_like(self.session.settings());
                self.session.set_settings(draft);
                if !is_only_display {
                    self.board_changed(None);
                }
            }
            Dialog::Open(field) if !field.text.is_empty() => {
                self.submit(Dialog::Open, field.text, Self::open);
            }
            Dialog::Export(field) if !field.text.is_empty() => {
                self.submit(Dialog::Export, field.text, |app, name| {
                    app.notice = Some(files::export(app.session, app.opened.as_ref(), name)?);
                    Ok(())
                });
            }
            Dialog::Games { mut opened, selected } => {
                self.open_side_game(opened.games.swap_remove(selected));
            }
            Dialog::Puzzles { selected } => {
                let own_game =
                    || PuzzleSource::Played(self.session.saved_game().game().clone().into());
                let source =
                    puzzle_choices()[selected].map_or_else(own_game, PuzzleSource::Invented);
                self.coach.wanted_puzzle = Some(source);
            }
            _ => {}
        }
    }

    /// Does what a field is for. On failure its dialog stays, with the text and the reason.
    fn submit(
        &mut self,
        dialog: fn(Field) -> Dialog,
        text: String,
        work: impl FnOnce(&mut Self, &str) -> anyhow::Result<()>,
    ) {
        if let Err(fault) = work(self, &text) {
            self.dialog = Some(dialog(Field { text, fault: Some(format!("{fault:#}.")) }));
        }
    }

    /// Opens a pasted game, or a named file.
    pub(super) fn open(&mut self, text: &str) -> anyhow::Result<()> {
        // Terminals paste a line break as a carriage return.
        let opened = files::open(&text.replace("\r\n", "\n").replace('\r', "\n"))?;
        let needs_choice = opened.games.len() > 1 || opened.omission.is_some();
        let dialog = Dialog::Games { opened, selected: 0 };
        if needs_choice {
            self.dialog = Some(dialog);
        } else {
            self.confirm(dialog);
        }
        Ok(())
    }

    pub(super) fn open_side_game(&mut self, record: Record) {
        self.session.open_side_game(record.game().clone());
        (self.opened, self.coach.lesson) = (Some(record), None);
        self.board_changed(None);
    }

    /// It offers another puzzle like the one on the board.
    pub(super) fn puzzle_dialog(&self) -> Dialog {
        let current = self.coach.puzzle().map(|(_, difficulty)| Some(difficulty));
        let selected = puzzle_choices().into_iter().position(|choice| Some(choice) == current);
        Dialog::Puzzles { selected: selected.unwrap_or_default() }
    }
}
