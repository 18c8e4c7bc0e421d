use std::{ffi::c_char, mem::MaybeUninit, time::Duration};

use reversi_core::{Clock, TimeControl};

use crate::{
    status::{ReversiStatus, produce},
    text,
};

/// One side's clock. It does not measure time itself: give each move's time to reversi_clock_after.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ReversiClock {
    /// The time left. It is 0 once the time has run out.
    pub remaining_milliseconds: u64,
    /// The time that each move adds.
    pub increment_milliseconds: u64,
}

impl From<Clock> for ReversiClock {
    fn from(clock: Clock) -> Self {
        let [remaining_milliseconds, increment_milliseconds] =
            [clock.remaining(), clock.increment()]
                .map(|it| it.as_millis().try_into().unwrap_or(u64::MAX));
        Self { remaining_milliseconds, increment_milliseconds }
    }
}

impl From<ReversiClock> for Clock {
    fn from(clock: ReversiClock) -> Self {
        Self::new(
            Duration::from_millis(clock.remaining_milliseconds),
            Duration::from_millis(clock.increment_milliseconds),
        )
    }
}

/// Gives a full clock for a time control such as "5m+2s".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn reversi_clock_parse(
    control: *const c_char,
    out: Option<&mut MaybeUninit<ReversiClock>>,
) -> ReversiStatus {
    // SAFETY: The caller gives a string or null.
    produce(out, || Ok(unsafe { text::parse::<TimeControl>(control, "control") }?.clock().into()))
}

/// The clock after a move that took this long.
#[unsafe(no_mangle)]
pub extern "C" fn reversi_clock_after(clock: ReversiClock, milliseconds: u64) -> ReversiClock {
    let after = Clock::from(clock).checked_after(Duration::from_millis(milliseconds));
    after.map_or(ReversiClock { remaining_milliseconds: 0, ..clock }, Into::into)
}
