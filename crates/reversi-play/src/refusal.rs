use reversi_core::IllegalMove;

/// Why a [`Session`](crate::Session), or an app around one, did nothing. It prints as a short reason
/// for the player.
///
/// ```
/// use reversi_core::Square;
/// use reversi_play::Session;
///
/// let refusal = Session::new(0).play(Square::A1).unwrap_err();
/// assert_eq!(refusal.to_string(), "a1 flips no discs");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The move breaks the rules, or the game is over.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The computer has yet to move.
    #[error("it is the computer's turn")]
    ComputersTurn,
    /// The player has made no move.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// No move has been undone since the last one was played.
    #[error("there is nothing to redo")]
    NothingToRedo,
    /// The request was answered already, or the game has changed since it was made.
    #[error("the answer came too late")]
    VoidTicket,
    /// The action would replace the saved game while a side game hides it.
    #[error("your own game is out of sight: go back to it first")]
    InSideGame,
    /// The action needs a side game that can be stepped through.
    #[error("no game is open")]
    NothingOpen,
    /// There is no such move to step to.
    #[error("there is no such move to go to")]
    NoSuchMove,
    /// The game has no moves.
    #[error("there are no moves to review")]
    NothingToReview,
    /// The action would show a puzzle's answer.
    #[error("the scores would give the puzzle away")]
    SpoilsPuzzle,
    /// The action needs a puzzle that waits for a move.
    #[error("no puzzle is waiting for a move")]
    NoPuzzle,
    /// The position has too many empty squares to be solved while the player waits.
    #[error("a puzzle can have at most 22 empty squares")]
    PuzzleTooLarge,
    /// No unfinished game was replaced, or not that many.
    #[error("there is no game to restore")]
    NothingToRestore,
    /// Another running copy had changed the game, which is now on the board.
    #[error("the game has moved on in another open copy")]
    Overtaken,
    /// The history has no game of that number.
    #[error("there is no such game in the history")]
    NoSuchGame,
}
