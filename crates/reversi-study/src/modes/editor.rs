//! The board editor: any position, set up disc by disc.

use std::time::SystemTime;

use reversi_core::{Color, Game, Position, PositionBuilder};
use reversi_persist::{Record, StudyLabel};
use reversi_play::Board;
use serde::{Deserialize, Serialize};

use super::{Mode, OpenRecord, Step};
use crate::{
    Caption, Command, EditCommand, EditorView, Heading, LineCommand, Notice, Refusal, SideGameView,
    Study, View, refusal::require, saving::Store,
};

/// A position that the player has changed is kept as a study.
#[derive(Clone, Serialize, Deserialize)]
pub struct Editor {
    /// The position is the start of its game, since the game itself would make a forced pass.
    board: Board,
    label: StudyLabel,
    #[serde(skip)]
    is_changed: bool,
}

impl Editor {
    pub fn new(position: Position) -> Self {
        let board = Game::from_position(position).into();
        Self { board, label: StudyLabel::default(), is_changed: false }
    }

    const fn position(&self) -> Position {
        self.board.game().start()
    }

    /// Whether a game can go on from the position.
    fn check(&self) -> Result<(), Refusal> {
        require(!self.position().is_over(), Refusal::NobodyCanMove)?;
        require(!self.position().must_pass(), Refusal::CannotMove(self.position().turn()))
    }

    fn open_for(&self, command: Command) -> Result<Step, Refusal> {
        let record = OpenRecord::new(self.position().into(), self.label.clone());
        self.check().map(|()| Step::Open(record.into(), command))
    }
}

impl Mode for Editor {
    fn board(&self) -> &Board {
        &self.board
    }

    fn apply(&mut self, command: &Command, study: &Study) -> Result<Step, Refusal> {
        let (position, builder) = (self.position(), PositionBuilder::from(self.position()));
        let edited = match *command {
            Command::Play(square) => match position.color_at(square) {
                None if position.holes().contains(square) => builder.remove([square]),
                None => builder.place(Color::Black, [square]),
                Some(Color::Black) => builder.place(Color::White, [square]),
                Some(Color::White) => builder.holes([square]),
            },
            Command::Edit(EditCommand::Turn(color)) => builder.turn(color),
            Command::Edit(EditCommand::Goal(goal)) => builder.goal(goal),
            Command::Edit(EditCommand::Clear) => builder.remove(!position.holes()),
            Command::Edit(EditCommand::Reset) => study.session().settings().first_position().into(),
            Command::Edit(EditCommand::Analyze) => return self.open_for(Command::Analysis(true)),
            Command::Edit(EditCommand::Solve) => return self.open_for(LineCommand::Solve.into()),
            Command::Edit(EditCommand::Play) => return self.open_for(Command::PlayOn),
            Command::StartHere => return self.check().map(|()| Step::Pass),
            Command::Back | Command::Close | Command::Open(_) => return Ok(Step::Pass),
            Command::History(false) | Command::Library(false) | Command::CloseWeaknesses => {
                return Ok(Step::Pass);
            }
            _ => return Err(Refusal::InEditor),
        };
        self.board = Game::from_position(edited.build()).into();
        self.is_changed = self.position() != position;
        Ok(Step::Done)
    }

    fn draw(&self, view: &mut View, side: &mut SideGameView, _: &Study) {
        let (position, fault) = (self.position(), self.check().err());
        // Any hole can become a square again, so all are drawn.
        (view.turn, view.columns, view.rows) = (Some(position.turn()), 8, 8);
        view.status = fault.map_or(Notice::Editing(position.turn()), Notice::NotPlayable).into();
        side.heading = Heading::new(Caption::Editor, Caption::SetUpAnyPosition);
        side.editor = Some(EditorView { board: position, fault: fault.map(Into::into) });
    }

    fn record(&self, _: bool) -> Record {
        self.position().into()
    }

    fn keep(&mut self, store: &mut Store, now: SystemTime) {
        if std::mem::take(&mut self.is_changed) {
            let record = self.record(true);
            store.keep_study(&mut self.label, Some(&record), now);
        }
    }
}
