use crate::{Engine, Monitor, Report, Search, StopReason};

/// The caller's [`Monitor`] stopped the work before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped before it had finished")]
#[non_exhaustive]
pub struct Stopped;

/// Runs a search whose result is of use only if nobody cut it short.
pub(super) fn finish(
    engine: &mut Engine,
    search: Search,
    monitor: &mut dyn Monitor,
) -> Result<Report, Stopped> {
    // A small search ends before it first asks, and a job may be thousands of those.
    if monitor.should_stop() {
        return Err(Stopped);
    }
    let report = engine.run(search, monitor);
    if report.stop_reason() == StopReason::Cancelled { Err(Stopped) } else { Ok(report) }
}
