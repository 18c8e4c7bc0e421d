//! Fits the network to self-play games.

mod model;
mod optimizer;
mod quantize;
mod samples;
mod vector;

use std::path::PathBuf;

use anyhow::ensure;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use reversi_ai::training::{Board, Spread, network_of};
use reversi_core::{
    Bitboard, Symmetry,
    kernel::{self, Kernel, Portable, Task},
};

use self::{
    model::{Model, Selection},
    optimizer::Optimizer,
    samples::Sample,
};
use crate::weights_file;

/// Positions between steps of the upper layers.
const BATCH: usize = 2048;

#[derive(clap::Args)]
pub struct Args {
    /// The shards to learn from; with none, the weights written are random
    shards: Vec<PathBuf>,
    /// The weights file to write
    #[arg(long, short)]
    output: PathBuf,
    /// Continue from this weights file
    #[arg(long)]
    from: Option<PathBuf>,
    /// How many times to go through the positions
    #[arg(long, default_value_t = 4)]
    epochs: usize,
    /// Scales the size of the steps
    #[arg(long, default_value_t = 1.0)]
    rate: f32,
    /// How much of a label comes from later in its game, rather than from its own search
    #[arg(long, default_value_t = 0.7)]
    lambda: f32,
    /// Decides the starting weights and the order of the positions
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let (mut model, spread) = match args.from.as_deref().map(weights_file::read).transpose()? {
        Some(weights) => (quantize::import(network_of(&weights)), network_of(&weights).spread),
        None => (Model::random(&mut rng), Spread::GUESS),
    };
    let mut samples = samples::load(&args.shards, args.lambda, &mut rng)?;
    eprintln!("{} positions, and {} held out", samples.training.len(), samples.held_out.len());

    let mut optimizer = Optimizer::new(&model);
    samples.training.shuffle(&mut rng);
    let mut batches = Vec::from_iter(samples.training.chunks(BATCH));
    let (steps, mut step) = (batches.len() * args.epochs, 0);
    for epoch in (1..=args.epochs).take_while(|_| steps > 0) {
        batches.shuffle(&mut rng);
        let mut error = 0.0;
        for &batch in &batches {
            let done = step as f32 / steps as f32;
            // A short warm-up, then a straight line down to nothing.
            optimizer.set_rate(args.rate * (done * 100.0).min(1.0 - done));
            error += kernel::run(Lesson {
                model: &mut model,
                optimizer: &mut optimizer,
                batch,
                rng: &mut rng,
            });
            step += 1;
            if step % 1024 == 0 {
                optimizer::clamp_rows(&mut model);
            }
        }
        let error = error / samples.training.len() as f64;
        ensure!(error.is_finite(), "the fit diverged in epoch {epoch}; try a lower --rate");
        eprintln!("epoch {epoch}: mean error {error:.3}; {}", validate(&model, &samples.held_out));
    }

    let network = quantize::export(&model, spread);
    eprintln!("in integers: {}", validate(&quantize::import(&network), &samples.held_out));
    weights_file::write(&args.output, &network)
}

struct Lesson<'a> {
    model: &'a mut Model,
    optimizer: &'a mut Optimizer,
    batch: &'a [Sample],
    rng: &'a mut Xoshiro256PlusPlus,
}

impl Task for Lesson<'_> {
    /// The sum of the absolute errors.
    type Output = f64;

    fn run<K: Kernel>(self, kernel: K) -> f64 {
        kernel.enter(
            #[inline(always)]
            || {
                let mut total = 0.0;
                for sample in self.batch {
                    // The network is the same under rotation by design, but must learn mirroring.
                    let board = if self.rng.random() { mirror(sample.board) } else { sample.board };
                    let selection = Selection::new(kernel, board);
                    total += self.optimizer.learn(self.model, &selection, sample.discs).abs();
                }
                self.optimizer.step_stages(self.model);
                total.into()
            },
        )
    }
}

#[inline(always)]
fn mirror(board: Board) -> Board {
    let mirror = |discs| Bitboard::from_bits(discs).transform(Symmetry::MirrorRows).bits();
    Board { own: mirror(board.own), other: mirror(board.other) }
}

/// The mean absolute error in discs, overall and for each ten empty squares.
fn validate(model: &Model, held_out: &[Sample]) -> String {
    let mut bands = [(0.0, 0.0); 6];
    for sample in held_out {
        let error = model.forward(&Selection::new(Portable, sample.board)).discs - sample.discs;
        let empties = (sample.board.own | sample.board.other).count_zeros() as usize;
        let (sum, count) = &mut bands[(empties / 10).min(5)];
        (*sum, *count) = (*sum + f64::from(error.abs()), *count + 1.0);
    }
    let overall = bands.iter().map(|(sum, _)| sum).sum::<f64>() / held_out.len() as f64;
    format!(
        "held out {overall:.3}, by tens of empties {:.2?}",
        bands.map(|(sum, count)| sum / count)
    )
}
