//! What an engine owns, and how it becomes the searchers for one search.

use alloc::sync::Arc;

use reversi_core::{
    Position,
    kernel::{self, Kernel, Portable, Routine},
};

#[cfg(feature = "std")]
use super::helpers::{Helpers, Team};
use super::{
    searcher::{Caches, Searcher},
    time_manager::TimeManager,
};
use crate::{Options, board::Board, deepening::Image, rules::AnyRules, table::TranspositionTable};

/// What the calling thread does with its searcher.
pub(crate) trait Driver {
    fn rules(&self) -> AnyRules;

    fn run<K: Kernel>(&mut self, searcher: &mut Searcher<K>);
}

pub(crate) struct Resources {
    pub options: Options,
    table: Option<Arc<TranspositionTable>>,
    /// The table's key is the discs alone, so it holds the positions of one variant at a time.
    table_rules: AnyRules,
    /// Those of the calling thread.
    caches: Option<Caches>,
    #[cfg(feature = "std")]
    helpers: Helpers,
    /// The image that the table's last search began from.
    last_root: Board,
}

impl Resources {
    pub fn new(options: Options) -> Self {
        Self {
            #[cfg(feature = "std")]
            helpers: Helpers::default(),
            options,
            table: None,
            table_rules: AnyRules::USUAL,
            caches: None,
            last_root: Board::default(),
        }
    }

    /// Returns the image of `position` to search.
    pub fn start_new_search(&mut self, position: Position) -> Image {
        if let Some(table) = &self.table {
            table.start_new_search();
        }
        let image = Image::nearest(position, self.last_root);
        self.last_root = image.position.into();
        image
    }

    pub fn clear(&mut self) {
        #[cfg(feature = "std")]
        self.helpers.dismiss();
        match self.table.as_mut().and_then(Arc::get_mut) {
            Some(table) => table.clear(),
            // In a forked process, helpers that no longer exist may never let go of it.
            None => self.table = None,
        }
        self.caches.iter_mut().for_each(Caches::clear);
        self.last_root = Board::default();
    }

    /// Runs `driver` with `own_table` on one thread, or else with the engine's table.
    pub fn run(
        &mut self,
        driver: &mut impl Driver,
        own_table: Option<&TranspositionTable>,
        time_manager: &mut TimeManager,
    ) {
        let portable = self.options.portable;
        let launch = Launch { resources: self, driver, own_table, time_manager };
        if portable { launch.run(Portable) } else { kernel::run(launch) }
    }
}

struct Launch<'a, 'm, D> {
    resources: &'a mut Resources,
    driver: &'a mut D,
    own_table: Option<&'a TranspositionTable>,
    time_manager: &'a mut TimeManager<'m>,
}

impl<D: Driver> Routine for Launch<'_, '_, D> {
    type Output = ();

    fn run<K: Kernel>(self, kernel: K) {
        let Self { resources, driver, own_table, time_manager } = self;
        let Resources { options, table, table_rules, caches, .. } = resources;
        let rules = driver.rules();
        let caches = caches.get_or_insert_with(|| Caches::beside_table(options.table_bytes));
        #[cfg(feature = "std")]
        let mut team = None;
        let table = match own_table {
            Some(table) => table,
            None => {
                table.take_if(|_| *table_rules != rules);
                *table_rules = rules;
                let table: &Arc<_> = table
                    .get_or_insert_with(|| TranspositionTable::new(options.table_bytes).into());
                #[cfg(feature = "std")]
                {
                    team = resources.helpers.enlist((kernel, rules), options, table, time_manager);
                }
                table
            }
        };
        let evaluator = options.weights.evaluator();
        let mut searcher =
            Searcher::new(kernel, evaluator, table, caches.under(rules), Some(time_manager));
        #[cfg(feature = "std")]
        {
            searcher.member = team.as_ref().map(Team::leader);
        }
        driver.run(&mut searcher);
    }
}
