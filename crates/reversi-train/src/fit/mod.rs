//! Fits the network to self-play games.
//!
//! The shards are read a window at a time, so memory does not grow with them.

mod batch;
mod checkpoint;
mod model;
mod policy;
mod quantize;
mod rows;
mod score;
mod windows;

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use reversi_ai::{Engine, Options, Weights, training::Network};

use self::{batch::BATCH, checkpoint::Checkpoint, model::Model, windows::Window};
use crate::{descent::schedule, samples, shard, weights_file};

/// How much the rows shrink over a whole fit at the full rate, so that rare ones forget noise.
const DECAY: f32 = 1.2;

#[derive(clap::Args)]
pub struct Args {
    /// The files of games that self-play wrote; with none, the starting weights are written
    /// unchanged
    shards: Vec<PathBuf>,
    /// The weights file to write
    #[arg(long, short)]
    output: PathBuf,
    /// Start from this weights file or checkpoint, not from random numbers
    #[arg(long)]
    from: Option<PathBuf>,
    /// Save the progress in this file, so that running the same command again resumes from it
    #[arg(long)]
    checkpoint: Option<PathBuf>,
    /// Report the error on this shard, which should not be one of those used for training
    #[arg(long)]
    held_out: Option<PathBuf>,
    /// How many times to go through the positions
    #[arg(long, default_value_t = 4)]
    epochs: usize,
    /// A multiplier for the learning rate
    #[arg(long, default_value_t = 1.0)]
    rate: f32,
    /// How much of a position's target score comes from later in its game rather than from its own
    /// search, from 0 to 1
    #[arg(long, default_value_t = 0.8)]
    lambda: f32,
    /// The seed that makes the starting weights and the order of the positions repeatable
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many kilobytes of shards to shuffle together; this takes about 17 times as much memory
    #[arg(long, default_value_t = 16_000)]
    window: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let start = args.from.as_deref().map_or_else(|| Ok(Model::random(&mut rng)), read_model)?;
    let windows =
        windows::plan(&args.shards, args.epochs, args.window.saturating_mul(1000), &mut rng)?;
    let checkpoint =
        Checkpoint::new(args.checkpoint.as_deref(), fingerprint(args, &start, &windows));
    let (done, mut model) = checkpoint.read()?.unwrap_or((0, start));

    for (number, window) in (1..).zip(&windows).skip(done) {
        let error = learn(&mut model, window, args)?;
        ensure!(model.is_sound(), "the fit diverged; try a lower --rate");
        checkpoint.write(number, &model)?;
        eprintln!("window {number} of {}: mean error {error:.3}", windows.len());
    }

    let network = quantize::export(&model);
    weights_file::write(&args.output, bytemuck::bytes_of(&*network))?;
    if let Some(shard) = &args.held_out {
        eprintln!("{}", validate(&network, shard, args.lambda)?);
    }
    Ok(())
}

fn read_model(path: &Path) -> anyhow::Result<Box<Model>> {
    let read = || {
        let bytes = fs::read(path)?;
        match checkpoint::parse(&bytes)? {
            Some((_, model)) => Ok(model),
            None => anyhow::Ok(quantize::import(&*weights_file::network(&Weights::from_bytes(
                &bytes,
            )?)?)),
        }
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// A hash of the settings, which tells this fit's checkpoint from that of any other.
fn fingerprint(args: &Args, start: &Model, windows: &[Window]) -> u64 {
    let mut hasher = DefaultHasher::new();
    (args.rate.to_bits(), args.lambda.to_bits(), bytemuck::bytes_of(start), windows)
        .hash(&mut hasher);
    hasher.finish()
}

/// Trains on one window, and returns the mean error in discs. Each position's error is measured
/// before it is learned.
fn learn(model: &mut Model, window: &Window, args: &Args) -> anyhow::Result<f64> {
    let rate = |through_window: f32| args.rate * schedule(window.progress(through_window));
    let samples = window.samples(args.lambda)?;
    model.shrink_rows(1.0 - DECAY * rate(0.0) * (window.progress(1.0) - window.progress(0.0)));
    let mut error = 0.0;
    for (start, batch) in (0..).step_by(BATCH).zip(samples.chunks(BATCH)) {
        error += f64::from(batch::learn(model, batch, rate(start as f32 / samples.len() as f32)));
    }
    Ok(error / samples.len() as f64)
}

/// The engine's own mean error in discs, overall and for each ten empty squares.
fn validate(network: &Network, shard: &Path, lambda: f32) -> anyhow::Result<String> {
    let weights = Weights::from_bytes(bytemuck::bytes_of(network))?;
    let engine = Engine::with_options(Options::new().weights(weights));
    let mut bands = [(0.0, 0.0); 6];
    shard::read_usual(shard, |game| {
        for (position, discs) in samples::label(game, lambda) {
            let (sum, count) = &mut bands[(position.empties().len() / 10).min(5)];
            *sum += f64::from((engine.evaluate(position).discs() - discs).abs());
            *count += 1.0;
        }
    })?;
    let (sum, count) = bands.iter().fold((0.0, 0.0), |all, band| (all.0 + band.0, all.1 + band.1));
    let by_tens = bands.map(|(sum, count)| sum / count);
    Ok(format!("held out: mean error {:.3}, by tens of empty squares {by_tens:.2?}", sum / count))
}
