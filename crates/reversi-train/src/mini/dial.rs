//! Calibrates the small opponent. Each strength gets the slip at which it scores evenly against the
//! full engine at the same strength.

use std::{io::Write, path::PathBuf};

use anyhow::ensure;
use reversi_arena::{Computer, Entrant, Match, Turn};
use reversi_core::{Level, Rating, Strength};
use reversi_mini::{
    Thinking,
    internals::{GREATEST_SLIP, LEAST_SLIP, RATING_STEP, Style},
};
use reversi_persist::OutputFile;

/// Each round corrects the guess that the next one plays at.
const ROUNDS: u32 = 5;
/// About how many points it costs to make a slip e times as large.
const POINTS_PER_NAT: f64 = 300.0;

#[derive(clap::Args)]
pub struct Args {
    /// How many games to play for each rating and each level
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// The file to write
    #[arg(short, long, default_value = "crates/reversi-mini/src/slips.in")]
    output: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut output = OutputFile::create(&args.output)?;
    let points = (Rating::MIN.points()..=Rating::MAX.points()).step_by(RATING_STEP.into());
    let ratings = points.map(|points| seek(Rating::clamped(points.into()).into(), args.games));
    let ratings = ratings.collect::<anyhow::Result<Vec<_>>>()?;
    let levels = Level::ALL.iter().map(|&level| seek(level.into(), args.games));
    let levels = levels.collect::<anyhow::Result<Vec<_>>>()?;
    let never_rise = ratings.iter().rev().is_sorted();
    ensure!(never_rise, "the slips must not rise with the rating: {ratings:?}");
    writeln!(output, "{:?}", (ratings, levels))?;
    Ok(output.commit()?)
}

/// Improves on the present slip, by stochastic approximation (Robbins and Monro, 1951).
fn seek(strength: Strength, games: u32) -> anyhow::Result<i32> {
    let mut style = Style::of(strength);
    // Any strength that is given all the nodes is as high as the small opponent reaches.
    if style.nodes == Style::of(Level::Master.into()).nodes {
        return Ok(LEAST_SLIP);
    }
    for round in 1..=ROUNDS {
        let mini =
            move |turn: &Turn| Thinking::in_style(turn.position(), style, turn.seed()).finish();
        let games =
            Match::new(Entrant::new("mini", mini), Entrant::new("full", Computer::new(strength)))
                .games(games.div_ceil(ROUNDS));
        let lead = games.seed(round.into()).run()?.elo().clamp(-800.0, 800.0);
        eprintln!("{strength}: a slip of {} leads by {lead:.0}", style.slip);
        let slip = f64::from(style.slip) * (lead / POINTS_PER_NAT / f64::from(round)).exp();
        style.slip = (slip as i32).clamp(LEAST_SLIP, GREATEST_SLIP);
    }
    Ok(style.slip)
}
