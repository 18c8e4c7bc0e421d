//! Tunes the search's constants all at once, by simultaneous perturbation (SPSA; Spall, 1992). Two
//! engines whose constants are nudged in opposite directions play a pair of games, and the constants
//! then move a little towards the winner's.

use std::{path::PathBuf, sync::Mutex, time::Duration};

use anyhow::ensure;
use bytemuck::{bytes_of, cast};
use cpu_time::ThreadTime;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use rayon::prelude::*;
use reversi_ai::{
    Engine, Limits, Monitor, Options, Search, Weights,
    training::{DISC, Network, Tuning},
};
use reversi_core::{Clock, Color, Position};

use crate::{shard, weights_file};

/// How far each constant is nudged. Less than this, and chance drowns the difference that it makes.
const NUDGE: f32 = 16.0;
/// How far the constants move at first, for each disc of the winner's lead over a pair of games.
const STEP: f32 = 0.04;
/// A game's margin says more than its result, but one rout should not outweigh many close games.
const LARGEST_MARGIN: i32 = 10;
/// Ample for such short searches, and quick to clear between games.
const TABLE_MEGABYTES: usize = 4;

type Constants = [f32; size_of::<Tuning>()];

#[derive(clap::Args)]
pub struct Args {
    /// The weights file to update
    weights: PathBuf,
    /// A shard to draw balanced openings from
    shard: PathBuf,
    /// How many games to play
    #[arg(long, default_value_t = 20_000)]
    games: u32,
    /// Each side's clock for a whole game, in milliseconds of processor time
    #[arg(long, default_value_t = 40)]
    clock: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let weights = weights_file::read(&args.weights)?;
    let mut network = weights_file::network(&weights)?;
    let openings = balanced_openings(args)?;
    let clock = Clock::new(Duration::from_millis(args.clock), Duration::ZERO);
    let start: [u8; size_of::<Tuning>()] = cast(network.tuning);
    let (constants, pairs) = (Mutex::new(start.map(f32::from)), args.games / 2);
    let lock = || constants.lock().expect("no thread panics while it holds the lock");

    (0..pairs).par_bridge().try_for_each(|pair| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(pair.into());
        let now = *lock();
        let signs: Constants = now.map(|_| if rng.random() { 1.0 } else { -1.0 });
        let mut copy = weights_file::network(&weights)?;
        let mut nudged = |by| engine(&mut copy, moved(now, signs, by));
        let mut engines = [nudged(NUDGE)?, nudged(-NUDGE)?];
        let opening = *openings.choose(&mut rng).unwrap_or(&Position::START);
        let lead: i32 =
            Color::ALL.map(|color| play(&mut engines, color, opening, clock)).iter().sum();

        let (mut constants, left) = (lock(), 1.0 - pair as f32 / pairs as f32);
        *constants = moved(*constants, signs, STEP * left * lead as f32);
        if pair % 1000 == 0 {
            eprintln!("game {} of {}: {:.0?}", 2 * pair, args.games, *constants);
        }
        anyhow::Ok(())
    })?;

    network.tuning = rounded(*lock());
    eprintln!("{:?}", network.tuning);
    weights_file::write(&args.weights, bytes_of(&*network))
}

/// The first position of each game that is past the best-known moves and still about even.
fn balanced_openings(args: &Args) -> anyhow::Result<Vec<Position>> {
    let mut openings = Vec::new();
    shard::read_usual(&args.shard, |game| {
        let mut early = game.iter().take(16).skip(10);
        let balanced = early.find(|(_, step)| i32::from(step.score).abs() <= 3 * DISC);
        openings.extend(balanced.map(|&(position, _)| position));
    })?;
    ensure!(!openings.is_empty(), "{} holds no balanced opening", args.shard.display());
    Ok(openings)
}

fn moved(constants: Constants, signs: Constants, by: f32) -> Constants {
    std::array::from_fn(|index| (constants[index] + by * signs[index]).clamp(0.0, 255.0))
}

fn rounded(constants: Constants) -> Tuning {
    cast(constants.map(|constant| constant.round() as u8))
}

fn engine(network: &mut Network, constants: Constants) -> anyhow::Result<Engine> {
    network.tuning = rounded(constants);
    let weights = Weights::from_bytes(bytes_of(network))?;
    Ok(Engine::with_options(Options::new().weights(weights).table_megabytes(TABLE_MEGABYTES)))
}

/// The margin of the first engine, which plays `color`.
fn play(engines: &mut [Engine; 2], color: Color, mut position: Position, clock: Clock) -> i32 {
    let mut clocks = [clock; 2];
    engines.iter_mut().for_each(Engine::clear);
    loop {
        let (side, started) = (usize::from(position.turn() != color), ThreadTime::now());
        let search = Search::new(position).limits(Limits::new().clock(clocks[side]));
        let best = engines[side].run(search, &mut ProcessorTime).best_move();
        clocks[side] = clocks[side].after(started.elapsed());
        match best.and_then(|best| position.play(best).ok()) {
            Some(next) => position = next,
            None => return position.final_score(color).clamp(-LARGEST_MARGIN, LARGEST_MARGIN),
        }
    }
}

/// A clock that other programs on the machine do not disturb.
struct ProcessorTime;

impl Monitor for ProcessorTime {
    fn now(&mut self) -> Option<Duration> {
        Some(ThreadTime::now().as_duration())
    }
}
