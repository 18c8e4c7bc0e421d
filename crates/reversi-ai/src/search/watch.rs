use core::time::Duration;

use crate::{
    Monitor, Report, Search, StopReason,
    limits::{Allowance, Instability},
};

/// Decides, on the calling thread, when a search must stop.
pub(crate) struct Watch<'a> {
    monitor: &'a mut dyn Monitor,
    allowance: Option<Allowance>,
    instability: Instability,
    node_limit: u64,
    /// The count of nodes at which this slice ends.
    slice_limit: u64,
    earlier_nodes: u64,
    earlier_time: Duration,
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

impl<'a> Watch<'a> {
    pub fn new(
        monitor: &'a mut dyn Monitor,
        search: &Search,
        earlier_nodes: u64,
        earlier_time: Duration,
        slice: Option<u64>,
    ) -> Self {
        Self {
            started: monitor.now().map_or_else(Start::own, Start::Monitor),
            monitor,
            allowance: search.limits.allowance(search.position.empties().len() as u32),
            instability: Instability::default(),
            node_limit: search.limits.nodes.unwrap_or(u64::MAX),
            slice_limit: slice.unwrap_or(u64::MAX),
            earlier_nodes,
            earlier_time,
            nodes: 0,
        }
    }

    /// The time that the whole search has taken.
    pub fn elapsed(&mut self) -> Duration {
        let in_slice = match self.started {
            Start::Monitor(start) => self.monitor.now().unwrap_or(start).saturating_sub(start),
            #[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
            Start::System(start) => start.elapsed(),
            // A browser on a laptop visits about five nodes in a microsecond.
            #[cfg(not(all(
                feature = "std",
                not(all(target_family = "wasm", target_os = "unknown"))
            )))]
            Start::NoClock => Duration::from_micros(self.nodes / 5),
        };
        self.earlier_time.saturating_add(in_slice)
    }

    /// Records this slice's nodes, and returns those of the whole search.
    pub fn count(&mut self, nodes: u64) -> u64 {
        self.nodes = nodes;
        self.earlier_nodes + nodes
    }

    /// Why to stop, if at all. The end of a slice leaves the search `Running`.
    pub fn verdict(&mut self, nodes: u64, between_iterations: bool) -> Option<StopReason> {
        let total = self.count(nodes);
        let deadline = self
            .allowance
            .map(|time| if between_iterations { time.soft(self.instability) } else { time.hard });
        if self.monitor.should_stop() {
            Some(StopReason::Cancelled)
        } else if total >= self.node_limit {
            Some(StopReason::Nodes)
        } else if deadline.is_some_and(|deadline| self.elapsed() >= deadline) {
            Some(StopReason::Time)
        } else {
            (nodes >= self.slice_limit).then_some(StopReason::Running)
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
