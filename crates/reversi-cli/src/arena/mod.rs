//! The commands for engine authors, and what they share.

pub mod check;
pub mod matches;
pub mod rate;
pub mod tournament;

use std::{
    fmt::Display,
    io::{self, Write},
    num::NonZeroUsize,
    sync::{Arc, atomic::AtomicBool},
    thread,
    time::Duration,
};

use reversi_arena::PlayerSpec;
use serde::Serialize;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::json;

const PLAYERS_HELP: &str = "\
A player is a list of words and settings, joined by commas:

  easy, medium, hard, expert, master   play at this level (the default is master)
  rating=N                             play like a person rated N, from 400 to 2800
  mini                                 have the small opponent play that level or rating
  random                               play any legal move
  depth=N  nodes=N  time=100ms         limit the search for each move
  exact=N                              with depth=, search to the end from N empty squares
  clock=5+2  clock=30s+500ms           set the time for the game, and an increment per move
  threads=N                            search on N threads (the default is one)
  table=MEGABYTES                      set the size of the transposition table
  weights=FILE                         use evaluation weights made by reversi-train
  book=off                             make master play without its opening book
  name=TEXT                            name the player in the report and the saved games
  gtp:COMMAND  nboard:COMMAND          run an outside engine; this must come last
  dir=FOLDER                           run the outside engine in this folder";

#[derive(clap::Args)]
struct CommonArgs {
    /// How many games to play at once [default: as many as the cores allow]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// How long an outside engine may take to answer, beyond its clock, before it forfeits
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = humantime::parse_duration)]
    timeout: Duration,
    /// Make the openings and the random choices repeatable [default: a random seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the result as a JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Summary<T> {
    #[serde(flatten)]
    result: T,
    interrupted: bool,
}

impl CommonArgs {
    /// The players take turns to think, so a game needs only as many cores as the most threads.
    fn jobs<'a>(&self, players: impl IntoIterator<Item = &'a PlayerSpec>) -> usize {
        let threads = players.into_iter().map(PlayerSpec::threads).fold(1, usize::max);
        let fitting = thread::available_parallelism().map_or(1, usize::from) / threads;
        self.jobs.map_or(fitting, usize::from)
    }

    fn print(&self, result: impl Display + Serialize, interrupted: bool) -> anyhow::Result<()> {
        if self.json {
            return json::print(&Summary { result, interrupted });
        }
        Ok(writeln!(io::stdout(), "{result}")?)
    }
}

/// Ctrl-C does not reach outside engines, so this process must survive it in order to end them.
/// SIGHUP is left alone, because catching it would defeat `nohup`.
fn stop_on_signals() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::default();
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    Ok(stop)
}
