//! Decides whether new weights play better than old ones, by the arena's sequential test.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, bail};
use reversi_ai::Limits;
use reversi_arena::{Computer, Entrant, Match, Sprt, Verdict};
use reversi_core::Level;

use crate::weights_file;

/// Ample for such short searches, and quick to clear between games.
const TABLE_MEGABYTES: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    /// The weights file to judge
    new: PathBuf,
    /// The weights file to beat [default: the built-in weights]
    #[arg(long)]
    against: Option<PathBuf>,
    /// The gain in Elo that the test should distinguish from no gain
    #[arg(long, default_value_t = 10.0)]
    gain: f64,
    /// How many nodes to search for each move; unlike a time limit, this gives the same games on a
    /// busy machine
    #[arg(long, default_value_t = 80_000)]
    nodes: u64,
    /// The most games to play
    #[arg(long, default_value_t = 5000)]
    games: u32,
    /// The seed that makes the choice of openings repeatable
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let test = Sprt::new(0.0, args.gain).context("cannot test for this --gain")?;
    let [new, old] = [Some(&*args.new), args.against.as_deref()].map(|it| entrant(it, args.nodes));
    let standings = Match::new(new?, old?).games(args.games).seed(args.seed).sprt(test).run()?;
    writeln!(io::stdout(), "{standings}")?;
    match standings.verdict() {
        Some(Verdict::Passed) => Ok(()),
        Some(Verdict::Failed) => bail!("the new weights failed the test"),
        _ => bail!("the test is undecided after {} games", standings.games()),
    }
}

fn entrant(path: Option<&Path>, nodes: u64) -> anyhow::Result<Entrant<'static>> {
    let options = weights_file::engine_options(path)?.table_megabytes(TABLE_MEGABYTES).book(false);
    let player = Computer::new(Level::Master).limits(Limits::new().nodes(nodes)).options(options);
    let name = path.map_or("built-in".into(), Path::to_string_lossy);
    Ok(Entrant::new(&name, player))
}
