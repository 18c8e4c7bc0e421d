//! Trains the engine's weights from its own games. See `docs/training.md`.

mod calibrate;
mod fit;
mod self_play;
mod shard;
mod spread;
mod temperament;
mod weights_file;

use clap::Parser;

/// Train the engine's weights from its own games.
#[derive(Parser)]
enum Command {
    /// Play one shard of training games, or resume it
    SelfPlay(self_play::Args),
    /// Fit the network to shards, and write a weights file
    Fit(fit::Args),
    /// Measure how far shallow searches stray from deep ones, and store that in a weights file
    Spread(spread::Args),
    /// Fit the coach's winning chance to the results of self-play
    Calibrate(calibrate::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::SelfPlay(args) => self_play::run(&args),
        Command::Fit(args) => fit::run(&args),
        Command::Spread(args) => spread::run(&args),
        Command::Calibrate(args) => calibrate::run(&args),
    }
}
