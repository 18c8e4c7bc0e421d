//! The state that the screen adds to the study. It uses no terminal and no clock.

mod actions;
mod dialogs;
mod explorer;

use crate::language::say;
use std::{mem, time::Instant};

use reversi_study::{Command, DrillView, HistoryView, Refusal, Reply, SideGameView, Study, View};

use super::{
    dialog::{Dialog, Question},
    entry::Entry,
    pace::Pace,
};

pub struct App<'a> {
    pub study: &'a mut Study,
    pub view: View,
    pub entry: Entry,
    pub pace: Pace,
    pub dialog: Option<Dialog>,
    /// Shown in place of the status until the next action.
    pub notice: Option<String>,
    pub is_zoomed: bool,
    /// Where the game is saved, ready to print.
    pub save_file: String,
    /// The computer's move, or a puzzle's defence, waiting for the pause to end.
    held: Option<Reply>,
    has_shown_ending: bool,
    /// The id of the side game whose warnings were shown last, and how many it had.
    told_warnings: Option<(u32, usize)>,
}

impl<'a> App<'a> {
    pub fn new(study: &'a mut Study, save_file: String, now: Instant) -> Self {
        let view = study.view();
        let mut app = Self {
            dialog: view.ending.is_some().then_some(Dialog::GameOver),
            has_shown_ending: view.ending.is_some(),
            study,
            view,
            entry: Entry::new(),
            pace: Pace::new(now),
            notice: None,
            is_zoomed: false,
            save_file,
            held: None,
            told_warnings: None,
        };
        app.change(|_| {});
        app
    }

    pub fn side_game(&self) -> Option<&SideGameView> {
        self.view.side_game.as_ref()
    }

    /// Whether the arrows step through a record, rather than move the cursor.
    pub fn is_stepping(&self) -> bool {
        self.side_game().is_some_and(|side| side.is_stepping)
    }

    pub fn is_in_puzzle(&self) -> bool {
        self.side_game().is_some_and(|side| side.puzzle.is_some())
    }

    pub fn drill(&self) -> Option<&DrillView> {
        self.side_game()?.drill.as_ref()
    }

    pub fn is_editing(&self) -> bool {
        self.side_game().is_some_and(|side| side.editor.is_some())
    }

    pub fn is_entering_text(&self) -> bool {
        matches!(
            self.dialog,
            Some(
                Dialog::Open(_)
                    | Dialog::File(..)
                    | Dialog::Comment(_)
                    | Dialog::Games { .. }
                    | Dialog::Library { .. }
                    | Dialog::Rename(..)
                    | Dialog::ExplorerField(..)
                    | Dialog::Drill(_)
            )
        )
    }

    pub fn receive(&mut self, reply: Reply) {
        if reply.places_discs() {
            self.held = Some(reply);
        } else {
            _ = self.change(|study| study.receive(reply));
        }
    }

    /// Runs the clocks, and does what was waiting for the pause to end.
    pub fn tick(&mut self) {
        self.change(Study::tick);
        if let Some(reply) = self.held.take_if(|_| !self.pace.is_pausing())
            && self.change(|study| study.receive(reply)).is_ok()
        {
            self.notice = None;
        }
        if let Some(Dialog::History { selected }) = self.dialog {
            // The list also shows the rows below the selected one.
            self.study.reach_history(selected + HistoryView::GRAPHED_GAMES / 2);
        }
        let needs_history = matches!(
            self.dialog,
            Some(Dialog::History { .. } | Dialog::Question(Question::DeleteGame(_)))
        );
        if self.view.history.is_some() && !needs_history {
            _ = self.apply(Command::History(false));
        }
        if self.view.weaknesses.is_some() && !matches!(self.dialog, Some(Dialog::Weaknesses { .. }))
        {
            _ = self.apply(Command::CloseWeaknesses);
        }
        if self.view.library.is_some() && self.dialog.is_none() {
            _ = self.apply(Command::Library(false));
        }
        let is_free = self.dialog.is_none() && !self.pace.is_pausing();
        if self.view.ending.is_some() && !self.has_shown_ending && is_free {
            (self.dialog, self.has_shown_ending) = (Some(Dialog::GameOver), true);
        }
    }

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.entry.typed.clear();
        self.change(|study| study.apply(command))
    }

    /// Every change to the study goes through here, so that the screen follows it.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Study) -> T) -> T {
        let before = self.study.board().game().position();
        let result = change(self.study);
        let game = self.study.board().game();
        if game.position() != before {
            let has_gone_on = game.placements().any(|placed| placed.before() == before);
            self.pace.board_changed(game.last().filter(|_| has_gone_on));
        }
        self.view = self.study.view();
        if self.view.ending.is_none() {
            self.has_shown_ending = false;
            self.dialog.take_if(|dialog| matches!(dialog, Dialog::GameOver));
        }
        let mut warnings = Vec::from_iter(self.study.take_warnings().iter().map(say));
        if let Some(side) = self.view.side_game.as_ref().filter(|side| !side.warnings.is_empty()) {
            let told = Some((side.id, side.warnings.len()));
            if mem::replace(&mut self.told_warnings, told) != told {
                warnings.extend(side.warnings.iter().map(say));
            }
        }
        if !warnings.is_empty() {
            self.dialog = Some(Dialog::Warning(warnings.join("\n")));
        }
        result
    }
}
