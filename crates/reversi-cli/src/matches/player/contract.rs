//! What a referee asks of a player, and how a player can fail.

use std::time::Duration;

use reversi_core::{Game, IllegalMove, Move};

use crate::clock::Clock;

/// What a player knows when it is to move. It has a legal square to play.
pub struct Turn<'a> {
    pub game: &'a Game,
    pub clock: Option<Clock>,
    pub seed: u64,
}

impl Turn<'_> {
    /// How long its clock lets it think; zero without one.
    pub fn time_left(&self) -> Duration {
        self.clock.map_or(Duration::ZERO, |clock| clock.remaining)
    }
}

/// Only [`choose`](Self::choose) is timed, so all other work belongs in the calls before it.
pub trait Player {
    /// Forgets the last game.
    fn new_game(&mut self) -> Result<(), Fault> {
        Ok(())
    }

    /// Catches up with the game, and returns once it is ready to think.
    fn prepare(&mut self, _turn: &Turn) -> Result<(), Fault> {
        Ok(())
    }

    fn choose(&mut self, turn: &Turn) -> Result<Move, Fault>;
}

/// Why a player forfeits. Text from an engine is quoted, so that it cannot steer a terminal.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("crashed ({0})")]
    Crashed(String),
    #[error("hung: no answer to {command:?} in {}", humantime::format_duration(*waited))]
    Hung { command: String, waited: Duration },
    #[error("refused {command:?}: {message:?}")]
    Refused { command: String, message: String },
    #[error("answered {0:?}, which is not a move")]
    Unreadable(String),
    #[error("moved illegally: {0}")]
    Illegal(#[from] IllegalMove),
    #[error("ran out of time")]
    OutOfTime,
    #[error("resigned")]
    Resigned,
}
