//! One side of a match: the recipe from which each referee makes its own player.

use std::{
    fmt,
    marker::PhantomData,
    sync::{Mutex, PoisonError},
};

use reversi_core::Clock;
use reversi_persist::printable;

use crate::Player;

/// A player as it enters a [`Match`](crate::Match), with a name and perhaps a clock.
///
/// A match needs a player for each game that is played at once, and a new one after each forfeit.
/// So an entrant holds a player to clone, or a function that makes one. With the `ai` feature, a
/// [`Level`](reversi_core::Level) or a [`Rating`](reversi_core::Rating) converts into an entrant.
///
/// ```
/// use std::time::Duration;
/// use reversi_arena::{Entrant, Random};
/// use reversi_core::Clock;
///
/// let blitz = Clock::new(Duration::from_secs(10), Duration::ZERO);
/// let entrant = Entrant::new("random", Random).clock(blitz);
/// ```
#[must_use]
pub struct Entrant<'a> {
    pub(super) name: String,
    pub(super) clock: Option<Clock>,
    pub(super) factory: Box<dyn Factory + 'a>,
}

/// With a boxed closure in its place, entrants of different lifetimes could not meet.
pub trait Factory: Send + Sync {
    fn make(&self) -> Box<dyn Player + '_>;
}

impl<F: Fn() -> P + Send + Sync, P: Player> Factory for (F, PhantomData<fn() -> P>) {
    fn make(&self) -> Box<dyn Player + '_> {
        Box::new(self.0())
    }
}

impl<'a> Entrant<'a> {
    /// An entrant whose games are played by clones of `player`.
    pub fn new(name: &str, player: impl Player + Clone + Send + 'a) -> Self {
        let player = Mutex::new(player);
        Self::from_fn(name, move || player.lock().unwrap_or_else(PoisonError::into_inner).clone())
    }

    /// An entrant whose players come from `make`, for those that cannot be cloned or sent to
    /// another thread.
    pub fn from_fn<P: Player + 'a>(name: &str, make: impl Fn() -> P + Send + Sync + 'a) -> Self {
        Self { name: printable(name), clock: None, factory: Box::new((make, PhantomData)) }
    }

    /// Gives it this time for each game. It forfeits a game in which it overruns the clock by more
    /// than a second in all.
    pub fn clock(self, clock: Clock) -> Self {
        Self { clock: Some(clock), ..self }
    }
}

#[cfg(feature = "ai")]
impl From<reversi_core::Level> for Entrant<'_> {
    fn from(level: reversi_core::Level) -> Self {
        Self::new(level.name(), crate::Computer::new(level))
    }
}

#[cfg(feature = "ai")]
impl From<reversi_core::Rating> for Entrant<'_> {
    fn from(rating: reversi_core::Rating) -> Self {
        Self::new(&format!("rating={rating}"), crate::Computer::new(rating))
    }
}

impl fmt::Debug for Entrant<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entrant")
            .field("name", &self.name)
            .field("clock", &self.clock)
            .finish_non_exhaustive()
    }
}
