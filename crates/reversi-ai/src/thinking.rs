use core::{fmt, time::Duration};

use crate::{
    Monitor, Report, Search, StopReason,
    deepening::Deepening,
    search::{Resources, Watch},
    table::Table,
};

/// A search in progress, for a game that thinks a little in each frame. Drop it to cancel it.
///
/// ```
/// use reversi_ai::{Engine, Search, Thinking};
/// use reversi_core::{Level, Position};
///
/// let mut engine = Engine::new();
/// let mut thinking = Thinking::new(Search::at_level(Position::START, Level::Expert, 1));
/// let report = loop {
///     if let Some(report) = engine.think(&mut thinking, 20_000) {
///         break report;
///     }
///     // Draw a frame here.
/// };
/// assert_eq!(report.best_move(), engine.choose(Position::START, Level::Expert, 1));
/// ```
pub struct Thinking {
    deepening: Deepening,
    /// A repeatable level searches in a table of its own, which no other search has touched.
    own_table: Option<Table>,
    slices: u64,
    time_spent: Duration,
}

impl Thinking {
    /// Enough for the few plies that a level looks ahead, and quick to allocate.
    const OWN_TABLE_BYTES: usize = 128 << 10;

    /// Prepares a search; [`Engine::think`](crate::Engine::think) does the work.
    pub fn new(search: Search) -> Self {
        let deepening = Deepening::new(search);
        let own_table = deepening.is_repeatable().then(|| Table::new(Self::OWN_TABLE_BYTES));
        Self { deepening, own_table, slices: 0, time_spent: Duration::ZERO }
    }

    /// The result of the last complete iteration, once there is one.
    pub fn report(&self) -> Option<&Report> {
        Some(self.deepening.report()).filter(|_| self.slices > 0)
    }

    pub(crate) fn finished(&self) -> Option<&Report> {
        self.report().filter(|report| report.stop_reason != StopReason::Running)
    }

    pub(crate) fn into_report(self) -> Report {
        self.deepening.into_report()
    }

    pub(crate) fn advance(
        &mut self,
        resources: &mut Resources,
        monitor: &mut dyn Monitor,
        slice: Option<u64>,
    ) {
        if self.finished().is_some() {
            return;
        }
        // A slice starts by finding its way back through the table. Growing a little each time,
        // it gets further in the end even if the table is too small to remember the way.
        let slice = slice.map(|nodes| nodes.saturating_add(self.slices * 4));
        let (search, nodes) = (self.deepening.search(), self.deepening.report().nodes);
        let mut watch = Watch::new(monitor, search, nodes, self.time_spent, slice);
        if self.slices == 0 && self.own_table.is_none() {
            let image = resources.start_new_search(self.deepening.search().position);
            self.deepening = Deepening::in_image(*self.deepening.search(), image);
        }
        resources.run(&mut self.deepening, self.own_table.as_ref(), &mut watch);
        self.time_spent = watch.elapsed();
        self.slices += 1;
    }
}

impl fmt::Debug for Thinking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Thinking").field("report", &self.report()).finish_non_exhaustive()
    }
}
