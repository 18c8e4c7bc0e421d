//! Fits the coach's winning chance to the results of self-play.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use reversi_ai::{Engine, Limits, coach::Calibration};
use reversi_core::{Color, Game};

use crate::weights_file;

const DEPTH: u32 = 6;
/// Up to this many random moves open a game, so that leads of every size occur at every stage.
const MOST_RANDOM_MOVES: usize = 12;
/// One game in this many is kept out of the fit, to check it.
const HELD_OUT: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write; the engine is built with crates/reversi-ai/src/coach/calibration.in
    output: PathBuf,
    /// The weights file to play with [default: the built-in weights]
    #[arg(long)]
    weights: Option<PathBuf>,
    /// How many games to play
    #[arg(long, default_value_t = 3200, value_parser = clap::value_parser!(u32).range(8..))]
    games: u32,
    /// The seed that makes the random openings repeatable
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// An estimate, and the points that the side to move went on to win.
#[derive(Clone, Copy)]
struct Sample {
    empties: usize,
    discs: f32,
    points: f32,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let options = weights_file::engine_options(args.weights.as_deref())?;
    let mut engine = Engine::with_options(options.table_megabytes(1));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let games = Vec::from_iter((0..args.games).map(|_| play(&mut engine, &mut random)));
    let (held_out, fitted) = games.split_at(games.len() / HELD_OUT);

    let calibration = fit(&fitted.concat());
    let text = format!("{:.2?}\n", calibration.0);
    fs::write(&args.output, &text)
        .with_context(|| format!("cannot write {}", args.output.display()))?;
    write!(io::stdout(), "discs for odds of e to 1, at 0, 16, 32 and 48 empty squares: {text}")?;
    Ok(compare(calibration, &held_out.concat(), &mut io::stdout())?)
}

fn play(engine: &mut Engine, random: &mut Xoshiro256PlusPlus) -> Vec<Sample> {
    let (mut game, mut estimates) = (Game::new(), Vec::new());
    let random_moves = random.random_range(4..=MOST_RANDOM_MOVES);
    engine.clear();
    loop {
        let square = if game.placements().len() < random_moves {
            game.legal_moves().iter().choose(random)
        } else {
            let report = engine.search(game.position(), Limits::new().depth(DEPTH));
            estimates.extend((!report.is_exact()).then_some((game.position(), report.score())));
            report.best_move().and_then(|best| best.square())
        };
        if square.is_none_or(|square| game.play(square).is_err()) {
            break;
        }
    }
    let points = |color: Color| (game.position().final_score(color).signum() + 1) as f32 / 2.0;
    let samples = estimates.into_iter().map(|(position, score)| Sample {
        empties: position.empties().len(),
        discs: score.discs(),
        points: points(position.turn()),
    });
    samples.collect()
}

/// Maximum likelihood, by nudging one scale at a time in ever smaller steps.
fn fit(samples: &[Sample]) -> Calibration {
    let mut best = Calibration([4.0; 4]);
    let mut least = surprise(best, samples);
    for step in [1.5, 1.1, 1.02, 1.005] {
        let mut improved = true;
        while std::mem::take(&mut improved) {
            for (knot, factor) in (0..4).flat_map(|knot| [(knot, step), (knot, 1.0 / step)]) {
                let mut nudged = best;
                nudged.0[knot] = (nudged.0[knot] * factor).clamp(0.5, 64.0);
                let loss = surprise(nudged, samples);
                if loss < least {
                    (best, least, improved) = (nudged, loss, true);
                }
            }
        }
    }
    best
}

/// The cross-entropy of the results.
fn surprise(calibration: Calibration, samples: &[Sample]) -> f64 {
    let of = |&Sample { empties, discs, points }: &Sample| {
        let chance = calibration.chance(empties, discs).clamp(1e-6, 1.0 - 1e-6);
        -f64::from(points * chance.ln() + (1.0 - points) * (1.0 - chance).ln())
    };
    samples.iter().map(of).sum()
}

/// Prints the predicted chances of the side that is ahead beside its actual results.
fn compare(calibration: Calibration, samples: &[Sample], out: &mut impl Write) -> io::Result<()> {
    let mut bands = [(0, 0.0, 0.0); 5];
    for &Sample { empties, discs, points } in samples {
        let chance = f64::from(calibration.chance(empties, discs.abs()));
        let (count, expected, won) = &mut bands[((10.0 * chance) as usize).clamp(5, 9) - 5];
        *count += 1;
        *expected += 100.0 * chance;
        *won += 100.0 * f64::from(if discs < 0.0 { 1.0 - points } else { points });
    }
    writeln!(out, "held-out positions  mean chance  points won")?;
    bands.into_iter().filter(|band| band.0 > 0).try_for_each(|(count, expected, won)| {
        let [expected, won] = [expected, won].map(|sum| sum / f64::from(count));
        writeln!(out, "{count:>18}  {expected:>10.1}%  {won:>9.1}%")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_recovers_the_scales_behind_the_results() {
        let truth = Calibration([1.5, 3.0, 7.0, 10.0]);
        let grid = (0..60).flat_map(|empties| (-8..=8).map(move |discs| (empties, discs as f32)));
        let sample =
            |(empties, discs)| Sample { empties, discs, points: truth.chance(empties, discs) };
        let fitted = fit(&Vec::from_iter(grid.map(sample)));
        for (found, wanted) in fitted.0.into_iter().zip(truth.0) {
            assert!((found / wanted - 1.0).abs() < 0.03, "{fitted:?}");
        }
    }

    #[test]
    fn a_large_lead_is_credited_to_the_side_that_has_it() {
        let (mut engine, mut random) = (Engine::new(), Xoshiro256PlusPlus::seed_from_u64(1));
        let samples = (0..30).flat_map(|_| play(&mut engine, &mut random));
        let late = Vec::from_iter(samples.filter(|it| it.empties < 10 && it.discs.abs() > 12.0));
        let kept = late.iter().filter(|it| (it.discs > 0.0) == (it.points == 1.0)).count();
        // A short search now and then misjudges even such a lead.
        assert!(late.len() >= 10 && kept * 10 >= late.len() * 9, "{kept} of {}", late.len());
    }
}
