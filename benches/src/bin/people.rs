//! Measures how closely the rated opponents resemble tournament players.

use std::{ops::RangeInclusive, path::PathBuf, time::Duration};

use clap::Parser;
use cpu_time::ThreadTime;
use reversi_ai::{
    Engine, Limits, Options,
    coach::{Review, ReviewOptions},
};
use reversi_core::{Bitboard, Game, Grade, Placement, Rating, Square};
use reversi_persist::{Record, RecordReader};

/// The depth of the search that a rating is compared with, and of the reviews.
const DEPTH: u32 = 6;
const PREDICTED: RangeInclusive<usize> = 15..=56;
const PHASES: [RangeInclusive<usize>; 5] = [2..=10, 11..=20, 21..=36, 37..=48, 49..=60];
/// A corner is obvious if every other move loses this many discs.
const OBVIOUS: f32 = 6.0;

/// Compare the ratings with the players of some tournament games.
#[derive(Parser)]
struct Args {
    /// Games, in any format
    file: PathBuf,
    /// How many games, spread evenly through the file, to predict the moves of
    #[arg(long, default_value_t = 10_000)]
    predicted: usize,
    /// How many of the games to review; each rating also plays this many against itself
    #[arg(long, default_value_t = 200)]
    reviewed: usize,
    /// The ratings to review
    #[arg(long, value_delimiter = ',', default_value = "400,1000,1400,1800,2200,2800")]
    ratings: Vec<Rating>,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let records =
        RecordReader::open(&args.file)?.map(|record| record.map(|it: Record| it.game().clone()));
    let games = records.collect::<Result<Vec<_>, _>>()?;
    let spread =
        |count| games.iter().step_by((games.len() / usize::max(count, 1)).max(1)).take(count);
    let engine = &mut Engine::with_options(Options::new().table_megabytes(1));
    predict(engine, spread(args.predicted));

    print!("\n{:8}", "moves");
    PHASES.iter().for_each(|phase| print!("{:>7}", format!("{}-{}", phase.start(), phase.end())));
    println!("  a side  errs late  declines corner  parallel  longest move");
    println!("{:8}{}", "people", describe(engine, spread(args.reviewed))?);
    for rating in args.ratings {
        let mut longest = Duration::ZERO;
        let own =
            (0..args.reviewed as u64).map(|seed| self_play(engine, rating, seed, &mut longest));
        let own = own.collect::<anyhow::Result<Vec<_>>>()?;
        println!("{rating:<8}{}{longest:>14.1?}", describe(engine, own.iter())?);
    }
    Ok(())
}

fn predict<'a>(engine: &mut Engine, games: impl Iterator<Item = &'a Game>) {
    let (mut by_rating, mut by_search, mut log_loss) =
        (Mean::default(), Mean::default(), Mean::default());
    for game in games {
        for (number, (last, placed)) in (2..).zip(game.placements().zip(game.placements().skip(1)))
        {
            let (position, played) = (placed.before(), placed.square());
            if PREDICTED.contains(&number) && position.legal_moves().len() > 1 {
                let likelihoods = engine.likelihoods(position, Some(last.square()), Rating::HARD);
                by_rating.add(likelihoods.likeliest() == Some(played));
                log_loss.add(-likelihoods.of(played).ln());
                // What the table knows of the last position would let the search see deeper.
                engine.clear();
                let best = engine.search(position, Limits::new().depth(DEPTH)).best_move();
                by_search.add(best == Some(played.into()));
            }
        }
    }
    println!(
        "{} unforced moves, from move {} to {}",
        by_rating.count,
        PREDICTED.start(),
        PREDICTED.end()
    );
    println!("the best move at depth {DEPTH} is played in {:.1}%", by_search.percent());
    println!(
        "the likeliest at 1800 in {:.1}%, with a log loss of {:.3}",
        by_rating.percent(),
        log_loss.value()
    );
}

fn self_play(
    engine: &mut Engine,
    rating: Rating,
    seed: u64,
    longest: &mut Duration,
) -> anyhow::Result<Game> {
    let mut game = Game::new();
    loop {
        let started = ThreadTime::now();
        let Some(reply) = engine.reply(&game, rating, seed) else { return Ok(game) };
        *longest = started.elapsed().max(*longest);
        game.play(reply)?;
    }
}

/// A row of the table: the discs lost for each unforced move and by each side, and some habits.
fn describe<'a>(
    engine: &mut Engine,
    games: impl Iterator<Item = &'a Game>,
) -> anyhow::Result<String> {
    let mut losses = PHASES.map(|_| Mean::default());
    let [mut total, mut errs_late, mut declines, mut parallel] = [Mean::default(); 4];
    for game in games {
        let review = Review::new(engine, game, ReviewOptions::at_depth(DEPTH), &mut ())?;
        let (mut lost, mut has_erred_late) = ([0.0; 2], [false; 2]);
        for (number, it) in (1..).zip(review.moves()).filter(|(_, it)| it.grade() != Grade::Forced)
        {
            let Some(phase) = PHASES.iter().position(|it| it.contains(&number)) else { continue };
            let (side, loss) = (it.color() as usize, it.loss().discs());
            losses[phase].add(loss);
            lost[side] += loss;
            has_erred_late[side] |= phase == PHASES.len() - 1 && loss > 0.0;
        }
        lost.into_iter().for_each(|discs| total.add(discs));
        has_erred_late.into_iter().for_each(|has| errs_late.add(has));
        for placed in game.placements() {
            if let Some(corner) = obvious_corner(engine, placed) {
                declines.add(placed.square() != corner);
            }
        }
        parallel.add(is_parallel(game));
    }
    let phases = String::from_iter(losses.map(|loss| format!("{:7.2}", loss.value())));
    let [errs_late, declined, parallel] = [errs_late, declines, parallel].map(Mean::percent);
    let (total, chances) = (total.value(), declines.count);
    Ok(format!(
        "{phases}{total:8.1}{errs_late:10.0}%{declined:8.1}% of {chances:<4}{parallel:9.1}%"
    ))
}

fn obvious_corner(engine: &mut Engine, placed: Placement) -> Option<Square> {
    let position = placed.before();
    (position.legal_moves() & Bitboard::CORNERS).iter().next()?;
    let report = engine.analyze(position, Limits::new().depth(DEPTH));
    let [best, second, ..] = report.moves() else { return None };
    let is_clear = (best.score() - second.score()).discs() >= OBVIOUS;
    best.played().square().filter(|&square| is_clear && Bitboard::CORNERS.contains(square))
}

fn is_parallel(game: &Game) -> bool {
    let parallel = Game::from_moves([Square::F5, Square::F4]).map(|it| it.position().canonical());
    game.placements().nth(1).map(|second| second.after().canonical()) == parallel.ok()
}

#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    count: u32,
}

impl Mean {
    fn add(&mut self, value: impl Into<f64>) {
        self.sum += value.into();
        self.count += 1;
    }

    fn value(self) -> f64 {
        self.sum / f64::from(self.count)
    }

    fn percent(self) -> f64 {
        100.0 * self.value()
    }
}
