//! What an engine owns, and how it becomes the searchers for one search.

use alloc::vec::Vec;

use reversi_core::{
    Position,
    kernel::{self, Kernel, Portable, Routine},
};

use super::{
    searcher::{Caches, Searcher},
    time_manager::{Slice, TimeManager},
};
use crate::{Options, board::Board, deepening::Image, eval::Evaluator, table::TranspositionTable};

/// What the calling thread does with its searcher.
pub(crate) trait Driver {
    fn run<K: Kernel>(&mut self, searcher: &mut Searcher<K>);
}

pub(crate) struct Resources {
    pub options: Options,
    table: Option<TranspositionTable>,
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

    /// Runs `driver` with `own_table`, or else with the engine's.
    pub fn run(
        &mut self,
        driver: &mut impl Driver,
        own_table: Option<&TranspositionTable>,
        threads: usize,
        time_manager: &mut TimeManager,
    ) {
        let table = own_table.unwrap_or_else(|| {
            self.table.get_or_insert_with(|| TranspositionTable::new(self.options.table_bytes))
        });
        if self.caches.len() < threads {
            self.caches.resize_with(threads, || Caches::beside_table(self.options.table_bytes));
        }
        let evaluator = self.options.weights.evaluator();
        let launch =
            Launch { driver, evaluator, table, caches: &mut self.caches[..threads], time_manager };
        if self.options.portable { launch.run(Portable) } else { kernel::run(launch) }
    }
}

struct Launch<'a, 'm, D> {
    driver: &'a mut D,
    evaluator: Evaluator<'a>,
    table: &'a TranspositionTable,
    caches: &'a mut [Caches],
    time_manager: &'a mut TimeManager<'m>,
}

impl<D: Driver> Routine for Launch<'_, '_, D> {
    type Output = ();

    fn run<K: Kernel>(self, kernel: K) {
        let Self { driver, evaluator, table, caches, time_manager } = self;
        let [cache, helpers @ ..] = caches else { return };
        #[cfg(feature = "std")]
        let pool = super::thread_pool::ThreadPool::new(helpers.len() + 1);
        let mut leader = Searcher::new(kernel, evaluator, table, cache, Some(time_manager));
        #[cfg(feature = "std")]
        if !helpers.is_empty() {
            return std::thread::scope(|scope| {
                let _dismissal = pool.dismissal();
                for (thread, cache) in (1..).zip(helpers) {
                    let member = pool.member(thread);
                    // A thread that the system refuses is only a helper fewer.
                    let _ = std::thread::Builder::new().stack_size(4 << 20).spawn_scoped(
                        scope,
                        move || {
                            let mut helper = Searcher::new(kernel, evaluator, table, cache, None);
                            helper.member = Some(member);
                            helper.serve();
                        },
                    );
                }
                leader.member = Some(pool.member(0));
                driver.run(&mut leader);
            });
        }
        let _ = helpers;
        driver.run(&mut leader);
    }
}
