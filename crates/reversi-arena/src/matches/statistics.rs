//! What a set of games says about the difference in strength.
//!
//! Games from one opening are not independent, and may even be the same game. So every game counts
//! in the score, but the unit of evidence is the opening.

use std::{collections::HashMap, fmt, str::FromStr};

use reversi_core::Position;

/// The normal quantile for a two-sided 95% interval.
pub const Z_95: f64 = 1.96;
/// The chance of each kind of wrong verdict in a sequential test.
const ERROR_RATE: f64 = 0.05;

/// The games and the points of each opening, and the sums over all of them.
#[derive(Clone, Debug, Default)]
pub struct Evidence<Opening = Position> {
    by_opening: HashMap<Opening, (f64, f64)>,
    games: f64,
    points: f64,
    games_squared: f64,
    games_by_points: f64,
    points_squared: f64,
}

impl<Opening: Eq + std::hash::Hash> Evidence<Opening> {
    pub fn add(&mut self, opening: Opening, score: f64) {
        let (games, points) = self.by_opening.entry(opening).or_default();
        self.games_squared += 2.0 * *games + 1.0;
        self.games_by_points += *games * score + *points + score;
        self.points_squared += score * (2.0 * *points + score);
        (*games, *points) = (*games + 1.0, *points + score);
        (self.games, self.points) = (self.games + 1.0, self.points + score);
    }

    pub fn openings(&self) -> usize {
        self.by_opening.len()
    }

    pub fn score(&self) -> f64 {
        if self.games == 0.0 { 0.5 } else { self.points / self.games }
    }

    /// The score and its variance, with one more opening won and one lost, after Agresti and Coull.
    /// A short or one-sided match would otherwise have no variance, and so claim certainty.
    pub fn estimate(&self) -> Estimate {
        let usual = (self.games_squared / self.games).max(1.0);
        let games = self.games + 2.0 * usual;
        let mean = (self.points + usual) / games;
        let spread = self.points_squared - 2.0 * mean * self.games_by_points
            + mean * mean * self.games_squared
            + usual * usual * (mean * mean + (1.0 - mean).powi(2));
        // The variance is itself uncertain, which Student's t allows for. This is its series.
        let freedom = games / usual - 1.0;
        let widening = 1.0 + 1.21 / freedom + 1.44 / freedom.powi(2) + 1.3 / freedom.powi(3);
        Estimate { mean, variance: spread * (widening / games).powi(2) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    mean: f64,
    variance: f64,
}

impl Estimate {
    /// The 95% confidence interval of the expected score.
    pub fn interval(self) -> [f64; 2] {
        let reach = Z_95 * self.variance.sqrt();
        [self.mean - reach, self.mean + reach].map(|score| score.clamp(0.0, 1.0))
    }
}

/// The Elo difference that predicts `score`: infinite at 0 and 1.
pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// A sequential probability ratio test (SPRT), which decides between two Elo differences in as few
/// games as possible. Each of the two wrong verdicts has a 5% chance. It uses the normal
/// approximation.
///
/// It parses from two Elo differences, such as `0,10`. Pass it to
/// [`Match::sprt`](crate::Match::sprt).
///
/// ```
/// use reversi_arena::{Entrant, Match, Random, Sprt, Turn, Verdict};
///
/// let quitter = Entrant::new("quitter", |_: &Turn| None);
/// let standings = Match::new(Entrant::new("random", Random), quitter)
///     .seed(1)
///     .games(10_000)
///     .sprt(Sprt::new(0.0, 50.0)?)
///     .run()?;
/// assert_eq!(standings.verdict(), Some(Verdict::Passed));
/// assert!(standings.games() < 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
}

/// The error for an [`Sprt`] whose Elo differences are not two finite numbers with the lower one
/// first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected two Elo differences, the lower first, such as 0,10")]
#[non_exhaustive]
pub struct SprtError;

/// What a sequential test has found. It prints as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The difference is `elo1` or more, rather than `elo0`.
    Passed,
    /// The difference is `elo0` or less, rather than `elo1`.
    Failed,
    /// More games are needed.
    Undecided,
}

impl Sprt {
    /// A test between two hypotheses: that the first entrant is `elo0` stronger than the second,
    /// and that it is `elo1` stronger.
    ///
    /// # Errors
    ///
    /// Fails unless both are finite and `elo0` is less than `elo1`.
    pub const fn new(elo0: f64, elo1: f64) -> Result<Self, SprtError> {
        let is_valid = elo0.is_finite() && elo1.is_finite() && elo0 < elo1;
        if is_valid { Ok(Self { elo0, elo1 }) } else { Err(SprtError) }
    }

    /// The lower Elo difference, which is the null hypothesis.
    pub const fn elo0(self) -> f64 {
        self.elo0
    }

    /// The higher Elo difference, which is the alternative hypothesis.
    pub const fn elo1(self) -> f64 {
        self.elo1
    }

    /// The test ends when the log-likelihood ratio is this far from zero.
    pub(crate) fn bound(self) -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    pub(super) fn log_likelihood_ratio(self, estimate: Estimate) -> f64 {
        let (low, high) = (expected_score(self.elo0), expected_score(self.elo1));
        (high - low) * (2.0 * estimate.mean - low - high) / (2.0 * estimate.variance)
    }

