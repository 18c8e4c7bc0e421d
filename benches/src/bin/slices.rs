//! Measures the extra cost of running each kind of job in slices rather than in one call.

use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use reversi_ai::{
    Engine, Limits, Monitor, Options, Report, Search, Thinking,
    coach::{ReviewOptions, Reviewer},
};
use reversi_benches::{engine_games, positions_in};
use reversi_core::{Game, Level, Position};

#[derive(Clone, Copy)]
enum Slice {
    Whole,
    Time(Duration),
    /// The engine polls its monitor about once in a thousand nodes.
    Polls(u32),
}

/// Ends each slice, and counts the nodes of all the searches that it sees.
struct Slicer {
    slice: Slice,
    began: Instant,
    polls: u32,
    nodes: u64,
    nodes_of_last_report: u64,
}

impl Slicer {
    fn new(slice: Slice) -> Self {
        Self { slice, began: Instant::now(), polls: 0, nodes: 0, nodes_of_last_report: 0 }
    }

    fn drive(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        while !is_done(self) {
            (self.began, self.polls) = (Instant::now(), 0);
        }
    }
}

impl Monitor for Slicer {
    fn should_stop(&mut self) -> bool {
        self.polls += 1;
        match self.slice {
            Slice::Whole => false,
            Slice::Time(time) => self.began.elapsed() >= time,
            Slice::Polls(polls) => self.polls >= polls,
        }
    }

    fn progress(&mut self, report: &Report) {
        let earlier = if report.depth() == 1 { 0 } else { self.nodes_of_last_report };
        self.nodes += report.nodes() - earlier;
        self.nodes_of_last_report = report.nodes();
    }
}

fn main() {
    let games = engine_games(6);
    let searches = |empties, search: fn(Position) -> Search| {
        let positions = positions_in(&games).into_iter();
        Vec::from_iter(positions.filter(|it| it.empties().len() == empties).map(search))
    };
    let jobs = [
        ("search", searches(36, |it| Search::new(it).limits(Limits::new().depth(16)))),
        ("analysis", searches(36, |it| Search::hint(it).limits(Limits::new().depth(12)))),
        ("solve", searches(20, Search::new)),
        ("Expert's move", searches(14, |it| Search::at_strength(it, Level::Expert, 1))),
    ];
    println!("{:<16}{:>24}{:>24}", "", "16 ms: nodes, time", "3 polls: nodes, time");
    for (megabytes, threads) in [(32, 1), (0, 1), (32, 2)] {
        println!("table: {megabytes} MB, threads: {threads}");
        let options = Options::new().table_megabytes(megabytes).threads(threads);
        for (name, searches) in &jobs {
            print!("{name:<16}");
            compare(&options, |engine, slicer| think(searches, engine, slicer));
        }
        print!("{:<16}", "review");
        compare(&options, |engine, slicer| review(&games[0], engine, slicer));
    }
}

fn think(searches: &[Search], engine: &mut Engine, slicer: &mut Slicer) {
    for &search in searches {
        if let Slice::Whole = slicer.slice {
            engine.run(search, slicer);
        } else {
            let mut thinking = Thinking::new(search);
            slicer.drive(|slicer| engine.think_until(&mut thinking, slicer).is_some());
        }
    }
}

fn review(game: &Game, engine: &mut Engine, slicer: &mut Slicer) {
    let mut reviewer = Reviewer::new(game, ReviewOptions::at_depth(8));
    slicer.drive(|slicer| matches!(reviewer.step(engine, slicer), Ok(Some(_))));
}

/// Prints the nodes and the processor time of the sliced job, as multiples of the unbroken job's.
fn compare(options: &Options, job: impl Fn(&mut Engine, &mut Slicer)) {
    const ROUNDS: usize = 3;
    let slices = [Slice::Whole, Slice::Time(Duration::from_millis(16)), Slice::Polls(3)];
    let mut costs = [(0.0, f64::MAX); 3];
    for (index, &slice) in slices.iter().enumerate().cycle().take(ROUNDS * slices.len()) {
        let (mut engine, mut slicer) = (Engine::with_options(options.clone()), Slicer::new(slice));
        let started = ProcessTime::now();
        job(&mut engine, &mut slicer);
        costs[index] = (slicer.nodes as f64, started.elapsed().as_secs_f64().min(costs[index].1));
    }
    let [whole, sliced @ ..] = costs;
    for (nodes, seconds) in sliced {
        print!("{:>18.2}{:>6.2}", nodes / whole.0, seconds / whole.1);
    }
    println!();
}
