use std::time::Instant;

use reversi_core::Placement;
use reversi_persist::Record;
use reversi_play::{PuzzleStage, Session};

use super::{coach::Coach, entry::Entry, pace::Pace};
use crate::play::screen::{
    dialog::Dialog,
    thinker::{Finding, Job},
};

pub struct App<'a> {
    pub session: &'a mut Session,
    pub entry: Entry,
    pub pace: Pace,
    pub coach: Coach,
    pub dialog: Option<Dialog>,
    /// Shown in place of the status until the next action.
    pub notice: Option<String>,
    pub is_unsaved: bool,
    pub is_zoomed: bool,
    /// The record that the side game was opened from.
    pub opened: Option<Record>,
    /// The computer's move, or a puzzle's defence, waiting for the pause to end.
    pub(super) reply: Option<Finding>,
    /// Whether the end dialog is waiting for the pause to end.
    pub(super) has_just_ended: bool,
}

impl<'a> App<'a> {
    pub fn new(session: &'a mut Session, now: Instant) -> Self {
        Self {
            dialog: session.game().is_over().then_some(Dialog::GameOver),
            session,
            entry: Entry::new(),
            pace: Pace::new(now),
            coach: Coach::default(),
            notice: None,
            is_unsaved: false,
            is_zoomed: false,
            opened: None,
            reply: None,
            has_just_ended: false,
        }
    }

    pub fn job(&self) -> Option<Job> {
        self.coach.job(self.session)
    }

    /// Whether there is a record to step through: an opened game, or a puzzle's refutation.
    pub fn has_record(&self) -> bool {
        let is_solving =
            self.coach.puzzle().is_some_and(|(run, _)| run.stage() != PuzzleStage::Refuted);
        self.session.side_game().is_some() && !is_solving
    }

    /// Whether the arrows step through the record, rather than move the cursor.
    pub fn is_stepping(&self) -> bool {
        self.has_record() && self.session.is_browsing()
    }

    pub fn is_entering_text(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Open(_) | Dialog::Export(_)))
    }

    pub fn report_saving(&mut self, warnings: Vec<String>, is_failing: bool) {
        self.is_unsaved = is_failing;
        if !warnings.is_empty() {
            self.dialog = Some(Dialog::Warning(warnings.join("\n")));
        }
    }

    /// To follow every change to the game; `placed` is the move, if that is what it was.
    pub(super) fn board_changed(&mut self, placed: Option<Placement>) {
        self.pace.board_changed(placed);
        self.entry.typed.clear();
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::GameOver));
        if self.session.side_game().is_none() {
            self.coach.lesson = None;
        }
        self.has_just_ended = !self.session.is_browsing() && self.session.game().is_over();
    }
}
