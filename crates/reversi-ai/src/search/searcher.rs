use alloc::vec::Vec;
use core::mem;

use reversi_core::{Move, Square, kernel::Kernel};

#[cfg(feature = "std")]
use super::thread_pool::PoolMember;
use super::{journal::Journal, node::Node, pruning::Selectivity, time_manager::TimeManager};
use crate::{
    Report, StopReason,
    board::Board,
    endgame::{Cache, Solver},
    eval::{Estimates, Evaluator, Glance, tuning::Tuning},
    limits::Instability,
    rules::{AnyRules, Rules},
    table::TranspositionTable,
};

/// The search was stopped, or another thread made this part of it needless. Nothing is stored on
/// the way out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aborted;

/// Nodes between looks at the clock and the monitor: about a tenth of a millisecond.
const POLL_INTERVAL: u64 = 1024;
const FIRST_POLL: u64 = 8;

/// What one thread remembers for itself, from search to search.
pub(super) struct Caches {
    estimates: Estimates,
    endgames: Cache,
    /// What they hold is true under these rules.
    rules: AnyRules,
}

impl Caches {
    pub fn beside_table(bytes: usize) -> Self {
        Self {
            estimates: Estimates::beside_table(bytes),
            endgames: Cache::beside_table(bytes),
            rules: AnyRules::USUAL,
        }
    }

    /// Forgets whatever could change the course of a search.
    pub fn clear(&mut self) {
        self.endgames.clear();
    }

    /// Makes them ready for a search under `rules`.
    pub fn under(&mut self, rules: AnyRules) -> &mut Self {
        if mem::replace(&mut self.rules, rules) != rules {
            self.estimates.clear();
            self.endgames.clear();
        }
        self
    }
}

/// One thread's share of a search.
pub(crate) struct Searcher<'a, 'm, K> {
    pub(super) kernel: K,
    pub(super) evaluator: Evaluator<'a>,
    pub(super) estimates: &'a mut Estimates,
    pub(super) glance: Glance,
    pub(super) table: &'a TranspositionTable,
    /// It also has the rules, and counts this thread's nodes.
    pub(super) solver: Solver<'a, K>,
    pub(super) selectivity: Selectivity,
    /// The best line from the node last searched with an open window, by its empty squares.
    pub(super) lines: [Vec<Move>; 65],
    /// Kept only by a thread that searches alone, in slices.
    pub(super) journal: Option<Journal>,
    #[cfg(feature = "std")]
    pub(super) member: Option<PoolMember<'a>>,
    /// Only the calling thread has one.
    time_manager: Option<&'a mut TimeManager<'m>>,
    next_poll: u64,
    stopped: Option<StopReason>,
}

impl<'a, 'm, K: Kernel> Searcher<'a, 'm, K> {
    pub(super) fn new(
        kernel: K,
        evaluator: Evaluator<'a>,
        table: &'a TranspositionTable,
        Caches { estimates, endgames, rules }: &'a mut Caches,
        time_manager: Option<&'a mut TimeManager<'m>>,
    ) -> Self {
        Self {
            kernel,
            evaluator,
            estimates,
            glance: Glance::default(),
            table,
            solver: Solver { kernel, rules: *rules, cache: endgames, nodes: 0 },
            selectivity: Selectivity::NONE,
            lines: [const { Vec::new() }; 65],
            journal: None,
            #[cfg(feature = "std")]
            member: None,
            time_manager,
            next_poll: FIRST_POLL,
            stopped: None,
        }
    }

    /// Carries on a search that has visited this many `nodes`.
    pub fn resume(&mut self, nodes: u64, journal: Option<Journal>) {
        self.solver.nodes = nodes;
        #[cfg(feature = "std")]
        if self.member.is_some() {
            return;
        }
        if let Some(mut journal) = journal {
            journal.rewind(nodes);
            (self.journal, self.next_poll) = (Some(journal), 0);
        } else if self.time_manager.as_ref().is_some_and(|time_manager| time_manager.may_pause()) {
            self.journal = Some(Journal::default());
        }
    }

    /// What is needed to resume a search that has paused.
    pub fn take_journal(&mut self) -> Option<Journal> {
        self.journal.take()
    }

    /// The caller has kept all that was found so far, so a replay can start from here.
    pub fn checkpoint(&mut self) {
        self.journal.iter_mut().for_each(Journal::clear);
    }

    /// Whether the search has paused, and the next slice will replay it from the last checkpoint.
    pub fn will_replay(&self) -> bool {
        self.journal.is_some() && self.stop_reason() == StopReason::Running
    }

    pub(super) fn is_replaying(&self) -> bool {
        self.journal.as_ref().is_some_and(Journal::is_replaying)
    }

    #[inline(always)]
    pub(super) fn rules(&self) -> AnyRules {
        self.solver.rules
    }

    #[inline(always)]
    pub(super) fn moves(&self, board: Board) -> u64 {
        self.rules().moves(self.kernel, board)
    }

    pub fn tuning(&self) -> &'a Tuning {
        self.evaluator.tuning()
    }

    pub fn set_selectivity(&mut self, selectivity: Selectivity) {
        self.selectivity = selectivity;
    }

    pub fn child(&self, node: &Node, square: Square) -> Node {
        node.play(square, node.board.flips(self.kernel, square))
    }

    /// Counts a node, and gives up on it if the search no longer wants it.
    #[inline(always)]
    pub(super) fn visit(&mut self) -> Result<(), Aborted> {
        self.solver.nodes += 1;
        if self.solver.nodes >= self.next_poll {
            self.poll(false)?;
        }
        #[cfg(feature = "std")]
        if self.member.as_ref().is_some_and(PoolMember::is_needless) {
            return Err(Aborted);
        }
        Ok(())
    }

    /// Checks whether to stop. Between iterations the soft time limit applies, and within one the
    /// hard limit.
    #[cold]
    pub fn poll(&mut self, between_iterations: bool) -> Result<(), Aborted> {
        let nodes = self.total_nodes();
        if self.is_replaying() {
            // Every node of a replay comes here, and none is counted twice. The poll that paused
            // the search is not repeated, so every slice makes headway.
            let Some(nodes) = self.journal.as_mut().and_then(Journal::catch_up) else {
                return Ok(());
            };
            self.solver.nodes = nodes;
        } else if let (None, Some(time_manager)) = (self.stopped, &mut self.time_manager) {
            self.stopped = time_manager.verdict(nodes, between_iterations);
        }
        if self.stopped.is_some() {
            return Err(Aborted);
        }
        // The first nodes are slow, as the system is still mapping the table's pages.
        self.next_poll =
            self.solver.nodes + (self.solver.nodes / 4 + FIRST_POLL).min(POLL_INTERVAL);
        Ok(())
    }

    pub fn uninterrupted<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let time_manager = self.time_manager.take();
        let result = work(self);
        self.time_manager = time_manager;
        result
    }

    pub fn stop_reason(&self) -> StopReason {
        self.stopped.unwrap_or(StopReason::Running)
    }

    /// The nodes of all threads, earlier slices included.
    pub fn total_nodes(&mut self) -> u64 {
        #[cfg(feature = "std")]
        if let Some(member) = &mut self.member {
            return member.share_nodes(self.solver.nodes);
        }
        self.solver.nodes
    }

    pub fn set_instability(&mut self, instability: Instability) {
        if let Some(time_manager) = &mut self.time_manager {
            time_manager.set_instability(instability);
        }
    }

    pub fn announce(&mut self, report: &Report) {
        if let Some(time_manager) = &mut self.time_manager {
            time_manager.announce(report);
        }
    }
}
