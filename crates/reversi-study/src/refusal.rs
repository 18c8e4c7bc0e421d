use reversi_core::{Color, IllegalMove};
use reversi_persist::TreeError;

/// The reason why a [`Study`](crate::Study) refused a command or a reply. It prints as a short
/// message for the player.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    /// The rules of play do not allow it.
    #[error(transparent)]
    Board(#[from] reversi_play::Refusal),
    /// The action applies to the saved game, but a side game is on the board.
    #[error("your own game is not on the board: go back to it first")]
    InSideGame,
    /// The action needs a side game that can be stepped through.
    #[error("no game is open")]
    NothingOpen,
    /// The move that was asked for does not exist, as when stepping past the end of a game.
    #[error("there is no such move to go to")]
    NoSuchMove,
    /// No way of turning the board takes the game's first move to that square.
    #[error("the game cannot be turned to open there")]
    CannotOpenThere,
    /// The game has no moves to review.
    #[error("there are no moves to review")]
    NothingToReview,
    /// The action would show a puzzle's answer.
    #[error("the scores would give the puzzle away")]
    SpoilsPuzzle,
    /// The action needs a puzzle that waits for a move.
    #[error("no puzzle is waiting for a move")]
    NoPuzzle,
    /// The position has more empty squares than this, which is the limit for a puzzle.
    #[error("a puzzle can have at most {0} empty squares")]
    PuzzleTooLarge(usize),
    /// Another running copy of the program changed the game first. Its version is now on the board.
    #[error("the game was changed in another running copy of the program")]
    ChangedElsewhere,
    /// The history has no game of that number.
    #[error("there is no such game in the history")]
    NoSuchGame,
    /// The library has no study with that id.
    #[error("there is no such study")]
    NoSuchStudy,
    /// The action needs a variation, but the board shows the main line of the opened record.
    #[error("this is the main line, and not a variation")]
    OnMainLine,
    /// The action needs at least one move to have been played.
    #[error("no move has been played yet")]
    NoMoveYet,
    /// The opened record has as many moves as a record can hold.
    #[error("the record has no room for another move")]
    RecordFull,
    /// There is no closed study to reopen: no game has been changed, or the last one is still open.
    #[error("there is no closed study to reopen")]
    NothingToReopen,
    /// The position has more empty squares than this, so solving it would take too long.
    #[error("only a position with at most {0} empty squares can be solved here")]
    TooLargeToSolve(usize),
    /// The action needs a game, and the board editor is open.
    #[error("the board is being edited: use the position or go back first")]
    InEditor,
    /// Neither side has a move in the position that was set up.
    #[error("neither side can move: a move must enclose discs of the other colour")]
    NobodyCanMove,
    /// In the position that was set up, this side is to move but has no legal move.
    #[error("{0} has no move here, so it must be the other side's turn")]
    CannotMove(Color),
    /// The action is not available during a drill.
    #[error("that cannot be done during a drill")]
    InDrill,
    /// The action needs a drill that waits for the player.
    #[error("no drill is waiting for a move")]
    NoDrill,
    /// The drill would have no move for the player to make.
    #[error("there is nothing there to practise")]
    NothingToPractise,
    /// A drill was given more lines than this, which is the limit.
    #[error("a drill can have at most {0} lines")]
    TooManyLines(usize),
    /// The action needs the explorer's filter to name one player.
    #[error("choose a player in the explorer first")]
    NoPlayer,
    /// No opening has the name that was given.
    #[error("there is no opening of that name")]
    NoSuchOpening,
}

impl Refusal {
    pub(crate) const LATE_REPLY: Self = Self::Board(reversi_play::Refusal::VoidTicket);
}

impl From<IllegalMove> for Refusal {
    fn from(cause: IllegalMove) -> Self {
        Self::Board(cause.into())
    }
}

impl From<TreeError> for Refusal {
    fn from(error: TreeError) -> Self {
        match error {
            TreeError::Illegal(cause) => cause.into(),
            TreeError::NoMove => Self::NoMoveYet,
            TreeError::MainLine => Self::OnMainLine,
            TreeError::Full => Self::RecordFull,
            _ => Self::NoSuchMove,
        }
    }
}

pub fn require(condition: bool, refusal: impl Into<Refusal>) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal.into()) }
}
