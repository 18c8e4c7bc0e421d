//! `reversi solve`: exact scores, checked against those that the input states.

mod printer;
mod solution;
mod stated_scores;
mod watcher;

use std::{num::NonZero, thread, time::Instant};

use reversi_ai::{Engine, Options, Search};

use self::{
    printer::Printer,
    solution::{Row, Solution},
    watcher::Watcher,
};
use crate::{input::Input, json};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Prove only whether each position is won, drawn or lost; scores are then +1, 0 or -1
    #[arg(long)]
    wld: bool,
    /// Solve every legal move, not only the best
    #[arg(long)]
    all_moves: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// The size of the transposition table, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 128)]
    table: usize,
    /// Use only portable code, even if the processor has faster instructions such as AVX2
    #[arg(long)]
    portable: bool,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let threads =
        args.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
    let options = Options::new().threads(threads).table_megabytes(args.table);
    let mut engine = Engine::with_options(options.portable(args.portable));
    let mut watcher = Watcher::new()?;
    let mut printer = Printer::new(args.wld);

    let outcome = args.input.for_each(|number, record| {
        let position = record.position();
        let search = Search::new(position);
        let search = if args.wld { search.outcome_only() } else { search };
        let search = if args.all_moves { search.all_moves() } else { search };
        let started = Instant::now();
        let report = watcher.watch(number, position, |monitor| engine.run(search, monitor));
        let solution = Solution { number, position, report, time: started.elapsed() };
        if args.json {
            json::print(&Row::new(&solution, args.all_moves))?;
        } else {
            printer.add(&solution)?;
        }
        watcher.fail_if_interrupted()?;
        stated_scores::check(&record, &solution.report, args.wld)
    });
    printer.finish()?;
    outcome
}
