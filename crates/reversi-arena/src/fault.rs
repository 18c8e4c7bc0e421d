use std::{any::Any, io, sync::Arc, time::Duration};

use reversi_core::IllegalMove;
use reversi_persist::printable;

/// The reason why a player did not give a legal move. In a match, a fault forfeits the game.
///
/// It prints as a phrase that follows the player's name. Control characters are replaced, so it is
/// safe to print on a terminal.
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
    /// The player resigned.
    #[error("resigned")]
    Resigned,
    /// The player's move is illegal.
    #[error("moved illegally: {0}")]
    Illegal(IllegalMove),
    /// The player ran out of time.
    #[error("ran out of time")]
    OutOfTime,
    /// The player failed for the reason that this text gives. Return this from your own players.
    #[error("failed: {}", printable(.0))]
    Failed(String),
    /// The player's process ended or its code panicked, as this text describes.
    #[error("crashed ({})", printable(.0))]
    Crashed(String),
    /// The player's program could not be started.
    #[error("cannot run {}: {cause}", printable(program))]
    #[non_exhaustive]
    CannotRun {
        /// The program's path, and its working folder if one was set.
        program: String,
        /// The error from the operating system.
        cause: Arc<io::Error>,
    },
    /// The engine did not answer a command in time.
    #[error("hung: no answer to {command:?} in {}{}",
        humantime::format_duration(*waited),
        said.as_ref().map(|line| format!(", though it said {line:?}")).unwrap_or_default()
    )]
    #[non_exhaustive]
    Hung {
        /// The last command that the engine was sent.
        command: String,
        /// How long the engine was given to answer.
        waited: Duration,
        /// The last line that it wrote meanwhile.
        said: Option<String>,
    },
    /// The engine answered a command with an error.
    #[error("refused {command:?}: {message:?}")]
    #[non_exhaustive]
    Refused {
        /// The command.
        command: String,
        /// The engine's error message.
        message: String,
    },
    /// The program's answer to a command makes no sense.
    #[error("answered {answer:?} to {command:?}, which makes no sense")]
    #[non_exhaustive]
    Unreadable {
        /// The command.
        command: String,
        /// What the program said.
        answer: String,
    },
    /// The game has a custom start, which cannot be sent to a GTP engine.
    #[error("cannot set up a board, because GTP has no command for that")]
    CustomStart,
    /// The engine's protocol cannot state the game's board or goal, as this text describes.
    #[error("cannot be sent this game: {}", printable(.0))]
    Variant(String),
    /// A fault as the record of a resumed tournament describes it.
    #[error("{}", printable(.0))]
    Recorded(String),
    /// The player stopped because its turn [was cancelled](crate::Turn::is_cancelled).
    #[error("was stopped")]
    Cancelled,
}

impl Fault {
    pub(crate) fn of_panic(panic: Box<dyn Any + Send>) -> Self {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        let message = message.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
        Self::Crashed(format!("panicked: {message}"))
    }
}

impl From<IllegalMove> for Fault {
    fn from(reason: IllegalMove) -> Self {
        Self::Illegal(reason)
    }
}
