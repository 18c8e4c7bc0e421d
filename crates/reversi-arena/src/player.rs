//! What a referee asks of a player.

use std::{fmt, time::Duration};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use reversi_core::{Clock, Game, IllegalMove, Position, Square};

use crate::Fault;

/// Anything that can choose a move.
///
/// A player is asked only when it has a square to play, since forced passes are made for it. A
/// closure from `&Turn` to `Option<Square>` is a player, which resigns by returning `None`. Write
/// out its argument's type, as in `|turn: &Turn|`. Implement the trait if the player can fail, or
/// must know when a game begins.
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
    /// The square to play, which the caller checks against the rules. This is the only call that is
    /// timed.
    ///
    /// # Errors
    ///
    /// If the player gives up or breaks down, which in a match loses the game.
    fn choose(&mut self, turn: &Turn) -> Result<Square, Fault>;

    /// Gets ready for [`choose`](Self::choose), before the clock starts.
    ///
    /// # Errors
    ///
    /// As for `choose`, except that a player whose very first call fails has not started, and that
    /// is an error of the whole match.
    fn prepare(&mut self, _turn: &Turn) -> Result<(), Fault> {
        Ok(())
    }

    /// Forgets the last game.
    fn new_game(&mut self) {}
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
    /// so one that thinks for long should ask this often, and then return anything.
    pub fn is_cancelled(&self) -> bool {
        (self.is_cancelled)()
    }

    /// How long its clock lets it think; zero without one.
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
