//! A player's time for a whole game.

use std::{str::FromStr, time::Duration};

/// The time left, and what each move adds to it. It parses from `30s` or `30s+500ms`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub remaining: Duration,
    pub increment: Duration,
}

impl Clock {
    /// The clock after a move that took `spent`.
    pub fn after(self, spent: Duration) -> Self {
        let remaining = self.remaining.saturating_sub(spent).saturating_add(self.increment);
        Self { remaining, ..self }
    }

    /// Reads GGF's `main/increment/grace`, as in `05:00//02:00`. A main time of 0 is no clock.
    pub fn from_ggf(text: &str) -> Option<Self> {
        let mut times = text.split('/').map(|time| {
            // A comma starts a count of moves, which no engine heeds.
            let mut parts = time.split(',').next()?.split(':').map(|it| it.trim().parse::<f64>());
            let seconds = parts.try_fold(0.0, |total, part| Some(total * 60.0 + part.ok()?))?;
            Duration::try_from_secs_f64(seconds).ok()
        });
        let remaining = times.next()?.filter(|main| !main.is_zero())?;
        Some(Self { remaining, increment: times.next().flatten().unwrap_or_default() })
    }

    /// GGF has whole seconds, and 0 would mean no clock.
    pub fn to_ggf(self) -> String {
        let time = |seconds: u64| format!("{}:{:02}", seconds / 60, seconds % 60);
        let main = time(self.remaining.as_secs().max(1));
        match self.increment.as_secs() {
            0 => main,
            increment => format!("{main}/{}", time(increment)),
        }
    }
}

impl FromStr for Clock {
    type Err = humantime::DurationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (remaining, increment) = text.split_once('+').unwrap_or((text, "0s"));
        Ok(Self {
            remaining: humantime::parse_duration(remaining)?,
            increment: humantime::parse_duration(increment)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ggf_clocks_are_read_and_written() {
        for (ggf, meaning) in [("05:00//02:00", "5m"), ("1:00:00,30/0:05", "1h+5s"), ("90", "90s")]
        {
            let clock: Clock = meaning.parse().unwrap();
            assert_eq!(Clock::from_ggf(ggf), Some(clock));
            assert_eq!(Clock::from_ggf(&clock.to_ggf()), Some(clock));
        }
        assert_eq!(["0", "", "soon", "-5"].map(Clock::from_ggf), [None; 4]);
    }
}
