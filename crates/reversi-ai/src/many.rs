//! Many positions at once, with an engine for each thread.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::{panic, thread};

use reversi_core::Position;

use crate::{Engine, Options, Report, Score, Search};

/// The most positions that an engine takes at a time. Clearing its table costs little beside them.
const LONGEST_RUN: usize = 256;

/// Runs each of the `searches` on one of the [threads](Options::threads) of `options`, and returns
/// the reports in order. They do not depend on the number of threads. Returns `None` if `stop` is set.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use reversi_ai::{Limits, Options, Search, search_all};
/// use reversi_core::Game;
///
/// let game: Game = "f5d6c3d3c4".parse()?;
/// let searches = Vec::from_iter(game.placements().map(|it| Search::new(it.after()).limits(Limits::new().depth(4))));
/// let reports = search_all(&searches, Options::new().threads(2).table_megabytes(1), &AtomicBool::new(false));
/// assert_eq!(reports.unwrap().len(), 5);
/// # Ok::<(), reversi_core::TranscriptError>(())
/// ```
pub fn search_all(searches: &[Search], options: Options, stop: &AtomicBool) -> Option<Vec<Report>> {
    let reports = in_runs(searches, options, |engine, run| {
        let run = run.iter().take_while(|_| !stop.load(Relaxed));
        let reports = run.map(|&search| engine.run(search, &mut { stop })).collect();
        engine.clear();
        reports
    });
    (!stop.load(Relaxed)).then_some(reports)
}

/// The [static evaluation](Engine::evaluate) of each position, on the threads of `options`.
pub fn evaluate_all(positions: &[Position], options: Options) -> Vec<Score> {
    in_runs(positions, options, |engine, run| run.iter().map(|&it| engine.evaluate(it)).collect())
}

fn in_runs<T: Sync, R: Send>(
    items: &[T],
    options: Options,
    work: impl Fn(&mut Engine, &[T]) -> Vec<R> + Sync,
) -> Vec<R> {
    let runs = Vec::from_iter(items.chunks((items.len() / LONGEST_RUN).clamp(1, LONGEST_RUN)));
    let next = AtomicUsize::new(0);
    let take_runs = || {
        let mut engine = Engine::with_options(options.clone().threads(1));
        let indices = core::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        Vec::from_iter(
            indices.map_while(|index| Some((index, work(&mut engine, runs.get(index)?)))),
        )
    };
    let mut done = thread::scope(|scope| {
        // A thread that cannot be started leaves its share to the others.
        let helpers = (1..options.threads.min(runs.len()))
            .flat_map(|_| thread::Builder::new().spawn_scoped(scope, take_runs));
        let (helpers, own) = (Vec::from_iter(helpers), take_runs());
        let theirs = helpers
            .into_iter()
            .flat_map(|it| it.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        Vec::from_iter(theirs.chain(own))
    });
    done.sort_unstable_by_key(|&(index, _)| index);
    done.into_iter().flat_map(|(_, results)| results).collect()
}
