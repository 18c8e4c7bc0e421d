//! The player's own game, which is saved, timed and counted. It lies under every other mode.

use reversi_core::Color;
use reversi_persist::Record;
use reversi_play::{Aid, Board, GameId, Seat, Session, Unrated};

use super::{Mode, Step};
use crate::{
    Caption, ClockView, Command, EditCommand, EndingView, Notice, OpeningCommand, RatingView,
    Refusal, SideGameView, Study, View,
    job::{Finding, Work},
    refusal::require,
    saving::Store,
};

#[derive(Clone)]
pub struct OwnGame {
    pub session: Session,
}

/// The key of the game that has gone on after it was counted, so that its next ending does not count.
const REPLAYED: &str = "reversi_replayed_game";

impl OwnGame {
    /// Call this after every change, whether it came from this copy or another.
    pub fn note_replay(&self, store: &mut Store) {
        let game = &self.session.saved().game;
        if game.is_counted && game.board.outcome().is_none() && !self.is_replayed(store) {
            _ = store.set_data(REPLAYED, &game.id);
        }
    }

    /// Whether the game is still to be rated, and the player has had no help in it.
    pub fn is_unaided(&self) -> bool {
        let game = &self.session.saved().game;
        !game.is_counted && game.board.settings().rated_against(game.aid).is_ok()
    }

    fn is_replayed(&self, store: &Store) -> bool {
        store.data::<GameId>(REPLAYED) == Some(self.session.saved().game.id)
    }

    /// Whether the game is rated, as it stands.
    fn rated(&self) -> Result<(), Unrated> {
        let (settings, aid) = (self.session.settings(), self.session.saved().game.aid);
        let is_rated = self.session.outcome().and_then(|it| settings.rate(None, aid, it)).is_some();
        if is_rated { Ok(()) } else { settings.rated_against(aid).map(drop) }
    }

    fn rating_view(&self, store: &Store) -> RatingView {
        let is_over = self.session.saved().game.is_counted;
        let note = match self.rated() {
            _ if self.is_replayed(store) => Notice::AlreadyCounted,
            Ok(()) => Notice::Rated { is_over },
            Err(Unrated::Aided(aid)) if !is_over => Notice::OnlyLossIsRated(aid),
            Err(cause) => Notice::NotRated(cause),
        };
        let player = Caption::Rating(self.session.player_rating()).into();
        RatingView { player, counts: matches!(note, Notice::Rated { .. }), note: note.into() }
    }

    /// What the end of the game does to the tally or the rating.
    fn consequence(&self, store: &Store) -> Notice {
        let settings = self.session.settings();
        match (settings.opponents_seat(), self.rated()) {
            _ if !settings.start().is_even() => Notice::StartDoesNotCount,
            _ if self.is_replayed(store) => Notice::AlreadyCounted,
            (_, Ok(())) => Notice::NewRating(self.session.player_rating().unwrap_or_default()),
            (Seat::Adaptive(_), Err(cause)) => Notice::NotRated(cause),
            _ => Notice::Tally(self.session.tally().summary(settings)),
        }
    }
}

/// The help that a command gives by opening another mode or a panel.
const fn aid_of(command: &Command) -> Option<Aid> {
    Some(match command {
        Command::Analysis(true) => Aid::Analysis,
        Command::Review => Aid::Review,
        Command::PuzzlesFromGame => Aid::Puzzles,
        Command::Edit(EditCommand::Begin) => Aid::Editor,
        Command::Opening(OpeningCommand::Explore(true)) => Aid::Openings,
        _ => return None,
    })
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
            Command::ResignAs { game, color } => {
                require(game == session.saved().game.id, Refusal::ChangedElsewhere)?;
                session.resign_as(color)?;
            }
            Command::NewGame => session.new_game(),
            Command::NewGameWithSeed(seed) => session.new_game_with_seed(seed),
            Command::NewGameWith(settings) => session.new_game_with(settings),
            Command::Restore(index) => session.restore(index)?,
            Command::Settings(settings) => session.set_settings(settings),
            _ => {
                aid_of(command).into_iter().for_each(|aid| session.note_aid(aid));
                return Ok(Step::Pass);
            }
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

    fn draw(&self, view: &mut View, _: &mut SideGameView, study: &Study) {
        let adapts = matches!(view.settings.opponents_seat(), Seat::Adaptive(_));
        view.rating = adapts.then(|| self.rating_view(&study.store));
        view.ending = EndingView::new(self.board(), self.consequence(&study.store));
        view.clocks.extend(Color::ALL.into_iter().flat_map(|it| ClockView::new(&self.session, it)));
    }

    fn record(&self, _: bool) -> Record {
        self.board().into()
    }

    fn allows_help(&self) -> bool {
        true
    }
}
