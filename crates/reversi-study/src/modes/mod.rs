//! What can be on the board. To add a mode, write a file that implements [`Mode`], and give it a
//! variant of [`SideMode`].

mod drill;
mod editor;
mod own_game;
mod puzzles;
mod record;

use std::time::SystemTime;

use enum_dispatch::enum_dispatch;
use reversi_core::coach::Advice;
use reversi_persist::Record;
use reversi_play::Board;
use serde::{Deserialize, Serialize};

pub use self::{
    drill::{Drill, DrillChoice, DrillOffer, DrillSource},
    editor::Editor,
    own_game::OwnGame,
    puzzles::Puzzles,
    record::OpenRecord,
};
use crate::{
    Command, Notice, Refusal, SideGameView, Study, View,
    job::{Finding, Work},
    saving::Store,
};

/// A mode that covers the player's own game. What it serialises is its snapshot, from which it
/// comes back after a restart.
#[enum_dispatch(Mode)]
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(clippy::large_enum_variant, reason = "there are at most two at a time")]
pub enum SideMode {
    Record(OpenRecord),
    Puzzles(Puzzles),
    Drill(Drill),
    Editor(Editor),
}

/// One way of using the board. Only the mode on top is asked anything.
///
/// A command or a finding is always given to a copy of the mode, which is thrown away if it is
/// refused. So `apply` and `receive` may fail at any point, and need no separate check.
#[enum_dispatch]
pub trait Mode {
    fn board(&self) -> &Board;

    /// Carries out a command, refuses it, or passes it on. `study` is as it was before the command.
    fn apply(&mut self, command: &Command, study: &Study) -> Result<Step, Refusal>;

    /// What the engine should do for it now.
    fn work(&self) -> Option<Work> {
        None
    }

    /// Takes the result of its `work`.
    fn receive(&mut self, _finding: Finding, _study: &Study) -> Result<Step, Refusal> {
        Err(Refusal::LATE_REPLY)
    }

    /// Adds to the plain view of its board.
    fn draw(&self, view: &mut View, side: &mut SideGameView, study: &Study);

    /// What it exports, to a format that has variations or to one that does not.
    fn record(&self, _has_variations: bool) -> Record {
        self.board().line().into()
    }

    /// Whether the live analysis and the explorer may be shown beside it.
    fn allows_help(&self) -> bool {
        false
    }

    /// Stores whatever should outlast the mode itself. It is called after each change.
    fn keep(&mut self, _store: &mut Store, _now: SystemTime) {}
}

/// What follows when a mode has had a command or a finding.
pub enum Step {
    Done,
    /// The mode has no rule of its own for this command.
    Pass,
    /// Show this in place of the status.
    Tell(Notice),
    /// Close the mode, and say why if that is not plain.
    Leave(Option<Notice>),
    /// Open this record in place of every side mode, and then carry out the command.
    Open(Box<OpenRecord>, Command),
}

/// Answers the board's request with the engine's move or hint.
fn answer(board: &mut Board, advice: impl Into<Advice>) -> Result<(), Refusal> {
    let request = board.request().ok_or(Refusal::LATE_REPLY)?;
    Ok(board.answer(request.ticket(), advice).map(drop)?)
}
