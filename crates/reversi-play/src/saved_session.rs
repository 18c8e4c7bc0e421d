use alloc::vec::Vec;

use crate::{PlayerRating, SavedGame, Tally};

/// Everything of a [`Session`](crate::Session) that outlasts the program, as plain data.
///
/// ```
/// use reversi_core::Square;
/// use reversi_play::Session;
///
/// let mut session = Session::new(1);
/// session.play(Square::F5)?;
/// let resumed = Session::resume(session.saved().clone(), 2);
/// assert_eq!(resumed.game(), session.game());
/// # Ok::<(), reversi_play::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct SavedSession {
    /// The game on the board.
    pub game: SavedGame,
    /// The unfinished games that were replaced, the latest first.
    pub restorable: Vec<SavedGame>,
    /// The results so far.
    pub tally: Tally,
    /// The player's rating, once a game has been rated.
    pub rating: Option<PlayerRating>,
}

impl SavedSession {
    /// How many games are kept for restoring before each further one pushes out the oldest. A list
    /// that was merged from several devices may be longer.
    pub const MAX_RESTORABLE: usize = 20;

    /// A game with nothing before it.
    pub fn new(game: SavedGame) -> Self {
        Self { game, restorable: Vec::new(), tally: Tally::default(), rating: None }
    }

    /// Adds a finished game's result to the tally and the rating, where it counts for them.
    pub fn count(&mut self, SavedGame { board, aid, .. }: &SavedGame) {
        let (settings, Some(outcome)) = (board.settings(), board.outcome()) else { return };
        self.tally.add(settings, outcome);
        self.rating = settings.rate(self.rating, *aid, outcome).or(self.rating);
    }
}
