//! When a search must stop for good, and when it must pause until the next slice.

use core::time::Duration;

use crate::{
    Monitor, Report, Search, StopReason,
    eval::tuning::Tuning,
    limits::{Allowance, Instability},
};

/// How much of a search one call does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Slice {
    Whole,
    Nodes(u64),
    Time(Duration),
    /// The monitor pauses the search, where it would otherwise cancel it.
    UntilStopped,
}

/// What the earlier slices of a search have used.
#[derive(Clone, Copy, Default)]
pub(crate) struct Spent {
    pub nodes: u64,
    pub time: Duration,
    #[cfg_attr(not(feature = "std"), allow(dead_code))]
    pub slices: u64,
}

/// Decides, on the calling thread, when a search must stop.
pub(crate) struct TimeManager<'a> {
    monitor: &'a mut dyn Monitor,
    allowance: Option<Allowance>,
    instability: Instability,
    node_limit: u64,
    slice: Slice,
    /// The slice goes on for this many nodes, however short it was to be.
    fewest_nodes: u64,
    earlier: Spent,
    /// The nodes of this slice, as last reported.
    nodes: u64,
    started: Start,
}

/// When this slice began, by the best clock there is.
enum Start {
    Monitor(Duration),
    #[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
    System(std::time::Instant),
    #[cfg(not(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown")))))]
    NoClock,
}

impl Start {
    #[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
    fn own() -> Self {
        Self::System(std::time::Instant::now())
    }

    #[cfg(not(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown")))))]
    fn own() -> Self {
        Self::NoClock
    }
}

impl<'a> TimeManager<'a> {
    pub fn new(
        monitor: &'a mut dyn Monitor,
        (search, tuning): (&Search, &Tuning),
        earlier: Spent,
        slice: Slice,
    ) -> Self {
        Self {
            started: monitor.now().map_or_else(Start::own, Start::Monitor),
            monitor,
            allowance: search.limits.allowance(search.position.empties().len() as u32, tuning),
            instability: Instability::default(),
            node_limit: search.limits.nodes.unwrap_or(u64::MAX),
            slice,
            fewest_nodes: 0,
            earlier,
            nodes: 0,
        }
    }

    pub fn may_pause(&self) -> bool {
        self.slice != Slice::Whole
    }

    #[cfg(feature = "std")]
    pub fn has_deadline(&self) -> bool {
        self.allowance.is_some() || matches!(self.slice, Slice::Time(_))
    }

    /// Several threads start each slice by retracing their search through the table. Making each
    /// slice a little longer than the last guarantees that they eventually get further.
    #[cfg(feature = "std")]
    pub fn lengthen_slices(&mut self) {
        self.fewest_nodes = self.earlier.slices * 4;
    }

    /// The time that the whole search has taken.
    pub fn elapsed(&mut self) -> Duration {
        self.earlier.time.saturating_add(self.time_in_slice())
    }

    fn time_in_slice(&mut self) -> Duration {
        match self.started {
            Start::Monitor(start) => self.monitor.now().unwrap_or(start).saturating_sub(start),
            #[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
            Start::System(start) => start.elapsed(),
            // A browser on a laptop visits about five nodes in a microsecond.
            #[cfg(not(all(
                feature = "std",
                not(all(target_family = "wasm", target_os = "unknown"))
            )))]
            Start::NoClock => Duration::from_micros(self.nodes / 5),
        }
    }

    /// The reason to stop now that `nodes` have been visited in all, if there is one. A pause is
    /// reported as `Running`.
    pub fn verdict(&mut self, nodes: u64, between_iterations: bool) -> Option<StopReason> {
        self.nodes = nodes.saturating_sub(self.earlier.nodes);
        let deadline = self
            .allowance
            .map(|time| if between_iterations { time.soft(self.instability) } else { time.hard });
        if self.slice != Slice::UntilStopped && self.monitor.should_stop() {
            Some(StopReason::Cancelled)
        } else if nodes >= self.node_limit {
            Some(StopReason::Nodes)
        } else if deadline.is_some_and(|deadline| self.elapsed() >= deadline) {
            Some(StopReason::Time)
        } else {
            self.is_slice_over().then_some(StopReason::Running)
        }
    }

    fn is_slice_over(&mut self) -> bool {
        match self.slice {
            _ if self.nodes < self.fewest_nodes => false,
            Slice::Whole => false,
            Slice::Nodes(nodes) => self.nodes >= nodes,
            Slice::Time(time) => self.time_in_slice() >= time,
            Slice::UntilStopped => self.monitor.should_stop(),
        }
    }

    /// Lets a search on a clock begin more iterations, if its best move keeps changing.
    pub fn set_instability(&mut self, instability: Instability) {
        self.instability = instability;
    }

    pub fn announce(&mut self, report: &Report) {
        self.monitor.progress(report);
    }
}
