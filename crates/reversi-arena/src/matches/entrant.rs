//! One side of a match, from which each referee creates its own player.

use std::{
    fmt,
    marker::PhantomData,
    sync::{Mutex, PoisonError},
};

use reversi_core::Clock;
use reversi_persist::printable;

use crate::Player;

/// One side of a [`Match`](crate::Match): a player with a name and an optional clock.
///
/// A match needs a separate player for each of the games that run in parallel, and a new one after
/// each forfeit. An entrant therefore holds a player to clone, or a function that creates one. With
/// the `ai` feature, a [`Level`](reversi_core::Level) or a [`Rating`](reversi_core::Rating)
/// converts into an entrant.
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
    pub(crate) name: String,
    /// Whether the name gives way to the one that the player states.
    pub(crate) names_itself: bool,
    /// All that is known of how it plays, so that a tournament resumes only with the same players.
    pub(crate) identity: String,
    pub(crate) clock: Option<Clock>,
    pub(crate) factory: Box<dyn Factory + 'a>,
}

/// Creates players. A boxed closure would make `Entrant` invariant in its lifetime, and entrants
/// with different lifetimes could then not play each other.
pub trait Factory: Send + Sync {
    fn make(&self) -> Box<dyn Player + '_>;
}

impl<F: Fn() -> P + Send + Sync, P: Player> Factory for (F, PhantomData<fn() -> P>) {
    fn make(&self) -> Box<dyn Player + '_> {
        Box::new(self.0())
    }
}

impl Factory for &dyn Factory {
    fn make(&self) -> Box<dyn Player + '_> {
        (**self).make()
    }
}

impl<'a> Entrant<'a> {
    /// An entrant whose games are played by clones of `player`.
    pub fn new(name: &str, player: impl Player + Clone + Send + 'a) -> Self {
        let player = Mutex::new(player);
        Self::from_fn(name, move || player.lock().unwrap_or_else(PoisonError::into_inner).clone())
    }

    /// An entrant whose players are created by `make`. Use this for a player that cannot be cloned
    /// or sent to another thread.
    pub fn from_fn<P: Player + 'a>(name: &str, make: impl Fn() -> P + Send + Sync + 'a) -> Self {
        let (name, factory) = (printable(name), Box::new((make, PhantomData)));
        Self { identity: name.clone(), name, names_itself: false, clock: None, factory }
    }

    /// A new player of its own, for use outside a match.
    pub fn player(&self) -> Box<dyn Player + '_> {
        self.factory.make()
    }

    /// Gives the entrant this clock for each game. It forfeits a game if it overruns the clock by
    /// more than one second in total.
    pub fn clock(self, clock: Clock) -> Self {
        Self { clock: Some(clock), ..self }
    }
}

/// Lend an entrant to a match if it is to play in several.
impl<'a> From<&'a Entrant<'_>> for Entrant<'a> {
    fn from(entrant: &'a Entrant) -> Self {
        let factory: &dyn Factory = &*entrant.factory;
        let (name, identity) = (entrant.name.clone(), entrant.identity.clone());
        let Entrant { names_itself, clock, .. } = *entrant;
        Self { name, names_itself, identity, clock, factory: Box::new(factory) }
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
