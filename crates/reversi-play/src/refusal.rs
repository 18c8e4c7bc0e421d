use reversi_core::{Color, IllegalMove};

/// The reason why a [`Session`](crate::Session) or a [`Board`](crate::Board) refused an action.
/// It prints as a short message for the player.
///
/// ```
/// use reversi_core::Square;
/// use reversi_play::Session;
///
/// let refusal = Session::new(0).play(Square::A1).unwrap_err();
/// assert_eq!(refusal.to_string(), "a1 flips no discs");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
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
    #[error("the answer does not belong to the current request")]
    VoidTicket,
    /// There is no game to restore, or none with that index.
    #[error("there is no game to restore")]
    NothingToRestore,
    /// A move was made for this side while the other is to move.
    #[error("it is not {0}'s turn")]
    OutOfTurn(Color),
}
