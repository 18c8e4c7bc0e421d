//! Measures one player's strength against another's.

mod entrant;
mod forfeit;
mod openings;
mod pairing;
mod played;
mod referee;
mod report;
pub mod schedule;
mod serialization;
mod standings;
pub mod statistics;

use std::{io, ops::ControlFlow, sync::atomic::AtomicBool, thread};

use reversi_core::Position;

pub use self::{
    entrant::Entrant,
    forfeit::{ForfeitedGame, write_forfeits},
    openings::Openings,
    pairing::Pairing,
    played::PlayedGame,
    standings::{EntrantTotals, Standings},
    statistics::{Sprt, SprtError, Verdict},
};
use crate::{Fault, seed::fresh_seed};

/// Games between two entrants, which play each opening once with each colour.
///
/// A player that fails, panics or moves illegally forfeits that game, and is replaced by a new
/// instance. Each new player is first asked for one warm-up move from the start. That move is
/// neither played nor timed, so start-up time does not count against the player.
///
/// ```
/// use reversi_arena::{Entrant, Match, Random};
///
/// let [a, b] = ["a", "b"].map(|name| Entrant::new(name, Random));
/// let standings = Match::new(a, b).games(20).seed(7).run()?;
/// assert_eq!(standings.wins() + standings.draws() + standings.losses(), 20);
/// # Ok::<(), reversi_arena::MatchError>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Match<'a> {
    entrants: [Entrant<'a>; 2],
    games: u32,
    start: Position,
    openings: Openings,
    sprt: Option<Sprt>,
    jobs: usize,
    seed: u64,
}

/// Why a match or a tournament could not be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// An entrant could not be started, or cannot be given an opening. The match ends, because
    /// forfeits for such a reason would say nothing about strength.
    #[error("{player} cannot play: {fault}")]
    #[non_exhaustive]
    CannotPlay {
        /// The entrant's name.
        player: String,
        /// What went wrong.
        fault: Fault,
    },
    /// The list of openings is empty.
    #[error("the list of openings is empty")]
    NoOpenings,
    /// The opening with this number, counted from 1, is a game that is already over.
    #[error("opening {0} is a finished game")]
    FinishedOpening(usize),
    /// Neither side can move in the [start](Match::start).
    #[error("neither side can move in the starting position")]
    FinishedStart,
    /// A tournament has this many entrants, which is not from 2 to 64.
    #[error("a tournament needs from 2 to 64 players, not {0}")]
    Entrants(usize),
    /// The operating system could not start a thread.
    #[error("cannot start a thread")]
    Thread(#[source] io::Error),
}

impl<'a> Match<'a> {
    /// A match of 100 games from the [default openings](Openings::default), with a fresh seed. Results
    /// are given from the point of view of `first`.
    pub fn new(first: impl Into<Entrant<'a>>, second: impl Into<Entrant<'a>>) -> Self {
        Self {
            entrants: [first.into(), second.into()],
            games: 100,
            start: Position::START,
            openings: Openings::default(),
            sprt: None,
            jobs: thread::available_parallelism().map_or(1, usize::from),
            seed: fresh_seed(),
        }
    }

    /// Sets the number of games. With a [sequential test](Self::sprt), this is the maximum.
    pub fn games(self, games: u32) -> Self {
        Self { games, ..self }
    }

    /// Sets the position from which random openings are played, and so the board and the goal.
    /// Openings from a list have their own.
    ///
    /// ```
    /// # use reversi_arena::{Entrant, Match, Random};
    /// # use reversi_core::{Goal, Shape};
    /// # let [a, b] = ["a", "b"].map(|name| Entrant::new(name, Random));
    /// let start = Shape::rectangle(6, 6)?.start().with_goal(Goal::Fewest);
    /// let standings = Match::new(a, b).start(start).games(2).run()?;
    /// let [a, b] = standings.entrants().each_ref().map(|it| it.mean_discs().unwrap_or_default());
    /// assert_eq!(a + b, 36.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start(self, start: Position) -> Self {
        Self { start, ..self }
    }

    /// Sets where the games begin.
    pub fn openings(self, openings: Openings) -> Self {
        Self { openings, ..self }
    }

    /// Ends the match as soon as this test has a verdict.
    pub fn sprt(self, test: Sprt) -> Self {
        Self { sprt: Some(test), ..self }
    }

    /// Sets how many games are played in parallel. The default is one for each core, and 0 is
    /// treated as 1.
    pub fn jobs(self, jobs: usize) -> Self {
        Self { jobs: jobs.max(1), ..self }
    }

    /// Sets the seed from which the openings and the [players' seeds](crate::Turn::seed) are drawn.
    /// They do not depend on the number of jobs.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Plays the match.
    ///
    /// # Errors
    ///
    /// Fails if an entrant cannot be started, or the openings cannot be played.
    pub fn run(self) -> Result<Standings, MatchError> {
        self.run_with(&AtomicBool::new(false), |_, _| {})
    }

    /// Plays the match until it ends or `stop` is set. After each game, it calls `on_game` with
    /// that game and the updated standings.
    ///
    /// `on_game` is called on this thread, in the order in which the games began. You can set
    /// `stop` from `on_game` or from a Ctrl-C handler. The games in progress are then abandoned,
    /// and those that have ended are kept.
    ///
    /// ```
    /// # use std::sync::atomic::AtomicBool;
    /// # use reversi_arena::{Entrant, Match, Random};
    /// # let [a, b] = ["a", "b"].map(|name| Entrant::new(name, Random));
    /// let stop = AtomicBool::new(false);
    /// let mut records = Vec::new();
    /// Match::new(a, b).games(4).run_with(&stop, |played, standings| {
    ///     println!("game {}: {}", standings.games(), played.outcome());
    ///     records.push(played.record());
    /// })?;
    /// assert_eq!(records.len(), 4);
    /// # Ok::<(), reversi_arena::MatchError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails in the same cases as [`run`](Self::run).
    pub fn run_with(
        self,
        stop: &AtomicBool,
        mut on_game: impl FnMut(&PlayedGame, &Standings),
    ) -> Result<Standings, MatchError> {
        let Self { entrants, games, start, openings, sprt, jobs, seed } = self;
        let meetings = std::iter::repeat(([0, 1], 2));
        let pairings = Pairing::schedule(meetings, openings, start, seed)?.take(games as usize);
        let names = entrants.each_ref().map(|entrant| entrant.name.clone());
        let mut standings = Standings::new(names, sprt, seed);
        schedule::play(&entrants, pairings, jobs.min(games as usize), stop, |played| {
            standings.add(&played);
            on_game(&played, &standings);
            let is_decided = standings.games().is_multiple_of(2)
                && standings.verdict().is_some_and(|verdict| verdict != Verdict::Undecided);
            if is_decided { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(standings)
    }
}
