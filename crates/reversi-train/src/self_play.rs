//! Training games. Each depends only on the settings, the seed and its number in the shard.

use std::{
    fs::File,
    io::{BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use reversi_ai::{Engine, Limits, Options, training::DISC};
use reversi_core::{Game, Move};

use crate::{
    shard::{self, Step},
    weights_file,
};

#[derive(clap::Args)]
pub struct Args {
    /// The file to write; games already in it are kept
    shard: PathBuf,
    /// Makes this shard differ from the others
    #[arg(long)]
    seed: u32,
    /// How many games the shard holds when it is complete
    #[arg(long, default_value_t = 10_000)]
    games: u32,
    /// How far each move looks ahead
    #[arg(long, default_value_t = 6)]
    depth: u32,
    /// Solve exactly from this many empty squares
    #[arg(long, default_value_t = 14)]
    exact_from: u32,
    /// Play with this weights file, not the built-in weights
    #[arg(long)]
    weights: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let weights = weights_file::read_or_built_in(args.weights.as_deref())?;
    let mut engine = Engine::with_options(Options::new().weights(weights).table_megabytes(1));
    let limits = Limits::new().depth(args.depth).exact_from(args.exact_from);
    let mut game = |number: u32| {
        let seed = u64::from(args.seed) << 32 | u64::from(number);
        play(&mut engine, limits, seed).map(|steps| shard::encode(&steps))
    };
    let mut extend = || {
        let (mut file, done) = resume(&args.shard, &game(0)?)?;
        for number in done..args.games {
            file.write_all(&game(number)?)?;
        }
        anyhow::Ok(file.flush()?)
    };
    extend().with_context(|| format!("cannot write {}", args.shard.display()))
}

/// Opens a shard at the end of its last sound game, and counts its games. The first game shows that
/// the file is this run's, so whatever follows a damaged one can be played again.
fn resume(path: &Path, first_game: &[u8]) -> anyhow::Result<(BufWriter<File>, u32)> {
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    file.try_lock().context("another run is writing it")?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    ensure!(
        bytes.starts_with(first_game) || first_game.starts_with(&bytes),
        "it holds something other than the games of this seed, these settings and these weights"
    );
    let sound = shard::split(&bytes).take_while(|game| shard::decode(game).is_ok());
    let (games, length) =
        sound.fold((0, 0), |(games, length), game| (games + 1, length + game.len()));
    file.set_len(length as u64)?;
    Ok((BufWriter::new(file), games))
}

fn play(engine: &mut Engine, limits: Limits, seed: u64) -> anyhow::Result<Vec<Step>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let temperament = Temperament::draw(&mut rng);
    let (mut game, mut steps) = (Game::new(), Vec::new());
    engine.clear();
    loop {
        let report = engine.search(game.position(), limits);
        let Some(Move::Place(best)) = report.best_move() else { return Ok(steps) };
        let discs = report.score().discs();
        let explores = rng.random::<f32>() < temperament.exploration(steps.len(), discs);
        let random = explores.then(|| game.legal_moves().iter().choose(&mut rng)).flatten();
        let square = random.unwrap_or(best);
        steps.push(Step { square, score: (discs * DISC as f32) as i16, exploring: square != best });
        game.play(square)?;
    }
}

/// How one game strays from the best moves. A search meets mostly positions that follow a bad move,
/// so the network must see those too.
struct Temperament {
    random_opening: usize,
    carelessness: f32,
    /// A player who is ahead errs more, which keeps the game close, where accuracy matters most.
    complacency: f32,
}

impl Temperament {
    fn draw(rng: &mut Xoshiro256PlusPlus) -> Self {
        let is_wild = rng.random_ratio(1, 8);
        Self {
            random_opening: rng.random_range(4..if is_wild { 40 } else { 12 }),
            carelessness: rng.random_range(0.0..0.08),
            complacency: if is_wild { 0.0 } else { rng.random_range(0.0..0.025) },
        }
    }

    /// The chance of a random move.
    fn exploration(&self, moves_played: usize, lead: f32) -> f32 {
        if moves_played < self.random_opening {
            return 1.0;
        }
        self.carelessness + self.complacency * lead.clamp(0.0, 24.0)
    }
}
