//! Places a player on the scale of the rated opponents.

use std::{fmt, sync::atomic::AtomicBool};

use reversi_core::Rating;

use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::{
    Entrant, ForfeitedGame, Match, MatchError, Standings, matches::write_forfeits, seed::fresh_seed,
};

const FIRST_OPPONENT: i32 = 1600;
/// After each trial match, the opponent's rating moves by at most this much. The steps add up to
/// more than the distance to either end of the scale.
const LARGEST_STEPS: [f64; 5] = [600.0, 400.0, 300.0, 200.0, 100.0];
const TRIAL_GAMES: u32 = 20;

/// Measures a player's [`Rating`] by matches against the rated opponents.
///
/// A lopsided match says little, so five trial matches of 20 games first find an opponent of about
/// the same strength. A longer match against that opponent then gives the estimate. All the games
/// begin from [balanced openings](crate::Openings::balanced).
///
/// ```
/// use reversi_arena::{Entrant, RatingTest, Turn};
///
/// let greedy = |turn: &Turn| {
///     let position = turn.position();
///     position.legal_moves().iter().max_by_key(|&square| position.flips(square).len())
/// };
/// let estimate = RatingTest::new(Entrant::new("greedy", greedy)).games(50).seed(1).run()?;
/// assert!(estimate.points() < 1000.0);
/// println!("greedy is rated {estimate}");
/// # Ok::<(), reversi_arena::MatchError>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct RatingTest<'a> {
    entrant: Entrant<'a>,
    games: u32,
    jobs: Option<usize>,
    seed: u64,
}

impl<'a> RatingTest<'a> {
    /// A test whose final match has 200 games, with a fresh seed.
    pub fn new(entrant: impl Into<Entrant<'a>>) -> Self {
        Self { entrant: entrant.into(), games: 200, jobs: None, seed: fresh_seed() }
    }

    /// Sets the number of games in the final match. With 200, the estimate is good to about 50
    /// points either way, and four times as many games halve that.
    pub fn games(self, games: u32) -> Self {
        Self { games, ..self }
    }

    /// Sets how many games are played in parallel, as [`Match::jobs`] does.
    pub fn jobs(self, jobs: usize) -> Self {
        Self { jobs: Some(jobs), ..self }
    }

    /// Sets the seed from which the openings and the players' seeds are drawn.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Plays the matches.
    ///
    /// # Errors
    ///
    /// Fails if the entrant cannot be started.
    pub fn run(self) -> Result<RatingEstimate, MatchError> {
        self.run_with(&AtomicBool::new(false))
    }

    /// Plays the matches until they end or `stop` is set. The estimate of a stopped test rests on
    /// the finished games of the final match, and means nothing if there are none.
    ///
    /// # Errors
    ///
    /// Fails in the same cases as [`run`](Self::run).
    pub fn run_with(self, stop: &AtomicBool) -> Result<RatingEstimate, MatchError> {
        let (mut forfeits, mut earlier) = (Vec::new(), 0);
        let mut play = |opponent: Rating, games, round| {
            let planned = Match::new(&self.entrant, opponent);
            let planned = planned.games(games).seed(self.seed.wrapping_add(round));
            let standings =
                self.jobs.into_iter().fold(planned, Match::jobs).run_with(stop, |_, _| {})?;
            for mut forfeit in standings.forfeits().iter().cloned() {
                forfeit.game += earlier;
                forfeits.push(forfeit);
            }
            earlier += standings.games();
            Ok(standings)
        };
        let mut opponent = Rating::clamped(FIRST_OPPONENT);
        for (round, largest) in (1..).zip(LARGEST_STEPS) {
            let step = play(opponent, TRIAL_GAMES, round)?.elo().clamp(-largest, largest);
            opponent = Rating::clamped(i32::from(opponent.points()) + step as i32);
        }
        let standings = play(opponent, self.games, 0)?;
        Ok(RatingEstimate { opponent, standings, forfeits })
    }
}

/// The result of a [`RatingTest`]. It prints as the rating and its interval, such as
/// `1230 (1182 to 1279)`. If any game was forfeited, more lines say so.
#[derive(Clone, Debug)]
pub struct RatingEstimate {
    opponent: Rating,
    standings: Standings,
    forfeits: Vec<ForfeitedGame>,
}

impl RatingEstimate {
    /// The player's rating. It can lie outside the range of [`Rating`], and is infinite if the
    /// player won or lost every game of the final match.
    pub fn points(&self) -> f64 {
        f64::from(self.opponent.points()) + self.standings.elo()
    }

    /// The 95% confidence interval of the rating. It allows for the luck of the games, but not for
    /// a style of play that does unusually well or badly against this opponent.
    pub fn interval(&self) -> [f64; 2] {
        self.standings.elo_interval().map(|elo| f64::from(self.opponent.points()) + elo)
    }

    /// The opponent in the final match.
    pub const fn opponent(&self) -> Rating {
        self.opponent
    }

    /// The games that were forfeited in all the matches, numbered in one sequence. They count as
    /// losses, and so lower the rating.
    pub fn forfeits(&self) -> &[ForfeitedGame] {
        &self.forfeits
    }

    /// The result of the final match.
    pub const fn standings(&self) -> &Standings {
        &self.standings
    }
}

impl fmt::Display for RatingEstimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.interval() {
            [f64::NEG_INFINITY, f64::INFINITY] => write!(f, "unknown after so few games"),
            [low, f64::INFINITY] => write!(f, "{low:.0} or more"),
            [f64::NEG_INFINITY, high] => write!(f, "{high:.0} or less"),
            [low, high] => write!(f, "{:.0} ({low:.0} to {high:.0})", self.points()),
        }?;
        write_forfeits(&self.forfeits, f)
    }
}

/// An infinite rating is null in JSON. The `games` and the `score` are those of the final match.
impl Serialize for RatingEstimate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(7))?;
        map.serialize_entry("rating", &self.points())?;
        map.serialize_entry("interval", &self.interval())?;
        map.serialize_entry("opponent", &self.opponent.points())?;
        map.serialize_entry("games", &self.standings.games())?;
        map.serialize_entry("score", &self.standings.score())?;
        map.serialize_entry("forfeits", &self.forfeits)?;
        map.serialize_entry("seed", &self.standings.seed)?;
        map.end()
    }
}
