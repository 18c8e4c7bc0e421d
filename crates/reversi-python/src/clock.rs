use pyo3::prelude::*;
use reversi_core::{Clock, TimeControl};

use crate::convert::{duration, parse};

/// The remaining time and the increment, in seconds.
pub type ClockTuple = (f64, f64);

pub fn from_tuple((remaining, increment): ClockTuple) -> PyResult<Clock> {
    Ok(Clock::new(duration(remaining)?, duration(increment)?))
}

fn tuple(clock: Clock) -> ClockTuple {
    (clock.remaining().as_secs_f64(), clock.increment().as_secs_f64())
}

#[pyfunction]
pub fn parse_clock(control: &str) -> PyResult<ClockTuple> {
    Ok(tuple(parse::<TimeControl>(control)?.clock()))
}

#[pyfunction]
pub fn clock_after(clock: ClockTuple, seconds: f64) -> PyResult<Option<ClockTuple>> {
    Ok(from_tuple(clock)?.checked_after(duration(seconds)?).map(tuple))
}
