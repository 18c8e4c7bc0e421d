//! Training games. Each depends only on the settings, the seed and its number in the shard.

use std::{
    fs::File,
    io::{BufWriter, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use reversi_ai::{Engine, Limits, training::DISC};
use reversi_core::{Game, Goal, Move, Position};

use crate::{
    boards,
    shard::{self, Step},
    temperament::Temperament,
    weights_file,
};

#[derive(clap::Args)]
pub struct Args {
    /// The file to write; games already in it are kept
    shard: PathBuf,
    /// The seed of the random moves; give each shard a different one
    #[arg(long)]
    seed: u32,
    /// How many games the shard holds when it is complete
    #[arg(long, default_value_t = 10_000)]
    games: u32,
    /// The depth of the search for each move
    #[arg(long, default_value_t = 6)]
    depth: u32,
    /// Solve exactly from this many empty squares
    #[arg(long, default_value_t = 14)]
    exact_from: u32,
    /// Play on random boards, for this goal: most or fewest. Only the small network learns from those
    #[arg(long, value_name = "GOAL")]
    variants: Option<Goal>,
    /// Play with this weights file, not the built-in weights
    #[arg(long)]
    weights: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let options = weights_file::engine_options(args.weights.as_deref())?;
    let mut engine = Engine::with_options(options.table_megabytes(1));
    let limits = Limits::new().depth(args.depth).exact_from(args.exact_from);
    let mut game = |number: u32| {
        let seed = u64::from(args.seed) << 32 | u64::from(number);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let start = args.variants.map_or(Position::START, |goal| boards::draw(goal, &mut rng));
        play(&mut engine, start, limits, rng).map(|steps| shard::encode(start, &steps))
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

/// Opens a shard after its last undamaged game, and counts its games. A matching first game shows
/// that the file belongs to this run, so it is safe to discard and replay whatever follows the
/// damage.
fn resume(path: &Path, first_game: &[u8]) -> anyhow::Result<(BufWriter<File>, u32)> {
    let mut file =
        File::options().read(true).write(true).create(true).truncate(false).open(path)?;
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
    // Windows cannot shorten a file that is open for appending.
    file.set_len(length as u64)?;
    file.seek(SeekFrom::End(0))?;
    Ok((BufWriter::new(file), games))
}

fn play(
    engine: &mut Engine,
    start: Position,
    limits: Limits,
    mut rng: Xoshiro256PlusPlus,
) -> anyhow::Result<Vec<Step>> {
    let temperament = Temperament::draw(&mut rng);
    let (mut game, mut steps) = (Game::from_position(start), Vec::new());
    engine.clear();
    loop {
        let report = engine.search(game.position(), limits);
        let Some(Move::Place(best)) = report.best_move() else { return Ok(steps) };
        let discs = report.score().discs();
        let square = temperament.stray(engine, game.position(), discs, &mut rng).unwrap_or(best);
        steps.push(Step { square, score: (discs * DISC as f32) as i16, exploring: square != best });
        game.play(square)?;
    }
}
