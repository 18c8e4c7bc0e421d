//! `reversi engine`: plays for another program, over standard input and output.

mod byo_yomi;
mod gtp;
mod inbox;
mod nboard;
mod nboard_game;
mod opponent;

use std::{
    io::{self, BufReader},
    num::{NonZero, NonZeroU32, NonZeroUsize},
    time::Duration,
};

use reversi_ai::{Engine, Options};
use reversi_core::Level;

use self::{inbox::Inbox, opponent::Opponent};
use crate::{choice::one_of, strength::Strength};

#[derive(clap::Args)]
pub struct Args {
    /// The language that the other program speaks
    #[arg(long, ignore_case = true)]
    protocol: Protocol,
    /// How well to play
    #[arg(long, default_value = "master")]
    #[arg(ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
    level: Level,
    /// Look this many moves ahead
    #[arg(long, value_name = "N")]
    depth: Option<NonZeroU32>,
    /// Think for at most this many milliseconds a move
    #[arg(long, value_name = "MS")]
    move_time: Option<u64>,
    /// Search on this many threads
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Fixes the level's luck [default: a fresh one each game]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Protocol {
    /// The Go Text Protocol, version 2
    Gtp,
    /// The NBoard protocol, version 2
    Nboard,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let strength = Strength {
        level: args.level,
        depth: args.depth.map(NonZero::get),
        exact_from: 0,
        nodes: None,
        time: args.move_time.map(Duration::from_millis),
    };
    let engine = Engine::with_options(Options::new().threads(args.threads.get()));
    let (opponent, input) =
        (Opponent::new(engine, strength, args.seed), BufReader::new(io::stdin()));
    Ok(match args.protocol {
        Protocol::Gtp => gtp::serve(opponent, input, io::stdout()),
        Protocol::Nboard => nboard::serve(opponent, &Inbox::new(input), &mut io::stdout()),
    }?)
}
