//! The threads that help the calling one. They sleep between searches, and end with their engine.

use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::{mem, panic::AssertUnwindSafe};
use std::{
    process,
    sync::mpsc::{Sender, channel},
    thread::{self, JoinHandle},
};

use reversi_core::kernel::Kernel;

use super::{
    searcher::{Caches, Searcher},
    thread_pool::{PoolMember, ThreadPool},
    time_manager::TimeManager,
};
use crate::{Options, rules::AnyRules, table::TranspositionTable};

type Job = Box<dyn FnOnce(&mut Caches) + Send>;

const STACK_BYTES: usize = 4 << 20;

#[derive(Default)]
pub(super) struct Helpers {
    started: Vec<Helper>,
    /// The number of cores. It is looked up on first need, as that takes several system calls.
    cores: Option<usize>,
}

impl Helpers {
    /// Sets the helpers to work on one search, or returns `None` if it should run on one thread.
    pub fn enlist(
        &mut self,
        (kernel, rules): (impl Kernel, AnyRules),
        options: &Options,
        table: &Arc<TranspositionTable>,
        time_manager: &mut TimeManager,
    ) -> Option<Team> {
        let threads @ 2.. = self.threads_for(options, time_manager) else { return None };
        let team = Team(Arc::new(ThreadPool::new(threads)));
        self.forget_inherited();
        let missing = (threads - 1).saturating_sub(self.started.len());
        // If the system refuses to start a thread, the search goes ahead with fewer.
        self.started.extend((0..missing).map_while(|_| Helper::start(options.table_bytes)));

        for (thread, helper) in (1..threads).zip(&self.started) {
            let (weights, table, pool) =
                (options.weights.clone(), Arc::clone(table), Arc::clone(&team.0));
            let job = move |caches: &mut Caches| {
                let mut helper =
                    Searcher::new(kernel, weights.evaluator(), &table, caches.under(rules), None);
                helper.member = Some(pool.member(thread));
                helper.serve();
            };
            let _ = helper.inbox.send(Box::new(job));
        }
        time_manager.lengthen_slices();
        Some(team)
    }

    /// How many threads can share a search, the calling one included.
    fn threads_for(&mut self, options: &Options, time_manager: &TimeManager) -> usize {
        match options.threads {
            // Several threads keep no journal, so only a table leads them back to where they paused.
            _ if time_manager.may_pause() && options.table_bytes == 0 => 1,
            // Only the calling thread watches the clock, so it must not queue for a core.
            threads @ 2.. if time_manager.has_deadline() => {
                threads.min(*self.cores.get_or_insert_with(cores))
            }
            threads => threads,
        }
    }

    /// Ends the threads, which forget what they have cached.
    pub fn dismiss(&mut self) {
        self.forget_inherited();
        for Helper { inbox, thread, .. } in self.started.drain(..) {
            drop(inbox);
            let _ = thread.0.join();
        }
    }

    /// A forked process inherits the engine, but none of its threads. Even dropping their handles
    /// would be wrong, as the system may have given the same ones to new threads.
    fn forget_inherited(&mut self) {
        if self.started.first().is_some_and(|helper| helper.process != this_process()) {
            mem::forget(mem::take(&mut self.started));
        }
    }
}

impl Drop for Helpers {
    /// No thread may outlive its engine, as the program may go on to unload this library.
    fn drop(&mut self) {
        self.dismiss();
    }
}

/// The threads at work on one search. Dropping it releases the helpers, even if the caller's monitor
/// panics. It does not wait for them, so a helper that has no core cannot delay a finished search.
pub(super) struct Team(Arc<ThreadPool>);

impl Team {
    /// The calling thread's place in the pool.
    pub fn leader(&self) -> PoolMember<'_> {
        self.0.member(0)
    }
}

impl Drop for Team {
    fn drop(&mut self) {
        self.0.dismiss();
    }
}

struct Helper {
    inbox: Sender<Job>,
    thread: AssertUnwindSafe<JoinHandle<()>>,
    process: u32,
}

impl Helper {
    fn start(table_bytes: usize) -> Option<Self> {
        let (inbox, jobs) = channel::<Job>();
        let work = move || {
            let mut caches = Caches::beside_table(table_bytes);
            jobs.into_iter().for_each(|job| job(&mut caches));
        };
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(work).ok()?;
        Some(Self { inbox, thread: AssertUnwindSafe(thread), process: this_process() })
    }
}

/// Only Unix forks, and some other systems have no ids to give.
fn this_process() -> u32 {
    if cfg!(unix) { process::id() } else { 0 }
}

fn cores() -> usize {
    thread::available_parallelism().map_or(usize::MAX, usize::from)
}
