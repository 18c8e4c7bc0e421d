//! Measures how many mistakes the coach explains, whether its reasons are true, and whether they
//! tell the worse move from the better.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, ensure};
use clap::Parser;
use cpu_time::ThreadTime;
use reversi_ai::{
    Engine,
    coach::{Explanation, Review, ReviewOptions, ReviewedMove, explain, explain_better},
};
use reversi_core::{Color, Game, Grade};
use reversi_persist::RecordReader;

#[path = "../../../crates/reversi-ai/tests/engine/coach/checker.rs"]
mod checker;

/// The kinds of reason that only count moves.
const COUNTS: [&str; 3] = ["fewer_moves", "few_safe_moves", "more_replies"];

/// Measure the reasons given for the mistakes and blunders in a file of games.
#[derive(Parser)]
struct Args {
    /// Games, in any format
    file: PathBuf,
    /// Review this many games
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// Take every Nth game, starting with the first
    #[arg(long, value_name = "N", default_value = "1")]
    every: std::num::NonZeroUsize,
    /// Save the reviews in this folder, and reuse those that are already there
    #[arg(long, value_name = "FOLDER")]
    cache: Option<PathBuf>,
    /// Print the comment on each mistake
    #[arg(long)]
    comments: bool,
}

#[derive(Default)]
struct Tally {
    mistakes: usize,
    explained: usize,
    led_by_a_count: usize,
    /// How many have a reason for the better move.
    with_merit: usize,
    explained_when_swapped: usize,
    /// Of each side's worst error in a game: how many there are, and how many have a reason.
    worst: [usize; 2],
    /// For each kind, how often it is given, and how often with the two moves swapped.
    kinds: BTreeMap<&'static str, [usize; 2]>,
    checked: usize,
    reviewing: Duration,
    explaining: Duration,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let records = RecordReader::open(&args.file)
        .with_context(|| format!("cannot open {}", args.file.display()))?;
    let (mut engine, mut tally, mut games) = (Engine::new(), Tally::default(), 0);
    for (number, record) in (1..).zip(records).step_by(args.every.get()).take(args.games) {
        let (review, time) = cached_review(&mut engine, record?.game(), args.cache.as_deref())?;
        tally.reviewing += time;
        for color in Color::ALL {
            if let Some(worst) = review.worst_moves(color).first().map(|&it| &review.moves()[it]) {
                tally.worst[0] += 1;
                tally.worst[1] += usize::from(!worst.explanations().is_empty());
            }
        }
        for (at, reviewed) in (1..).zip(review.moves()).filter(|(_, it)| it.grade().is_error()) {
            tally.add(reviewed).with_context(|| format!("game {number}, move {at}"))?;
            if args.comments && reviewed.grade() >= Grade::Mistake {
                println!("game {number}, move {at}, {}: {reviewed}", reviewed.position());
            }
        }
        games += 1;
    }
    ensure!(tally.mistakes > 0, "the file holds no mistakes");
    println!("{games} games");
    tally.print();
    Ok(())
}

/// The review, and the processor time that it took when it was made.
fn cached_review(
    engine: &mut Engine,
    game: &Game,
    cache: Option<&Path>,
) -> anyhow::Result<(Review, Duration)> {
    let path = cache.map(|folder| folder.join(format!("{game}.json")));
    if let Some(text) = path.as_ref().and_then(|path| fs::read(path).ok()) {
        return Ok(serde_json::from_slice(&text)?);
    }
    let start = ThreadTime::now();
    let timed = (Review::new(engine, game, ReviewOptions::new(), &mut ())?, start.elapsed());
    if let Some(path) = path {
        fs::write(&path, serde_json::to_vec(&timed)?)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(timed)
}

impl Tally {
    fn add(&mut self, error: &ReviewedMove) -> anyhow::Result<()> {
        let (position, played, best) = (error.position(), error.line(), error.best_line());
        let all_reasons = |played, best| {
            let mut found = explain(position, played, best);
            found.extend(explain_better(position, played, best));
            found
        };
        let start = ThreadTime::now();
        let given = all_reasons(played, best);
        self.explaining += start.elapsed();
        let swapped = all_reasons(best, played);

        for (found, played, best) in [(&given, played, best), (&swapped, best, played)] {
            for explanation in found {
                let is_true = checker::confirms(position, played, best, explanation);
                ensure!(is_true, "it is not true that {} {explanation}", played[0]);
                self.checked += 1;
            }
        }
        if error.grade() >= Grade::Mistake {
            self.with_merit += usize::from(explain_better(position, played, best).is_some());
            self.count([&given, &swapped]);
        }
        Ok(())
    }

    fn count(&mut self, found: [&[Explanation]; 2]) {
        self.mistakes += 1;
        self.explained += usize::from(!found[0].is_empty());
        self.led_by_a_count +=
            usize::from(found[0].first().is_some_and(|it| COUNTS.contains(&it.reason().name())));
        self.explained_when_swapped += usize::from(!found[1].is_empty());
        for (way, explanations) in found.into_iter().enumerate() {
            for explanation in explanations {
                self.kinds.entry(explanation.reason().name()).or_default()[way] += 1;
            }
        }
    }

    fn print(&self) {
        let percent = |part: usize, whole: usize| 100.0 * part as f64 / whole as f64;
        let (all, [worst, explained]) = (self.mistakes, self.worst);
        println!("{all} mistakes and blunders: {:.1}% have a reason", percent(self.explained, all));
        println!(
            "{:.1}% of those lead with a count of moves",
            percent(self.led_by_a_count, self.explained)
        );
        println!("{:.1}% of all say why the better move is better", percent(self.with_merit, all));
        println!("{worst} worst moves: {:.1}% have a reason", percent(explained, worst));
        println!("swapped: {:.1}% have a reason", percent(self.explained_when_swapped, all));
        println!("{} facts checked, of inaccuracies and swapped moves too: all true", self.checked);
        let ratio = self.reviewing.div_duration_f64(self.reviewing.saturating_sub(self.explaining));
        println!(
            "reviews {:.1?}, of which reasons {:.1?}: {ratio:.4} times as long as without",
            self.reviewing, self.explaining
        );
        println!("\n{:<22} {:>13} {:>13}  ratio", "kind", "given", "swapped");
        for (kind, &[given, swapped]) in &self.kinds {
            let [rate, swapped_rate] = [given, swapped].map(|count| percent(count, all));
            let ratio = swapped as f64 / given as f64;
            println!(
                "{kind:<22} {given:>6} {rate:>5.1}% {swapped:>6} {swapped_rate:>5.1}%  {ratio:>5.2}"
            );
        }
    }
}
