//! The rules of play, one module to a topic.

mod actions;
mod clocks;
mod puzzles;
mod ratings;
mod restoring;
mod starts;
mod tally;
mod turns;
#[cfg(feature = "serde")]
mod two_devices;

use reversi_core::{Color, Game, Square};
use reversi_play::{Board, GameId, Opponent, SavedGame, SavedSession, Session, Settings};

/// After this and white's c1, black is stuck and white has e3 and f6.
const BEFORE_PASS: &str = "d3c3b3b2f5a3a1";
/// After this, black's f4 wins 13-0.
const BEFORE_WIPEOUT: &str = "d3c3b3d2e1d6d7e3";

fn playing(color: Color) -> Settings {
    Settings::new().with_color(color)
}

fn two_players() -> Settings {
    Settings::new().with_opponent(Opponent::Human)
}

fn resumed(settings: Settings, transcript: &str) -> Session {
    let game: Game = transcript.parse().unwrap();
    Session::resume(SavedSession::new(SavedGame::new(GameId(1), Board::new(game, settings, 7))), 0)
}

fn answer(session: &mut Session, square: Square) {
    let request = session.request().expect("a request");
    session.answer(request.ticket(), square).unwrap();
}

fn tally(session: &Session) -> String {
    session.tally().summary(session.settings()).to_string()
}

fn transcript(session: &Session) -> String {
    session.game().to_string()
}
