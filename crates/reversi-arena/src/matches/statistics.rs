//! What a set of paired games says about the difference in strength.
//!
//! The two games of an opening are not independent, so the unit of measurement is the pair.

use std::{fmt, str::FromStr};

/// The normal quantile for a two-sided 95% interval.
const Z_95: f64 = 1.96;
/// The chance of each kind of wrong verdict in a sequential test.
const ERROR_RATE: f64 = 0.05;

/// The scores of pairs, each from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Pairs {
    count: f64,
    sum: f64,
    sum_of_squares: f64,
}

impl Default for Pairs {
    /// Starts from one pair won and one lost, after Agresti and Coull. A short or one-sided match
    /// would otherwise have no variance, and so claim certainty.
    fn default() -> Self {
        Self { count: 2.0, sum: 1.0, sum_of_squares: 1.0 }
    }
}

impl Pairs {
    pub fn add(&mut self, score: f64) {
        self.count += 1.0;
        self.sum += score;
        self.sum_of_squares += score * score;
    }

    fn mean(self) -> f64 {
        self.sum / self.count
    }

    fn variance_of_mean(self) -> f64 {
        (self.sum_of_squares / self.count - self.mean().powi(2)) / self.count
    }

    /// The 95% confidence interval of the expected score.
    pub fn interval(self) -> [f64; 2] {
        let reach = Z_95 * self.variance_of_mean().sqrt();
        [self.mean() - reach, self.mean() + reach].map(|score| score.clamp(0.0, 1.0))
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

    pub(super) fn log_likelihood_ratio(self, pairs: Pairs) -> f64 {
        let (low, high) = (expected_score(self.elo0), expected_score(self.elo1));
        (high - low) * (2.0 * pairs.mean() - low - high) / (2.0 * pairs.variance_of_mean())
    }

    pub(super) fn verdict(self, pairs: Pairs) -> Verdict {
        match self.log_likelihood_ratio(pairs) {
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

    /// A pair in which the opening favours one side, as real ones do.
    fn simulated_pair(random: &mut Xoshiro256PlusPlus, score: f64) -> f64 {
        let bias = random.random_range(0.0..0.25);
        let won = [score + bias, score - bias].map(|chance| random.random_bool(chance));
        won.iter().filter(|&&won| won).count() as f64 / 2.0
    }

    #[test]
    fn elo_matches_the_usual_table() {
        for (score, rating) in [(0.5, 0.0), (0.64, 100.0), (0.75, 191.0), (0.09, -402.0)] {
            assert_eq!(elo(score).round(), rating);
        }
        assert_eq!(elo(1.0), f64::INFINITY);
    }

    #[test]
    fn the_interval_holds_the_truth_19_times_in_20() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let holds = (0..2000).filter(|_| {
            let mut pairs = Pairs::default();
            (0..100).for_each(|_| pairs.add(simulated_pair(&mut random, 0.7)));
            let [low, high] = pairs.interval();
            (low..high).contains(&0.7)
        });
        assert!((1870..1940).contains(&holds.count()));
    }

    #[test]
    fn a_short_whitewash_proves_little() {
        let mut pairs = Pairs::default();
        (0..2).for_each(|_| pairs.add(1.0));
        let [low, high] = pairs.interval();
        assert!(low < 0.5 && high == 1.0);
    }

    #[test]
    fn the_sequential_test_errs_about_once_in_20() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
        let test = Sprt { elo0: 0.0, elo1: 50.0 };
        for (truth, wrong) in [(test.elo0, Verdict::Passed), (test.elo1, Verdict::Failed)] {
            let errors = (0..500).filter(|_| {
                let mut pairs = Pairs::default();
                while test.verdict(pairs) == Verdict::Undecided {
                    pairs.add(simulated_pair(&mut random, expected_score(truth)));
                }
                test.verdict(pairs) == wrong
            });
            assert!((8..40).contains(&errors.count()));
        }
    }
}
