use core::{fmt, str::FromStr, time::Duration};

use crate::Clock;

/// Times are counted in milliseconds.
const SECOND: u64 = 1000;
const MINUTE: u64 = 60 * SECOND;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;
const LONGEST: u64 = 365 * DAY;

/// Each unit's length and its names. The first name is the one that is printed.
const UNITS: [(u64, &[&str]); 5] = [
    (DAY, &["d", "day", "days"]),
    (HOUR, &["h", "hr", "hrs", "hour", "hours"]),
    (MINUTE, &["m", "min", "mins", "minute", "minutes"]),
    (SECOND, &["s", "sec", "secs", "second", "seconds"]),
    (1, &["ms", "msec", "millis"]),
];

/// The time that each side has for a game, and the increment that is added after each move.
///
/// It prints as `5m+2s`, and also parses from forms such as `5+2`, `90 sec`, `1.5s+20ms` and
/// `3d+12h`. A number without a unit means minutes before the plus sign, and seconds after it. Each
/// time is a whole number of milliseconds, and at most 365 days.
///
/// ```
/// use reversi_core::TimeControl;
///
/// let control: TimeControl = "5+2".parse()?;
/// assert_eq!(control.to_string(), "5m+2s");
/// assert_eq!(control.clock().remaining().as_secs(), 300);
/// # Ok::<(), reversi_core::TimeControlError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub struct TimeControl {
    time: u64,
    increment: u64,
}

/// The reason why a [`TimeControl`] could not be parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TimeControlError {
    /// The text is not of the right form.
    #[error("expected a time for the game and an optional increment, such as 5m+2s or 10m")]
    Unreadable,
    /// The game's time is zero.
    #[error("a clock needs some time for the game")]
    NoTime,
    /// One of the times is over a year.
    #[error("the time and the increment can each be at most 365 days")]
    TooLong,
}

impl TimeControl {
    /// The time controls that a menu should offer, the shortest first.
    pub const PRESETS: [Self; 5] = [
        Self { time: MINUTE, increment: 0 },
        Self { time: 3 * MINUTE, increment: 2 * SECOND },
        Self { time: 5 * MINUTE, increment: 0 },
        Self { time: 10 * MINUTE, increment: 5 * SECOND },
        Self { time: 30 * MINUTE, increment: 0 },
    ];

    /// Parses a time control, or `off` for none.
    ///
    /// # Errors
    ///
    /// Fails if the text is neither a valid time control nor `off`.
    #[doc(hidden)]
    pub fn parse_optional(text: &str) -> Result<Option<Self>, TimeControlError> {
        (!text.trim().eq_ignore_ascii_case("off")).then(|| text.parse()).transpose()
    }

    /// The clock that each side starts the game with.
    pub const fn clock(self) -> Clock {
        Clock::new(Duration::from_millis(self.time), Duration::from_millis(self.increment))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_time(f, self.time)?;
        if self.increment > 0 {
            f.write_str("+")?;
            write_time(f, self.increment)?;
        }
        Ok(())
    }
}

fn write_time(f: &mut fmt::Formatter<'_>, mut time: u64) -> fmt::Result {
    // Players call one day 24 hours.
    for (length, names) in &UNITS[usize::from(time == DAY)..] {
        if time >= *length {
            write!(f, "{}{}", time / length, names[0])?;
        }
        time %= length;
    }
    Ok(())
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let (time, increment) = text.split_once('+').unwrap_or((text, "0"));
        let times = read_time(time, MINUTE).zip(read_time(increment, SECOND));
        match times.ok_or(TimeControlError::Unreadable)? {
            (0, _) => Err(TimeControlError::NoTime),
            (time @ ..=LONGEST, increment @ ..=LONGEST) => Ok(Self { time, increment }),
            _ => Err(TimeControlError::TooLong),
        }
    }
}

/// Reads a bare number, or numbers with their units from the largest down.
fn read_time(text: &str, bare_unit: u64) -> Option<u64> {
    if !text.contains(char::is_alphabetic) {
        return amount(text, bare_unit);
    }
    let (mut total, mut rest, mut units) = (0_u64, text.trim(), UNITS.iter());
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(char::is_alphabetic)?);
        rest = after.trim_start_matches(char::is_alphabetic);
        let name = &after[..after.len() - rest.len()];
        let (unit, _) = units.find(|it| it.1.iter().any(|own| own.eq_ignore_ascii_case(name)))?;
        total = total.saturating_add(amount(number, *unit)?);
    }
    Some(total)
}

/// A decimal number of `unit`s, rounded down to a millisecond.
fn amount(number: &str, unit: u64) -> Option<u64> {
    let (whole, fraction) = number.trim().split_once('.').unwrap_or((number.trim(), "0"));
    let digit = |symbol: char| symbol.to_digit(10).map(u64::from);
    let part = fraction.chars().try_rfold(0, |part, it| Some((part + digit(it)? * unit) / 10))?;
    let append = |count: u64, it| Some(count.saturating_mul(10).saturating_add(digit(it)?));
    let count = whole.chars().try_fold(0, append).filter(|_| !whole.is_empty())?;
    Some(count.saturating_mul(unit).saturating_add(part))
}