    pub(super) fn verdict(self, estimate: Estimate) -> Verdict {
        match self.log_likelihood_ratio(estimate) {
            ratio if ratio >= self.bound() => Verdict::Passed,
            ratio if ratio <= -self.bound() => Verdict::Failed,
            _ => Verdict::Undecided,
        }
    }
}

impl FromStr for Sprt {
    type Err = SprtError;

    fn from_str(text: &str) -> Result<Self, SprtError> {
        let number = |text: &str| text.trim().parse().map_err(|_| SprtError);
        let (low, high) = text.split_once(',').ok_or(SprtError)?;
        Self::new(number(low)?, number(high)?)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Undecided => "undecided",
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    const OPENINGS: [usize; 4] = [1, 5, 50, 3000];
    /// The chance that a game does not repeat its opening's usual one: for players that are
    /// repeatable, nearly so, and random.
    const SLIPS: [f64; 3] = [0.0, 0.05, 1.0];

    /// The games of a match whose true score is `score`, by opening. Each opening favours a colour
    /// and one of the players, as real ones do.
    fn simulated(
        seed: u64,
        openings: usize,
        slip: f64,
        score: f64,
    ) -> impl Iterator<Item = (usize, f64)> {
        let (mut random, mut known) = (Xoshiro256PlusPlus::seed_from_u64(seed), Vec::new());
        (0..).map(move |game: usize| {
            let (opening, room) = (game / 2 % openings, score.min(1.0 - score) / 2.0);
            if opening == known.len() {
                let [player, color] = [(); 2].map(|()| random.random_range(-room..room));
                known.push(
                    [color, -color]
                        .map(|it| score + player + it)
                        .map(|it| (it, random.random_bool(it))),
                );
            }
            let (chance, usual) = known[opening][game % 2];
            let is_won = if random.random_bool(slip) { random.random_bool(chance) } else { usual };
            (opening, f64::from(u8::from(is_won)))
        })
    }

    fn kinds() -> impl Iterator<Item = (usize, f64)> {
        OPENINGS.into_iter().flat_map(|openings| SLIPS.map(|slip| (openings, slip)))
    }

    /// For a closer look, ask for more with `MATCHES=4000`, and add `--release -- --nocapture`.
    fn matches() -> u64 {
        std::env::var("MATCHES").map_or(100, |count| count.parse().unwrap())
    }

    /// Three standard errors of a share that is measured over those matches.
    fn luck(share: f64) -> f64 {
        3.0 * (share * (1.0 - share) / matches() as f64).sqrt()
    }

    #[test]
    fn elo_matches_the_usual_table() {
        for (score, rating) in [(0.5, 0.0), (0.64, 100.0), (0.75, 191.0), (0.09, -402.0)] {
            assert_eq!(elo(score).round(), rating);
        }
        assert_eq!(elo(1.0), f64::INFINITY);
    }

    #[test]
    fn the_score_is_unbiased_and_its_interval_holds_the_truth() {
        for ((openings, slip), truth) in kinds().flat_map(|kind| [(kind, 0.46), (kind, 0.9)]) {
            let (mut score, mut held) = (0.0, 0.0);
            for seed in 0..matches() {
                let mut evidence = Evidence::default();
                simulated(seed, openings, slip, truth)
                    .take(300)
                    .for_each(|(at, it)| evidence.add(at, it));
                let [low, high] = evidence.estimate().interval();
                score += evidence.score() / matches() as f64;
                held += f64::from(u8::from((low..=high).contains(&truth))) / matches() as f64;
            }
            println!(
                "{openings} openings, slip {slip}, truth {truth}: score {score:.3}, held {held:.3}"
            );
            assert!((score - truth).abs() < luck(truth) / (openings.min(100) as f64).sqrt());
            assert!(held > 0.95 - luck(0.95));
        }
    }

    #[test]
    fn the_sequential_test_errs_no_more_than_it_states() {
        let tests = [Sprt { elo0: 0.0, elo1: 50.0 }, Sprt { elo0: -130.0, elo1: 100.0 }];
        for ((openings, slip), test) in kinds().flat_map(|kind| tests.map(|test| (kind, test))) {
            for (truth, wrong) in [(test.elo0, Verdict::Passed), (test.elo1, Verdict::Failed)] {
                let verdicts = Vec::from_iter((0..matches()).filter_map(|seed| {
                    let (mut evidence, games) = (
                        Evidence::default(),
                        simulated(seed, openings, slip, expected_score(truth)),
                    );
                    games.take(100 + 4 * openings).enumerate().find_map(|(game, (at, score))| {
                        evidence.add(at, score);
                        Some(test.verdict(evidence.estimate()))
                            .filter(|&it| game % 2 == 1 && it != Verdict::Undecided)
                    })
                }));
                let errors =
                    verdicts.iter().filter(|&&it| it == wrong).count() as f64 / matches() as f64;
                println!(
                    "{openings} openings, slip {slip}, {test:?} at {truth}: errors {errors:.3}"
                );
                assert!(errors < ERROR_RATE + luck(ERROR_RATE));
                assert!(openings < 3000 || verdicts.len() as u64 == matches());
                assert!(openings > 1 || verdicts.is_empty());
            }
        }
    }
}
