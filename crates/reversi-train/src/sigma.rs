//! Fits ProbCut's margins: sigma, the standard deviation of deep scores about shallow ones, as a
//! product of factors.

use std::path::PathBuf;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use reversi_ai::{
    Options,
    training::{FullWidth, Sigma},
};
use reversi_core::Position;

use crate::{shard, weights_file};

/// The deepest search to a horizon that is measured; margins beyond it are extrapolated.
const DEEPEST: u32 = 9;
/// Likewise, the most empty squares that are solved.
const LARGEST_ENDGAME: u32 = 20;
/// No miss counts for more standard deviations than this, or one wipe-out would sway the whole fit.
const OUTLIER: f64 = 4.0;

#[derive(clap::Args)]
pub struct Args {
    /// The weights file to update
    weights: PathBuf,
    /// A shard to draw positions from, preferably one that the weights were not trained on
    shard: PathBuf,
    /// How many positions to search
    #[arg(long, default_value_t = 2000)]
    positions: usize,
}

/// The difference between the scores of a search of `depth` and a shallower one of `probe`.
struct Miss {
    empties: u32,
    probe: u32,
    depth: u32,
    discs: f64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let weights = weights_file::read(&args.weights)?;
    let mut network = weights_file::network(&weights)?;
    let mut positions = Vec::new();
    shard::read_usual(&args.shard, |game| {
        positions.extend(game.iter().map(|&(position, _)| position))
    })?;
    positions.retain(|position| (8..56).contains(&position.empties().len()));

    let mut searcher = FullWidth::new(Options::new().weights(weights.clone()));
    let sample = positions.sample(&mut Xoshiro256PlusPlus::seed_from_u64(0), args.positions);
    let misses = sample.flat_map(|&position| measure(&mut searcher, position));
    let (to_end, to_horizon): (Vec<_>, Vec<_>) =
        misses.partition(|miss| miss.depth == miss.empties);
    anyhow::ensure!(!to_end.is_empty() && !to_horizon.is_empty(), "too few positions to measure");

    network.sigma = tabulate(regress(&to_horizon, horizon_terms), regress(&to_end, end_terms));
    eprintln!("{:?}", network.sigma);
    weights_file::write(&args.weights, bytemuck::bytes_of(&*network))
}

fn measure(searcher: &mut FullWidth, position: Position) -> Vec<Miss> {
    let empties = position.empties().len() as u32;
    let mut depths = Vec::from_iter(0..=DEEPEST.min(empties - 3));
    depths.extend((empties <= LARGEST_ENDGAME).then_some(empties));
    let scores = Vec::from_iter(depths.iter().zip(searcher.scores(position, &depths)));
    let pairs = scores.iter().flat_map(|deep| scores.iter().map(move |shallow| (shallow, deep)));
    pairs
        .filter(|((probe, _), (depth, _))| 2 * *probe <= **depth && probe < depth)
        .map(|(&(&probe, shallow), &(&depth, deep))| Miss {
            empties,
            probe,
            depth,
            discs: (deep - shallow).discs().into(),
        })
        .collect()
}

/// The terms whose weighted sum is the logarithm of sigma.
type Terms = [f64; 5];

fn horizon_terms(empties: u32, probe: u32, gap: u32) -> Terms {
    let phase = f64::from(empties) / 30.0 - 1.0;
    [1.0, phase, phase * phase, f64::from(probe).ln_1p(), 1.0 / f64::from(gap.max(1)).sqrt()]
}

fn end_terms(empties: u32, probe: u32, _gap: u32) -> Terms {
    [1.0, 16.0 / f64::from(empties.max(8)) - 1.0, 0.0, f64::from(probe + 3).ln() - 3f64.ln(), 0.0]
}

/// The most likely coefficients if misses are normal, by gradient descent.
fn regress(misses: &[Miss], terms: fn(u32, u32, u32) -> Terms) -> Terms {
    let rows = Vec::from_iter(
        misses
            .iter()
            .map(|miss| (terms(miss.empties, miss.probe, miss.depth - miss.probe), miss.discs)),
    );
    let mut coefficients = [1.5, 0.0, 0.0, 0.0, 0.0];
    for _ in 0..2000 {
        let mut slope = Terms::default();
        for (terms, discs) in &rows {
            let deviations = (discs / dot(&coefficients, terms).exp()).abs().min(OUTLIER);
            let surprise = deviations.powi(2) - 1.0;
            slope.iter_mut().zip(terms).for_each(|(slope, term)| *slope += surprise * term);
        }
        for (coefficient, slope) in coefficients.iter_mut().zip(slope) {
            *coefficient += 0.25 * slope / rows.len() as f64;
        }
    }
    coefficients
}

fn tabulate(horizon: Terms, end: Terms) -> Sigma {
    const USUAL_GAP: u32 = 4;
    let to_horizon = |empties, probe, gap| dot(&horizon, &horizon_terms(empties, probe, gap)).exp();
    let to_end = |empties, probe, gap| dot(&end, &end_terms(empties, probe, gap)).exp();
    let models: [&dyn Fn(u32, u32, u32) -> f64; 2] = [&to_horizon, &to_end];
    Sigma {
        by_empties: models.map(|model| table(|empties| 8.0 * model(empties, 0, USUAL_GAP))),
        by_probe: models.map(|model| table(|probe| 64.0 * model(0, probe, 1) / model(0, 0, 1))),
        by_gap: table(|gap| 64.0 * to_horizon(0, 0, gap) / to_horizon(0, 0, USUAL_GAP)),
    }
}

fn table<const N: usize>(value: impl Fn(u32) -> f64) -> [u8; N] {
    std::array::from_fn(|index| value(index as u32).round() as u8)
}

fn dot(a: &Terms, b: &Terms) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
