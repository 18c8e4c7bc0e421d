//! Many entrants, who meet in pairs.

mod ratings;
mod saved;
mod table;

use std::{ops::ControlFlow, sync::atomic::AtomicBool, thread};

use reversi_core::Position;
use reversi_persist::Record;

use self::saved::Saved;
pub use self::table::{CrossTable, TableRow};
use crate::{
    Entrant, MatchError, Openings, PlayedGame,
    matches::{Pairing, schedule},
    seed::fresh_seed,
};

/// Fitting the ratings takes time that grows with the fourth power of this.
const MOST_ENTRANTS: usize = 64;

/// A round robin or a gauntlet. Each pairing plays as in a [`Match`](crate::Match), from openings of
/// its own.
///
/// ```
/// use reversi_arena::{Entrant, Random, Tournament};
///
/// let entrants = ["a", "b", "c"].map(|name| Entrant::new(name, Random));
/// let table = Tournament::new(entrants).games(10).seed(1).run()?;
/// assert!(table.rows().iter().all(|row| row.games() == 20));
/// println!("{table}");
/// # Ok::<(), reversi_arena::MatchError>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Tournament<'a> {
    entrants: Vec<Entrant<'a>>,
    games: usize,
    is_gauntlet: bool,
    start: Position,
    jobs: usize,
    seed: Option<u64>,
}

impl<'a> Tournament<'a> {
    /// A round robin with 100 games in each pairing, and a fresh seed.
    pub fn new(entrants: impl IntoIterator<Item: Into<Entrant<'a>>>) -> Self {
        Self {
            entrants: entrants.into_iter().map(Into::into).collect(),
            games: 100,
            is_gauntlet: false,
            start: Position::START,
            jobs: thread::available_parallelism().map_or(1, usize::from),
            seed: None,
        }
    }

    /// Sets the number of games in each pairing.
    pub fn games(self, games: u32) -> Self {
        Self { games: games as usize, ..self }
    }

    /// Makes the first entrant play each of the others, who do not play each other.
    pub fn gauntlet(self) -> Self {
        Self { is_gauntlet: true, ..self }
    }

    /// Sets the board and the goal, as [`Match::start`](crate::Match::start) does.
    pub fn start(self, start: Position) -> Self {
        Self { start, ..self }
    }

    /// Sets how many games are played in parallel. The default is one for each core.
    pub fn jobs(self, jobs: usize) -> Self {
        Self { jobs: jobs.max(1), ..self }
    }

    /// Sets the seed from which the openings and the players' seeds are drawn.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// How many games there are in all.
    pub fn total_games(&self) -> usize {
        self.pairs().len().saturating_mul(self.games)
    }

    /// Plays the tournament.
    ///
    /// # Errors
    ///
    /// Fails unless there are from 2 to 64 entrants, or if one of them cannot be started.
    pub fn run(self) -> Result<CrossTable, MatchError> {
        self.run_with([], &AtomicBool::new(false), |_, _| {})
    }

    /// Plays the tournament until it ends or `stop` is set. After each game, it calls `on_game` with
    /// the game's record and the number of games that have ended.
    ///
    /// Keep those records, in PGN, and give them as `earlier` to resume. Games are not played again
    /// if they belong to an unfinished tournament with the same entrants and settings. Without a seed of
    /// its own, this one takes the seed of the last of them. Other records are ignored.
    ///
    /// # Errors
    ///
    /// Fails in the same cases as [`run`](Self::run).
    pub fn run_with(
        self,
        earlier: impl IntoIterator<Item = Record>,
        stop: &AtomicBool,
        mut on_game: impl FnMut(&Record, usize),
    ) -> Result<CrossTable, MatchError> {
        if !(2..=MOST_ENTRANTS).contains(&self.entrants.len()) {
            return Err(MatchError::Entrants(self.entrants.len()));
        }
        let saved = Saved::find(&self, earlier, self.seed.unwrap_or_else(fresh_seed));
        let planned =
            || Pairing::schedule(self.meetings(), Openings::default(), self.start, saved.seed);
        let mut games =
            Vec::from_iter(planned()?.take(saved.reach()).filter_map(|it| saved.game_of(&it)));
        let (resumed, unplayed) =
            (games.len(), planned()?.filter(|it| saved.game_of(it).is_none()));
        schedule::play(
            &self.entrants,
            unplayed,
            self.jobs.min(self.total_games()),
            stop,
            |played: PlayedGame| {
                on_game(&saved.record_of(&played), games.len() + 1);
                games.push(played);
                ControlFlow::Continue(())
            },
        )?;
        games.sort_by_key(|played| played.number);
        Ok(CrossTable::new(&self.entrants, &games, resumed, saved.seed))
    }

    fn pairs(&self) -> Vec<[usize; 2]> {
        let count = self.entrants.len();
        let firsts = 0..if self.is_gauntlet { 1 } else { count };
        firsts.flat_map(|first| (first + 1..count).map(move |second| [first, second])).collect()
    }

    /// Every pair first plays one opening, so that a player that cannot start is found at once. Each
    /// then plays all its other games, so that players are seldom restarted.
    fn meetings(&self) -> impl Iterator<Item = ([usize; 2], usize)> + use<> {
        let games = self.games;
        let rest = move |pair| (2..games).step_by(2).map(move |done| (pair, 2.min(games - done)));
        let firsts = self.pairs().into_iter().map(move |pair| (pair, games.min(2)));
        firsts.chain(self.pairs().into_iter().flat_map(rest))
    }
}
