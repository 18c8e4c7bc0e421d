//! What an engine owns, and how it becomes a team of workers for one search.

use alloc::vec::Vec;

use reversi_core::kernel::{self, Kernel, Portable, Task};

use super::{watch::Watch, worker::Worker};
use crate::{Options, endgame::Cache, eval::network::Network, table::Table};

/// What the calling thread does with its worker.
pub(crate) trait Job {
    fn run<K: Kernel>(&mut self, worker: &mut Worker<K>);
}

pub(crate) struct Resources {
    pub options: Options,
    table: Option<Table>,
    /// One for each thread.
    caches: Vec<Cache>,
}

impl Resources {
    pub fn new(options: Options) -> Self {
        Self { options, table: None, caches: Vec::new() }
    }

    pub fn start_new_search(&mut self) {
        if let Some(table) = &mut self.table {
            table.start_new_search();
        }
    }

    pub fn clear(&mut self) {
        if let Some(table) = &mut self.table {
            table.clear();
        }
        self.caches.clear();
    }

    /// Runs `job` on all threads with the engine's table, or on one thread with `own_table`.
    pub fn run(&mut self, job: &mut impl Job, own_table: Option<&Table>, watch: &mut Watch) {
        let (table, threads) = match own_table {
            Some(table) => (table, 1),
            None => {
                let table = self.table.get_or_insert_with(|| Table::new(self.options.table_bytes));
                (&*table, if cfg!(feature = "std") { self.options.threads } else { 1 })
            }
        };
        if self.caches.len() < threads {
            self.caches.resize_with(threads, || Cache::beside_table(self.options.table_bytes));
        }
        let network = self.options.weights.network();
        let launch = Launch { job, network, table, caches: &mut self.caches[..threads], watch };
        if self.options.portable { launch.run(Portable) } else { kernel::run(launch) }
    }
}

struct Launch<'a, 'm, J> {
    job: &'a mut J,
    network: &'a Network,
    table: &'a Table,
    caches: &'a mut [Cache],
    watch: &'a mut Watch<'m>,
}

impl<J: Job> Task for Launch<'_, '_, J> {
    type Output = ();

    fn run<K: Kernel>(self, kernel: K) {
        let Self { job, network, table, caches, watch } = self;
        let [cache, helpers @ ..] = caches else { return };
        #[cfg(feature = "std")]
        let crew = super::crew::Crew::new(helpers.len() + 1);
        let mut leader = Worker::new(kernel, network, table, cache, Some(watch));
        #[cfg(feature = "std")]
        if !helpers.is_empty() {
            return std::thread::scope(|scope| {
                let _dismissal = crew.dismissal();
                for (seat, cache) in (1..).zip(helpers) {
                    let membership = crew.membership(seat);
                    // A thread that the system refuses is only a helper fewer.
                    let _ = std::thread::Builder::new().stack_size(4 << 20).spawn_scoped(
                        scope,
                        move || {
                            let mut helper = Worker::new(kernel, network, table, cache, None);
                            helper.crew = Some(membership);
                            helper.serve();
                        },
                    );
                }
                leader.crew = Some(crew.membership(0));
                job.run(&mut leader);
            });
        }
        let _ = helpers;
        job.run(&mut leader);
    }
}
