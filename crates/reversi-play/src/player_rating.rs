//! The player's own rating, by Glickman's Glicko-2 (2013), with each game as one rating period.

use core::{f64::consts::PI, fmt};

use libm::{exp, log, round, sqrt};
use reversi_core::Rating;

/// The number of rating points in one unit of Glicko-2's internal scale.
const UNIT: f64 = 400.0 / core::f64::consts::LN_10;
/// A new player's deviation. It is twice Glicko's usual value, so that even a beginner or an expert
/// gets close to their true rating within 15 games.
const FIRST_DEVIATION: f64 = 700.0;
/// The assumed error in the computer's ratings.
const OPPONENTS_DEVIATION: f64 = 30.0;
/// A rating is provisional while its deviation is above this, which lasts for about ten games.
const SETTLED_DEVIATION: f64 = 110.0;
/// Glicko-2's system constant, which limits how fast the volatility changes.
const TAU: f64 = 0.5;

/// An estimate of the player's strength from their results, on the scale of [`Rating`]. It is
/// calculated with Glicko-2, and prints as its points, followed by a question mark while it is
/// provisional.
///
/// ```
/// use reversi_play::{RatingChoice, Session};
///
/// let mut session = Session::new(0);
/// session.set_settings(session.settings().with_rating(RatingChoice::Auto));
/// session.resign()?;
/// assert_eq!(session.player_rating().unwrap().to_string(), "1220?");
/// # Ok::<(), reversi_play::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct PlayerRating {
    points: f64,
    deviation: f64,
    volatility: f64,
    games: u32,
}

/// The fields are never NaN, so every value equals itself.
impl Eq for PlayerRating {}

impl PlayerRating {
    /// The rating of a new player: 1500 points, with the largest deviation.
    pub const fn new() -> Self {
        Self { points: 1500.0, deviation: FIRST_DEVIATION, volatility: 0.06, games: 0 }
    }

    /// The estimated rating, from 0 to 4000. It can lie outside the range of a [`Rating`].
    pub fn points(self) -> i32 {
        round(self.points) as i32
    }

    /// The uncertainty of the estimate, in points. With 95% confidence, the true rating is within
    /// twice this distance of [`points`](Self::points).
    pub fn deviation(self) -> i32 {
        round(self.deviation) as i32
    }

    /// The number of rated games that the estimate is based on.
    pub const fn games(self) -> u32 {
        self.games
    }

    /// Whether the estimate is still too uncertain to be trusted, as it is for about the first ten
    /// games.
    pub fn is_provisional(self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }

    /// The computer rating that should give the player an even game, rounded to the nearest ten
    /// points.
    pub fn even_opponent(self) -> Rating {
        Rating::clamped(10 * round(self.points / 10.0) as i32)
    }

    /// The rating after a game against `opponent` in which the player scored 1, 0.5 or 0.
    pub(crate) fn after(self, opponent: Rating, score: f64) -> Self {
        let weight = 1.0 / sqrt(1.0 + 3.0 * square(OPPONENTS_DEVIATION / UNIT / PI));
        let lead = (self.points - f64::from(opponent.points())) / UNIT;
        let expected = 1.0 / (1.0 + exp(-weight * lead));
        let variance = 1.0 / (square(weight) * expected * (1.0 - expected));
        let surprise = weight * (score - expected);

        let volatility = self.next_volatility(variance, variance * surprise);
        let drifted = square(self.deviation / UNIT) + square(volatility);
        let narrowed = 1.0 / (1.0 / drifted + 1.0 / variance);
        let points = self.points + UNIT * narrowed * surprise;
        let deviation = UNIT * sqrt(narrowed);
        Self { points, deviation, volatility, games: self.games.saturating_add(1) }.within_limits()
    }

    /// Solves the equation in step 5 of Glickman's paper by bisection.
    fn next_volatility(self, variance: f64, improvement: f64) -> f64 {
        let (prior, spread) =
            (log(square(self.volatility)), square(self.deviation / UNIT) + variance);
        let slope = |x: f64| {
            exp(x) * (square(improvement) - spread - exp(x)) / (2.0 * square(spread + exp(x)))
                - (x - prior) / square(TAU)
        };
        let (low, _) = (0..40).fold((prior - 1.0, prior + 1.0), |(low, high), _| {
            let middle = f64::midpoint(low, high);
            if slope(middle) > 0.0 { (middle, high) } else { (low, middle) }
        });
        exp(low / 2.0)
    }

    fn within_limits(self) -> Self {
        Self {
            points: self.points.clamp(0.0, 4000.0),
            deviation: self.deviation.clamp(1.0, FIRST_DEVIATION),
            volatility: self.volatility.clamp(0.001, 1.0),
            ..self
        }
    }
}

const fn square(x: f64) -> f64 {
    x * x
}

impl Default for PlayerRating {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for PlayerRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.points(), if self.is_provisional() { "?" } else { "" })
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for PlayerRating {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(remote = "PlayerRating")]
        struct Unchecked {
            points: f64,
            deviation: f64,
            volatility: f64,
            games: u32,
        }

        Some(Unchecked::deserialize(deserializer)?)
            .filter(|&rating| rating == rating.within_limits())
            .ok_or_else(|| serde::de::Error::custom("the player's rating is out of range"))
    }
}
