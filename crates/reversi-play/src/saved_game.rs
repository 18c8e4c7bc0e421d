use reversi_core::Game;

use crate::{GameResult, Settings, seating::Seating};

/// Tells one game from another, even with the same seed and moves. It converts to and from `u64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(u64);

impl From<u64> for GameId {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl From<GameId> for u64 {
    fn from(id: GameId) -> Self {
        id.0
    }
}

/// The game that is kept from one start to the next, and whose result enters the tally.
///
/// ```
/// use reversi_play::{SavedGame, Session, Settings, Tally};
///
/// let saved = SavedGame::new(1.into(), Settings::new(), "f5d6".parse()?, 7);
/// let session = Session::resume(saved, Tally::default(), 42);
/// assert_eq!(session.status(), "The computer played d6. Your move.");
/// # Ok::<(), reversi_core::TranscriptError>(())
/// ```
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub(crate) id: GameId,
    pub(crate) seating: Seating,
    counted: bool,
}

impl SavedGame {
    /// A game that is not in the tally yet.
    pub const fn new(id: GameId, settings: Settings, game: Game, seed: u64) -> Self {
        Self { id, seating: Seating { settings, game, seed, browsing: false }, counted: false }
    }

    /// Sets whether the game is in the tally already.
    #[must_use]
    pub const fn with_counted(self, counted: bool) -> Self {
        Self { counted, ..self }
    }

    /// Which game this is.
    pub const fn id(&self) -> GameId {
        self.id
    }

    /// The settings that it is played under.
    pub const fn settings(&self) -> Settings {
        self.seating.settings
    }

    /// Its moves, and those that were undone.
    pub const fn game(&self) -> &Game {
        &self.seating.game
    }

    /// The seed of the computer's moves.
    pub const fn seed(&self) -> u64 {
        self.seating.seed
    }

    /// Whether it has finished once, and so is in the tally.
    pub const fn is_counted(&self) -> bool {
        self.counted
    }

    /// The result, if the game is over and this is its first finish.
    pub(crate) fn take_result(&mut self) -> Option<GameResult> {
        let outcome = self.game().outcome().filter(|_| !self.counted)?;
        self.counted = true;
        Some(GameResult::new(self.settings(), outcome))
    }
}

/// Unlike a [`Game`]'s, this comparison includes the undone moves, since they are saved too.
impl PartialEq for SavedGame {
    fn eq(&self, other: &Self) -> bool {
        let facts = |saved: &Self| (saved.id, saved.settings(), saved.seed(), saved.counted);
        facts(self) == facts(other)
            && self.game() == other.game()
            && self.game().undone().eq(other.game().undone())
    }
}

impl Eq for SavedGame {}
