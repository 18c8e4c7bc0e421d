use alloc::boxed::Box;
use core::{fmt, time::Duration};

use crate::{
    Monitor, Report, Search, StopReason, book,
    deepening::Deepening,
    human::foresight::Foresight,
    search::{Resources, Slice, Spent, TimeManager},
    table::TranspositionTable,
};

/// A search that runs a slice at a time, for a game that has no threads and thinks a little in each
/// frame. Drop it to cancel the search.
///
/// On one thread, each slice continues exactly where the last one paused. The report is then the
/// same as that of an uninterrupted search, unless the search has a time limit or the engine
/// searches something else between slices.
///
/// ```
/// use std::time::Duration;
/// use reversi_ai::{Engine, Search, Thinking};
/// use reversi_core::{Level, Position};
///
/// let mut engine = Engine::new();
/// let mut thinking = Thinking::new(Search::at_strength(Position::START, Level::Expert, 1));
/// let report = loop {
///     if let Some(report) = engine.think_for(&mut thinking, Duration::from_millis(10)) {
///         break report;
///     }
///     // Draw a frame here.
/// };
/// assert_eq!(report.best_move(), engine.choose(Position::START, Level::Expert, 1));
/// ```
#[derive(Clone)]
pub struct Thinking {
    deepening: Deepening,
    /// A rating or a repeatable level searches in a table of its own, which no other search has touched.
    own_table: Option<Box<TranspositionTable>>,
    slices: u64,
    time_spent: Duration,
}

impl Thinking {
    /// Enough for the few plies that a level looks ahead, and quick to allocate.
    const OWN_TABLE_BYTES: usize = 128 << 10;
    const SCRATCH_TABLE_BYTES: usize = 1 << 20;

    /// Prepares a search without starting it. [`Engine::think`](crate::Engine::think) and its
    /// variants do the work.
    pub fn new(search: Search) -> Self {
        let deepening = Deepening::new(search);
        let own_table =
            search.is_repeatable().then(|| TranspositionTable::new(Self::OWN_TABLE_BYTES).into());
        Self { deepening, own_table, slices: 0, time_spent: Duration::ZERO }
    }

    /// Prepares a search that neither learns from the engine's table nor adds to it.
    pub(crate) fn from_scratch(search: Search) -> Self {
        Self {
            own_table: Some(TranspositionTable::new(Self::SCRATCH_TABLE_BYTES).into()),
            ..Self::new(search)
        }
    }

    /// The result of the last complete iteration, or `None` before the first slice.
    pub fn report(&self) -> Option<&Report> {
        Some(self.deepening.report()).filter(|_| self.slices > 0)
    }

    pub(crate) fn finished(&self) -> Option<&Report> {
        self.report().filter(|report| report.stop_reason != StopReason::Running)
    }

    pub(crate) fn foresight(&self) -> &Foresight {
        self.deepening.foresight()
    }

    pub(crate) fn into_report(self) -> Report {
        self.deepening.into_report()
    }

    pub(crate) fn advance(
        &mut self,
        resources: &mut Resources,
        monitor: &mut dyn Monitor,
        slice: Slice,
    ) {
        if self.finished().is_some() {
            return;
        }
        let search = self.deepening.search();
        let master = search.master().filter(|_| self.slices == 0 && resources.options.book);
        if let Some(report) = master.and_then(|master| book::consult(search.position, master)) {
            monitor.progress(&report);
            self.deepening.settle(report);
            self.slices += 1;
            return;
        }
        let earlier = Spent {
            nodes: self.deepening.report().nodes,
            time: self.time_spent,
            slices: self.slices,
        };
        let tuning = resources.options.weights.evaluator().tuning();
        let mut time_manager =
            TimeManager::new(monitor, (self.deepening.search(), tuning), earlier, slice);
        if self.slices == 0 && self.own_table.is_none() {
            let image = resources.start_new_search(self.deepening.search().position);
            self.deepening = Deepening::in_image(*self.deepening.search(), image);
        }
        resources.run(&mut self.deepening, self.own_table.as_deref(), &mut time_manager);
        self.time_spent = time_manager.elapsed();
        self.slices += 1;
    }
}

impl fmt::Debug for Thinking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Thinking").field("report", &self.report()).finish_non_exhaustive()
    }
}
