use reversi_core::{Move, Square, kernel::Kernel};

#[cfg(feature = "std")]
use super::crew::Membership;
use super::{node::Node, selectivity::Selectivity, watch::Watch};
use crate::{
    Report, StopReason,
    endgame::{Cache, Solver},
    eval::{Estimates, Evaluator},
    limits::Instability,
    table::Table,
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
}

impl Caches {
    pub fn beside_table(bytes: usize) -> Self {
        Self { estimates: Estimates::beside_table(bytes), endgames: Cache::beside_table(bytes) }
    }

    /// Forgets whatever could change the course of a search.
    pub fn clear(&mut self) {
        self.endgames.clear();
    }
}

/// One thread's share of a search.
pub(crate) struct Worker<'a, 'm, K> {
    pub(super) kernel: K,
    pub(super) evaluator: Evaluator<'a>,
    pub(super) estimates: &'a mut Estimates,
    pub(super) table: &'a Table,
    /// It also counts this thread's nodes.
    pub(super) solver: Solver<'a, K>,
    pub(super) selectivity: Selectivity,
    /// The best line from the node last searched with an open window, by its empty squares.
    pub(super) lines: [alloc::vec::Vec<Move>; 65],
    /// The move that last refuted a position one ply from the horizon, by its empty squares.
    pub(super) killers: [u64; 65],
    #[cfg(feature = "std")]
    pub(super) crew: Option<Membership<'a>>,
    /// Only the calling thread has one.
    watch: Option<&'a mut Watch<'m>>,
    next_poll: u64,
    stopped: Option<StopReason>,
}

impl<'a, 'm, K: Kernel> Worker<'a, 'm, K> {
    pub(super) fn new(
        kernel: K,
        evaluator: Evaluator<'a>,
        table: &'a Table,
        Caches { estimates, endgames }: &'a mut Caches,
        watch: Option<&'a mut Watch<'m>>,
    ) -> Self {
        Self {
            kernel,
            evaluator,
            estimates,
            table,
            solver: Solver { kernel, cache: endgames, nodes: 0 },
            selectivity: Selectivity::NONE,
            lines: [const { alloc::vec::Vec::new() }; 65],
            killers: [0; 65],
            #[cfg(feature = "std")]
            crew: None,
            watch,
            next_poll: FIRST_POLL,
            stopped: None,
        }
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
        if self.crew.as_ref().is_some_and(Membership::is_needless) {
            return Err(Aborted);
        }
        Ok(())
    }

    /// Asks the watch whether to stop. It is stricter about starting an iteration than ending one.
    #[cold]
    pub fn poll(&mut self, between_iterations: bool) -> Result<(), Aborted> {
        let nodes = self.nodes_of_all_threads();
        if let (None, Some(watch)) = (self.stopped, &mut self.watch) {
            self.stopped = watch.verdict(nodes, between_iterations);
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
        let watch = self.watch.take();
        let result = work(self);
        self.watch = watch;
        result
    }

    pub fn stop_reason(&self) -> StopReason {
        self.stopped.unwrap_or(StopReason::Running)
    }

    /// The nodes of the whole search, earlier slices included.
    pub fn total_nodes(&mut self) -> u64 {
        let nodes = self.nodes_of_all_threads();
        self.watch.as_mut().map_or(nodes, |watch| watch.count(nodes))
    }

    pub(super) fn nodes_of_all_threads(&mut self) -> u64 {
        #[cfg(feature = "std")]
        if let Some(crew) = &mut self.crew {
            return crew.pool_nodes(self.solver.nodes);
        }
        self.solver.nodes
    }

    pub fn set_instability(&mut self, instability: Instability) {
        if let Some(watch) = &mut self.watch {
            watch.set_instability(instability);
        }
    }

    pub fn announce(&mut self, report: &Report) {
        if let Some(watch) = &mut self.watch {
            watch.announce(report);
        }
    }
}
