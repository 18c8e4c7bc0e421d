//! The player's own game, which is saved, timed and counted. It lies under every other mode.

use reversi_core::Color;
use reversi_persist::Record;
use reversi_play::{Aid, Board, GameId, Seat, Session};

use super::{Mode, Step};
use crate::{
    Caption, ClockView, Command, EditCommand, EndingView, Notice, OpeningCommand, RatingView,
    Refusal, SideGameView, Study, View,
    job::{Finding, Work},
};

#[derive(Clone)]
pub struct OwnGame {
    pub session: Session,
    /// The game that has gone on after it was counted, so that its next ending will not count.
    replayed: Option<GameId>,
}

impl OwnGame {
    pub const fn new(session: Session) -> Self {
        Self { session, replayed: None }
    }

    /// Call this after every change, whether it came from this copy or another.
    pub fn note_replay(&mut self) {
        let game = &self.session.saved().game;
        if game.is_counted && game.board.outcome().is_none() {
            self.replayed = Some(game.id);
        }
    }

    fn rating_view(&self) -> RatingView {
        let game = &self.session.saved().game;
        let rated = game.board.settings().rated_against(game.aid);
        let note =
            rated.map_or_else(Notice::NotRated, |_| Notice::Rated { is_over: game.is_counted });
        let player = Caption::Rating(self.session.player_rating()).into();
        RatingView { player, counts: rated.is_ok(), note: note.into() }
    }

    /// What the end of the game does to the tally or the rating.
    fn consequence(&self) -> Notice {
        let (game, settings) = (&self.session.saved().game, self.session.settings());
        match (settings.opponents_seat(), settings.rated_against(game.aid)) {
            _ if !settings.start().is_even() => Notice::StartDoesNotCount,
            _ if self.replayed == Some(game.id) => Notice::AlreadyCounted,
            (_, Ok(_)) => Notice::NewRating(self.session.player_rating().unwrap_or_default()),
            (Seat::Adaptive(_), Err(cause)) => Notice::NotRated(cause),
            _ => Notice::Tally(self.session.tally().summary(settings)),
        }
    }
}

impl Mode for OwnGame {
    fn board(&self) -> &Board {
        self.session.board()
    }

    fn apply(&mut self, command: &Command, _: &Study) -> Result<Step, Refusal> {
        let session = &mut self.session;
        match *command {
            Command::Play(square) => _ = session.play(square)?,
            Command::Undo => session.undo()?,
            Command::Redo => session.redo()?,
            Command::Hint => session.ask_hint()?,
            Command::Resign => session.resign()?,
            Command::NewGame => session.new_game(),
            Command::NewGameWithSeed(seed) => session.new_game_with_seed(seed),
            Command::NewGameWith(settings) => session.new_game_with(settings),
            Command::Restore(index) => session.restore(index)?,
            Command::Settings(settings) => session.set_settings(settings),
            Command::Review
            | Command::PuzzlesFromGame
            | Command::Edit(EditCommand::Begin)
            | Command::Opening(OpeningCommand::Explore(true)) => {
                session.note_aid(Aid::Analysis);
                return Ok(Step::Pass);
            }
            _ => return Ok(Step::Pass),
        }
        Ok(Step::Done)
    }

    fn work(&self) -> Option<Work> {
        self.session.request().map(Work::from)
    }

    fn receive(&mut self, finding: Finding, _: &Study) -> Result<Step, Refusal> {
        let advice = match finding {
            Finding::Move(played, time) => {
                self.session.spend(time);
                played.into()
            }
            Finding::Hint(advice) => advice,
            _ => return Err(Refusal::LATE_REPLY),
        };
        // There is none if the computer has just run out of time.
        if let Some(request) = self.session.request() {
            self.session.answer(request.ticket(), advice)?;
        }
        Ok(Step::Done)
    }

    fn draw(&self, view: &mut View, _: &mut SideGameView, _: &Study) {
        let adapts = matches!(view.settings.opponents_seat(), Seat::Adaptive(_));
        view.rating = adapts.then(|| self.rating_view());
        view.ending = EndingView::new(self.board(), self.consequence());
        view.clocks.extend(Color::ALL.into_iter().flat_map(|it| ClockView::new(&self.session, it)));
    }

    fn record(&self, _: bool) -> Record {
        self.board().into()
    }

    fn allows_help(&self) -> bool {
        true
    }
}
