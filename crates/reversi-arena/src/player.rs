//! The `Player` trait, the `Turn` that a player is given, and the random player.

use std::{fmt, time::Duration};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use reversi_core::{Clock, Game, IllegalMove, Position, Square};

use crate::Fault;

/// Anything that can choose a move.
///
/// A player is asked only when it has a legal move, because forced passes are made for it. A
/// closure from `&Turn` to `Option<Square>` is a player, and resigns by returning `None`. Give the
/// type of its argument explicitly, as in `|turn: &Turn|`. Implement the trait yourself if your
/// player can fail, or needs to know when a game begins.
///
/// ```
/// use reversi_arena::{Fault, Player, Turn};
/// use reversi_core::{Game, Square};
///
/// #[derive(Clone)]
/// struct FirstSquare;
///
/// impl Player for FirstSquare {
///     fn choose(&mut self, turn: &Turn) -> Result<Square, Fault> {
///         turn.position().legal_moves().iter().next().ok_or(Fault::Resigned)
///     }
/// }
///
/// assert_eq!(FirstSquare.choose(&Turn::new(&Game::new()))?, Square::D3);
/// # Ok::<(), Fault>(())
/// ```
pub trait Player {
    /// Chooses the square to play. The caller checks that the move is legal. Only this call counts
    /// against the player's clock.
    ///
    /// # Errors
    ///
    /// Returns a [`Fault`] if the player resigns or fails. In a match, that loses the game.
    fn choose(&mut self, turn: &Turn) -> Result<Square, Fault>;

    /// Does any work that should not be timed. It is called before each [`choose`](Self::choose).
    ///
    /// # Errors
    ///
    /// A fault loses the game, as it does in `choose`. If the very first call fails, however, the
    /// player is taken to be unable to start, and the whole match ends with an error.
    fn prepare(&mut self, _turn: &Turn) -> Result<(), Fault> {
        Ok(())
    }

    /// Tells the player that a new game begins, so that it can clear what it kept from the last
    /// one.
    fn new_game(&mut self) {}

    /// The name that the player gives itself, if it has one once it is prepared.
    fn name(&self) -> Option<String> {
        None
    }
}

impl<F: FnMut(&Turn) -> Option<Square>> Player for F {
    fn choose(&mut self, turn: &Turn) -> Result<Square, Fault> {
        self(turn).ok_or(Fault::Resigned)
    }
}

/// What a player knows when it is to move.
///
/// ```
/// use std::time::Duration;
/// use reversi_arena::{Player, Random, Turn};
/// use reversi_core::{Clock, Game};
///
/// let mut game = Game::new();
/// let clock = Clock::new(Duration::from_secs(60), Duration::ZERO);
/// let square = Random.choose(&Turn::new(&game).with_clock(clock).with_seed(7))?;
/// game.play(square)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub(crate) game: &'a Game,
    pub(crate) clock: Option<Clock>,
    pub(crate) seed: u64,
    pub(crate) is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

impl<'a> Turn<'a> {
    /// The next turn of `game`, with no clock and a seed of 0, for asking a player outside a match.
    pub const fn new(game: &'a Game) -> Self {
        Self { game, clock: None, seed: 0, is_cancelled: &|| false }
    }

    /// The same turn, with this time left.
    #[must_use]
    pub const fn with_clock(self, clock: Clock) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// The same turn, with this seed.
    #[must_use]
    pub const fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The position to move in.
    pub const fn position(&self) -> Position {
        self.game.position()
    }

    /// The game so far, its opening included.
    pub const fn game(&self) -> &'a Game {
        self.game
    }

    /// The player's own clock, if it has one.
    pub const fn clock(&self) -> Option<Clock> {
        self.clock
    }

    /// A seed that stays the same for the whole game. A player that takes all its randomness from
    /// here makes its matches repeatable.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether the move is no longer wanted. A match that has been stopped waits for its players,
    /// so a slow player should check this often. Once it is true, the player may return anything.
    pub fn is_cancelled(&self) -> bool {
        (self.is_cancelled)()
    }

    /// The time left on the player's clock, or zero if it has no clock.
    pub(crate) fn time_left(&self) -> Duration {
        self.clock.map_or(Duration::ZERO, Clock::remaining)
    }
}

impl fmt::Debug for Turn<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Turn")
            .field("game", self.game)
            .field("clock", &self.clock)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}

/// Plays each legal move with the same chance.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl Player for Random {
    fn choose(&mut self, turn: &Turn) -> Result<Square, Fault> {
        let ply = turn.game.placements().len() as u64;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(turn.seed.wrapping_add(ply));
        Ok(turn.game.legal_moves().iter().choose(&mut random).ok_or(IllegalMove::GameOver)?)
    }
}
