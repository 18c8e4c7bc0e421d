use core::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use crate::Report;

/// The caller's side of a search: it can stop it, time it and watch it.
///
/// Its methods are called only on the thread that called the engine. `()` never interferes, and
/// an `&AtomicBool` stops the search when it is set.
///
/// ```
/// use reversi_ai::{Engine, Monitor, Report, Search, StopReason};
/// use reversi_core::Position;
///
/// struct UntilDepth(u32, bool);
///
/// impl Monitor for UntilDepth {
///     fn progress(&mut self, report: &Report) {
///         self.1 = report.depth() >= self.0;
///     }
///
///     fn should_stop(&mut self) -> bool {
///         self.1
///     }
/// }
///
/// let report = Engine::new().run(Search::new(Position::START), &mut UntilDepth(6, false));
/// assert_eq!((report.depth(), report.stop_reason()), (6, StopReason::Cancelled));
/// ```
pub trait Monitor {
    /// Whether to stop now. It is asked thousands of times a second, so keep it cheap.
    fn should_stop(&mut self) -> bool {
        false
    }

    /// The time since any fixed moment. It replaces the engine's own clock, which a browser and a
    /// build without `std` lack.
    fn now(&mut self) -> Option<Duration> {
        None
    }

    /// Receives the result of each completed iteration.
    fn progress(&mut self, _report: &Report) {}
}

impl Monitor for () {}

impl Monitor for &AtomicBool {
    fn should_stop(&mut self) -> bool {
        self.load(Ordering::Relaxed)
    }
}
