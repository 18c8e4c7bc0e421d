use std::{io, sync::Arc, time::Duration};

use reversi_core::IllegalMove;
use reversi_persist::printable;

/// Why a player has no move to give.
///
/// It prints as words that follow the player's name, with nothing that a terminal would obey.
///
/// ```
/// use reversi_arena::Fault;
///
/// let fault = Fault::Failed("the model is missing".into());
/// assert_eq!(format!("my bot {fault}"), "my bot failed: the model is missing");
/// ```
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It gave up the game.
    #[error("resigned")]
    Resigned,
    /// Its move breaks the rules.
    #[error("moved illegally: {0}")]
    Illegal(IllegalMove),
    /// It overran its clock.
    #[error("ran out of time")]
    OutOfTime,
    /// It failed for a reason of its own. This is the one for your players to return.
    #[error("failed: {}", printable(.0))]
    Failed(String),
    /// Its process ended, or its code panicked, as this text describes.
    #[error("crashed ({})", printable(.0))]
    Crashed(String),
    /// Its program could not be run at all.
    #[error("cannot run {}: {cause}", printable(program))]
    #[non_exhaustive]
    CannotRun {
        /// The program, and its folder if it has one.
        program: String,
        /// What the system said.
        cause: Arc<io::Error>,
    },
    /// It did not answer a command in time.
    #[error("hung: no answer to {command:?} in {}", humantime::format_duration(*waited))]
    #[non_exhaustive]
    Hung {
        /// The last command that it was sent.
        command: String,
        /// How long it was given.
        waited: Duration,
    },
    /// It answered a command with an error.
    #[error("refused {command:?}: {message:?}")]
    #[non_exhaustive]
    Refused {
        /// The command.
        command: String,
        /// Its answer.
        message: String,
    },
    /// It gave this answer when it was asked for a move.
    #[error("answered {0:?}, which is not a move")]
    Unreadable(String),
    /// It speaks GTP, and the game does not begin at the usual start.
    #[error("cannot set up a board, for which GTP has no command")]
    CustomStart,
    /// It stopped because its turn [was cancelled](crate::Turn::is_cancelled).
    #[error("was stopped")]
    Cancelled,
}

impl From<IllegalMove> for Fault {
    fn from(reason: IllegalMove) -> Self {
        Self::Illegal(reason)
    }
}
