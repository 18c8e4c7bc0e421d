//! The list of balanced starts: eight random moves that a deep search finds even.

use std::{collections::HashSet, io::Write, path::PathBuf};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use rayon::prelude::*;
use reversi_ai::{Engine, Limits};
use reversi_core::{Game, Square};
use reversi_persist::OutputFile;

use crate::weights_file;

const MOVES: usize = 8;
/// The most that a start may favour either side, in discs.
const MARGIN: f32 = 2.0;
/// Quick filters, each a depth and the largest lead allowed at it. Most random openings are
/// lopsided, which a shallow search shows far more cheaply than the final one.
const SIEVES: [(u32, f32); 2] = [(4, 3.0), (10, 1.2)];
const BATCH: usize = 2000;

#[derive(clap::Args)]
pub struct Args {
    /// How many starts to find; rotations and reflections of a position count as one
    #[arg(long, default_value_t = 3072)]
    count: usize,
    /// The depth of the search that must score each start within two discs of a draw
    #[arg(long, default_value_t = 16)]
    depth: u32,
    /// The seed of the random moves
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The weights file to search with [default: the built-in weights]
    #[arg(long)]
    weights: Option<PathBuf>,
    /// The file to write, with a transcript on each line
    output: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let options = weights_file::engine_options(args.weights.as_deref())?;
    let new_engine = || Engine::with_options(options.clone());
    let mut output = OutputFile::create(&args.output)?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let (mut seen, mut starts) = (HashSet::new(), Vec::new());
    while starts.len() < args.count {
        let openings = (0..BATCH).filter_map(|_| random_opening(&mut random));
        let fresh =
            Vec::from_iter(openings.filter(|game| seen.insert(game.position().canonical())));
        anyhow::ensure!(!fresh.is_empty(), "only {} starts were found", starts.len());
        let judged = fresh.into_par_iter().map_init(new_engine, |engine, game| {
            is_balanced(engine, &game, args.depth).then_some(game)
        });
        starts.par_extend(judged.flatten());
        eprintln!("{} starts among {} positions", starts.len(), seen.len());
    }
    starts.iter().take(args.count).try_for_each(|start| writeln!(output, "{start}"))?;
    Ok(output.commit()?)
}

/// Plays a random opening, or returns `None` if a side had to pass.
fn random_opening(random: &mut Xoshiro256PlusPlus) -> Option<Game> {
    let mut game = Game::from_moves([Square::F5]).ok()?;
    for _ in 1..MOVES {
        let square = game.legal_moves().into_iter().choose(random)?;
        game.play(square).ok().filter(|placed| !placed.forced_pass())?;
    }
    Some(game)
}

fn is_balanced(engine: &mut Engine, game: &Game, depth: u32) -> bool {
    let sieves = SIEVES.into_iter().filter(|&(shallower, _)| shallower < depth);
    sieves.chain([(depth, MARGIN)]).all(|(depth, margin)| lead(engine, game, depth) <= margin)
}

/// The lead of whichever side is ahead. The search starts from an empty table, so that it is
/// repeatable.
fn lead(engine: &mut Engine, game: &Game, depth: u32) -> f32 {
    engine.clear();
    engine.search(game.position(), Limits::new().depth(depth)).score().discs().abs()
}

#[cfg(test)]
mod tests {
    use reversi_core::Color;
    use reversi_play::Start;

    use super::*;

    /// This fails when the weights have changed and the list has not been made again.
    #[test]
    fn a_sample_of_the_shipped_starts_is_balanced_at_depth_16() {
        let mut engine = Engine::new();
        for game in (0..3072)
            .step_by(200)
            .map(|seed| Start::Xot.game(reversi_core::Position::START, Color::Black, seed))
        {
            assert!(lead(&mut engine, &game, 16) <= MARGIN, "{game}");
        }
    }
}
