use core::{fmt, str::FromStr};

use crate::Level;

/// The strength of an opponent that plays like a person, from 400 to 2800.
///
/// This is the project's own Elo scale. [`Level::Hard`] is rated 1800, and a player who is rated
/// 200 points higher than the opponent scores about 75%. It is not the rating of any federation.
///
/// ```
/// use reversi_core::{Level, Rating};
///
/// let rating: Rating = "1750".parse()?;
/// assert!(rating < Level::Hard.rating());
/// assert!(Rating::new(3000).is_err());
/// # Ok::<(), reversi_core::RatingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "u16", try_from = "u16"))]
pub struct Rating(u16);

/// The error for a number or text that is not a valid [`Rating`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rating is a whole number from {} to {}", Rating::MIN, Rating::MAX)]
#[non_exhaustive]
pub struct RatingError;

impl Rating {
    /// The weakest rating, which plays like someone who has just learned the rules.
    pub const MIN: Self = Self(400);
    /// The rating of [`Level::Hard`], which is the anchor of the scale.
    pub const HARD: Self = Self(1800);
    /// The strongest rating.
    pub const MAX: Self = Self(2800);

    /// The rating with this many points.
    ///
    /// # Errors
    ///
    /// Fails if `points` is below [`MIN`](Self::MIN) or above [`MAX`](Self::MAX).
    pub const fn new(points: u16) -> Result<Self, RatingError> {
        if Self::MIN.0 <= points && points <= Self::MAX.0 {
            Ok(Self(points))
        } else {
            Err(RatingError)
        }
    }

    /// The rating with this many points, clamped to the range from [`MIN`](Self::MIN) to
    /// [`MAX`](Self::MAX).
    pub fn clamped(points: i32) -> Self {
        Self(points.clamp(Self::MIN.0.into(), Self::MAX.0.into()) as u16)
    }

    /// The number of points.
    pub const fn points(self) -> u16 {
        self.0
    }
}

impl Level {
    /// The level's measured rating, clamped to the range from [`Rating::MIN`] to [`Rating::MAX`].
    pub const fn rating(self) -> Rating {
        /// `reversi-train dial` writes this file.
        const PLACES: [u16; Level::ALL.len()] = include!("level_ratings.in");
        Rating(PLACES[self as usize])
    }
}

impl From<Rating> for u16 {
    fn from(rating: Rating) -> Self {
        rating.0
    }
}

impl TryFrom<u16> for Rating {
    type Error = RatingError;

    fn try_from(points: u16) -> Result<Self, RatingError> {
        Self::new(points)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Rating {
    type Err = RatingError;

    fn from_str(text: &str) -> Result<Self, RatingError> {
        text.trim().parse().map_err(|_| RatingError).and_then(Self::new)
    }
}
