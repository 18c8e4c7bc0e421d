use core::time::Duration;

/// One player's clock: the time that remains, and the increment that is added after each move.
///
/// A clock does not measure time itself. The caller measures each move, and passes the time to
/// [`after`](Self::after).
///
/// ```
/// use core::time::Duration;
/// use reversi_core::Clock;
///
/// let clock = Clock::new(Duration::from_secs(60), Duration::from_secs(2));
/// assert_eq!(clock.after(Duration::from_secs(10)).remaining().as_secs(), 52);
/// assert_eq!(clock.overrun(Duration::from_secs(61)).as_secs(), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Clock {
    remaining: Duration,
    increment: Duration,
}

impl Clock {
    /// A clock with `remaining` on it, which gains `increment` after each move.
    pub const fn new(remaining: Duration, increment: Duration) -> Self {
        Self { remaining, increment }
    }

    /// The time left for the rest of the game.
    pub const fn remaining(self) -> Duration {
        self.remaining
    }

    /// The time that each move adds.
    pub const fn increment(self) -> Duration {
        self.increment
    }

    /// The clock after a move that took `spent`. The remaining time is reduced, though not below
    /// zero, and then the increment is added.
    #[must_use]
    pub const fn after(self, spent: Duration) -> Self {
        Self::new(
            self.remaining.saturating_sub(spent).saturating_add(self.increment),
            self.increment,
        )
    }

    /// Like [`after`](Self::after), but `None` if the time ran out during the move.
    ///
    /// ```
    /// # use core::time::Duration;
    /// # use reversi_core::Clock;
    /// let clock = Clock::new(Duration::from_secs(60), Duration::from_secs(2));
    /// assert!(clock.checked_after(Duration::from_secs(59)).is_some());
    /// assert!(clock.checked_after(Duration::from_secs(60)).is_none());
    /// ```
    #[doc(hidden)]
    pub fn checked_after(self, spent: Duration) -> Option<Self> {
        (spent < self.remaining).then(|| self.after(spent))
    }

    /// The amount by which `spent` exceeds the remaining time, or zero if the move was made in
    /// time.
    #[doc(hidden)]
    pub const fn overrun(self, spent: Duration) -> Duration {
        spent.saturating_sub(self.remaining)
    }
}
