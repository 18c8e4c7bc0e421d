use core::{
    fmt,
    ops::{Add, Neg, Sub},
};

/// One disc, in the units that the search counts in.
pub const DISC: i32 = 64;
/// Beyond every score, for an open window.
pub(crate) const INFINITE: i32 = 65 * DISC;

/// The number of discs by which the side to move is expected to win, which is negative for a loss.
/// The empty squares at the end of a game count for the winner.
///
/// An estimate may include a fraction of a disc. A score prints with its sign. Unless the format
/// gives a precision, a whole number has no decimals and any other has two.
///
/// ```
/// use reversi_ai::Score;
///
/// let score = Score::from_discs(6) - Score::from_discs(10);
/// assert_eq!((score.round(), score.discs()), (-4, -4.0));
/// assert_eq!(format!("{} {:.1}", score, -score), "-4 +4.0");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

impl Score {
    /// A draw.
    pub const ZERO: Self = Self(0);

    /// Creates a score of a whole number of discs.
    pub const fn from_discs(discs: i32) -> Self {
        Self(discs.saturating_mul(DISC))
    }

    /// The margin in discs.
    pub const fn discs(self) -> f32 {
        self.0 as f32 / DISC as f32
    }

    /// The nearest whole number of discs, with halves rounded away from zero.
    pub const fn round(self) -> i32 {
        self.0.saturating_add(self.0.signum() * DISC / 2) / DISC
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Score {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = f.precision().unwrap_or(if self.0 % DISC == 0 { 0 } else { 2 });
        let digits = alloc::format!("{:.decimals$}", self.discs().abs());
        let is_negative = self.0 < 0 && digits.contains(|digit| matches!(digit, '1'..='9'));
        let text = alloc::format!("{}{digits}", if is_negative { '-' } else { '+' });
        let width = f.width().unwrap_or(0);
        match f.align() {
            Some(fmt::Alignment::Left) => write!(f, "{text:<width$}"),
            Some(fmt::Alignment::Center) => write!(f, "{text:^width$}"),
            _ => write!(f, "{text:>width$}"),
        }
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Score({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_that_rounds_to_nothing_has_no_minus_sign() {
        assert_eq!(alloc::format!("{0:.1} {0}", Score(-1)), "+0.0 -0.02");
    }
}
