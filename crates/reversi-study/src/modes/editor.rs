//! The board editor: any position, set up disc by disc.

use reversi_core::{Color, Game, Position, PositionBuilder};
use reversi_persist::Record;
use reversi_play::Board;
use serde::{Deserialize, Serialize};

use super::{Mode, OpenRecord, Step};
use crate::{
    Caption, Command, EditCommand, EditorView, Heading, LineCommand, Notice, Refusal, SideGameView,
    Study, View, refusal::require,
};

/// The position is the start of the board's game, since the game itself would make a forced pass.
#[derive(Clone, Serialize, Deserialize)]
pub struct Editor(Board);

impl Editor {
    pub fn new(position: Position) -> Self {
        Self(Game::from_position(position).into())
    }

    const fn position(&self) -> Position {
        self.0.game().start()
    }

    /// Whether a game can go on from the position.
    fn check(&self) -> Result<(), Refusal> {
        require(!self.position().is_over(), Refusal::NobodyCanMove)?;
        require(!self.position().must_pass(), Refusal::CannotMove(self.position().turn()))
    }

    fn open_for(&self, command: Command) -> Result<Step, Refusal> {
        self.check().map(|()| Step::Open(OpenRecord::set_up(self.position()).into(), command))
    }
}

impl Mode for Editor {
    fn board(&self) -> &Board {
        &self.0
    }

    fn apply(&mut self, command: &Command, _: &Study) -> Result<Step, Refusal> {
        let (position, builder) = (self.position(), PositionBuilder::from(self.position()));
        let edited = match *command {
            Command::Play(square) => match position.color_at(square) {
                None => builder.place(Color::Black, [square]),
                Some(Color::Black) => builder.place(Color::White, [square]),
                Some(Color::White) => builder.remove([square]),
            },
            Command::Edit(EditCommand::Turn(color)) => builder.turn(color),
            Command::Edit(EditCommand::Clear) => PositionBuilder::new().turn(position.turn()),
            Command::Edit(EditCommand::Reset) => Position::START.into(),
            Command::Edit(EditCommand::Analyze) => return self.open_for(Command::Analysis(true)),
            Command::Edit(EditCommand::Solve) => return self.open_for(LineCommand::Solve.into()),
            Command::Edit(EditCommand::Play) => return self.open_for(Command::PlayOn),
            Command::StartHere => return self.check().map(|()| Step::Pass),
            Command::Back | Command::Close | Command::Open(_) | Command::History(false) => {
                return Ok(Step::Pass);
            }
            _ => return Err(Refusal::InEditor),
        };
        *self = Self::new(edited.build());
        Ok(Step::Done)
    }

    fn draw(&self, view: &mut View, side: &mut SideGameView, _: &Study) {
        let (position, fault) = (self.position(), self.check().err());
        view.turn = Some(position.turn());
        view.status = fault.map_or(Notice::Editing(position.turn()), Notice::NotPlayable).into();
        side.heading = Heading::new(Caption::Editor, Caption::SetUpAnyPosition);
        side.editor = Some(EditorView { board: position, fault: fault.map(Into::into) });
    }

    fn record(&self, _: bool) -> Record {
        self.position().into()
    }
}
