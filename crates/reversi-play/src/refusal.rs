use reversi_core::IllegalMove;

/// Why a [`Session`](crate::Session) did nothing. It prints as a short reason for the player.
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
}
