use crate::{Clock, Position, Square, Strength};

/// Everything that decides the computer's move. `reversi-ai` turns it into a search with
/// `Search::reply`.
///
/// The fields are public so that none can be forgotten.
///
/// ```
/// use reversi_core::{Game, Level, MoveRequest};
///
/// let game: Game = "f5d6".parse()?;
/// let request = MoveRequest {
///     position: game.position(),
///     last_move: game.last_square(),
///     clock: None,
///     strength: Level::Hard.into(),
///     seed: 42,
/// };
/// # Ok::<(), reversi_core::TranscriptError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MoveRequest {
    /// The position to move in.
    pub position: Position,
    /// The square of the last disc placed, if it is known. People tend to reply near it, and so
    /// does a rated opponent.
    pub last_move: Option<Square>,
    /// The computer's clock, if it is running.
    pub clock: Option<Clock>,
    /// How well to play.
    pub strength: Strength,
    /// Makes the random choices repeatable. Use one seed for a whole game.
    pub seed: u64,
}
