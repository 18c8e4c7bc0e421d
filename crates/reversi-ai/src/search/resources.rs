//! What an engine owns, and how it becomes a team of workers for one search.

use alloc::vec::Vec;

use reversi_core::{
    Position,
    kernel::{self, Kernel, Portable, Task},
};

use super::{
    watch::{Slice, Watch},
    worker::{Caches, Worker},
};
use crate::{Options, board::Board, deepening::Image, eval::Evaluator, table::Table};

/// What the calling thread does with its worker.
pub(crate) trait Job {
    fn run<K: Kernel>(&mut self, worker: &mut Worker<K>);
}

pub(crate) struct Resources {
    pub options: Options,
    table: Option<Table>,
    /// One for each thread.
    caches: Vec<Caches>,
    /// The image that the table's last search began from.
    last_root: Board,
}

impl Resources {
    pub fn new(options: Options) -> Self {
        Self { options, table: None, caches: Vec::new(), last_root: Board::default() }
    }

    /// Returns the image of `position` to search.
    pub fn start_new_search(&mut self, position: Position) -> Image {
        if let Some(table) = &mut self.table {
            table.start_new_search();
        }
        let image = Image::nearest(position, self.last_root);
        self.last_root = image.position.into();
        image
    }

    pub fn clear(&mut self) {
        if let Some(table) = &mut self.table {
            table.clear();
        }
        self.caches.iter_mut().for_each(Caches::clear);
        self.last_root = Board::default();
    }

    /// How many threads can share a search of the engine's table.
    pub fn threads_for(&self, slice: Slice) -> usize {
        // Several threads keep no journal, so only the table leads them back to where they paused.
        let would_get_lost = slice != Slice::Whole && self.options.table_bytes == 0;
        if cfg!(feature = "std") && !would_get_lost { self.options.threads } else { 1 }
    }

    /// Runs `job` with `own_table`, or else with the engine's.
    pub fn run(
        &mut self,
        job: &mut impl Job,
        own_table: Option<&Table>,
        threads: usize,
        watch: &mut Watch,
    ) {
        let table = own_table.unwrap_or_else(|| {
            self.table.get_or_insert_with(|| Table::new(self.options.table_bytes))
        });
        if self.caches.len() < threads {
            self.caches.resize_with(threads, || Caches::beside_table(self.options.table_bytes));
        }
        let evaluator = self.options.weights.evaluator();
        let launch = Launch { job, evaluator, table, caches: &mut self.caches[..threads], watch };
        if self.options.portable { launch.run(Portable) } else { kernel::run(launch) }
    }
}

struct Launch<'a, 'm, J> {
    job: &'a mut J,
    evaluator: Evaluator<'a>,
    table: &'a Table,
    caches: &'a mut [Caches],
    watch: &'a mut Watch<'m>,
}

impl<J: Job> Task for Launch<'_, '_, J> {
    type Output = ();

    fn run<K: Kernel>(self, kernel: K) {
        let Self { job, evaluator, table, caches, watch } = self;
        let [cache, helpers @ ..] = caches else { return };
        #[cfg(feature = "std")]
        let crew = super::crew::Crew::new(helpers.len() + 1);
        let mut leader = Worker::new(kernel, evaluator, table, cache, Some(watch));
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
                            let mut helper = Worker::new(kernel, evaluator, table, cache, None);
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
