//! Fits the small network to the engine's self-play, and writes it as Rust source.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::ensure;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use reversi_mini::internals::{DISC, Network};
use reversi_persist::OutputFile;

use super::model::{BATCH, Model};
use crate::{descent::schedule, samples, shard};

const LAMBDA: f32 = 0.6;

#[derive(clap::Args)]
pub struct Args {
    /// The files of games that self-play wrote; each is read and shuffled by itself
    #[arg(required = true)]
    shards: Vec<PathBuf>,
    /// Report the error on this shard, which should not be one of those used for training; may be repeated
    #[arg(long)]
    held_out: Vec<PathBuf>,
    /// How much of a position's target score comes from later in its game; raise it if the games' player was weak
    #[arg(long, default_value_t = LAMBDA)]
    lambda: f32,
    /// The file to write: most.in or fewest.in in crates/reversi-mini/src, after the games' goal
    #[arg(short, long)]
    output: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut output = OutputFile::create(&args.output)?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut model = Model::random(&mut rng);
    for (number, shard) in args.shards.iter().enumerate() {
        let mut samples = samples::read(shard, args.lambda, rng.next_u64())?;
        samples.shuffle(&mut rng);
        let mut error = 0.0;
        for (start, batch) in (0..).step_by(BATCH).zip(samples.chunks(BATCH)) {
            let done =
                (number as f32 + start as f32 / samples.len() as f32) / args.shards.len() as f32;
            error += model.learn(batch, schedule(done));
        }
        ensure!(error.is_finite(), "the fit diverged");
        eprintln!("{}: mean error {:.3}", shard.display(), error / samples.len() as f32);
    }

    let network = model.export();
    for shard in &args.held_out {
        eprintln!("{}, held out: mean error {:.3}", shard.display(), validate(&network, shard)?);
    }
    writeln!(output, "{}", format!("{network:?}").replace("], ", "],\n"))?;
    Ok(output.commit()?)
}

/// The small opponent's own mean error in discs, with 10 to 44 empty squares.
fn validate(network: &Network, shard: &Path) -> anyhow::Result<f32> {
    let mut errors = Vec::new();
    shard::read(shard, |game| {
        let labels = samples::label(game, LAMBDA);
        for (position, discs) in labels.filter(|it| (10..45).contains(&it.0.empties().len())) {
            errors.push((network.evaluate(position) as f32 / DISC as f32 - discs).abs());
        }
    })?;
    Ok(errors.iter().sum::<f32>() / errors.len() as f32)
}
