//! Makes the engine's data: its weights, opening book, ratings and balanced starts. See
//! `docs/training.md`.

mod book;
mod calibrate;
mod dial;
mod fit;
mod human;
mod judge;
mod self_play;
mod shard;
mod sigma;
mod starts;
mod temperament;
mod vector;
mod weights_file;

use clap::Parser;

/// Make the engine's data: its weights, opening book, ratings and balanced starts.
#[derive(Parser)]
enum Cli {
    /// Play training games and write them to a file (a shard), or resume doing so
    SelfPlay(self_play::Args),
    /// Train the evaluation network on shards of games, and write a weights file
    Fit(fit::Args),
    /// Measure how much shallow and deep searches differ, which sets the pruning margins in a
    /// weights file
    Sigma(sigma::Args),
    /// Play new weights against old ones, and succeed only if they prove stronger
    Judge(judge::Args),
    /// Fit the coach's winning chance to the results of self-play
    Calibrate(calibrate::Args),
    /// Make the list of eight-move openings that favour neither side
    Starts(starts::Args),
    /// Train the model of human play, which the ratings use, on tournament games
    Human(human::Args),
    /// Calibrate the ratings by playing matches, and measure the rating of each level
    Dial(dial::Args),
    /// Build the opening book from tournament games and searches, or resume doing so
    Book(book::Args),
}

fn main() -> anyhow::Result<()> {
    match Cli::parse() {
        Cli::SelfPlay(args) => self_play::run(&args),
        Cli::Fit(args) => fit::run(&args),
        Cli::Sigma(args) => sigma::run(&args),
        Cli::Judge(args) => judge::run(&args),
        Cli::Calibrate(args) => calibrate::run(&args),
        Cli::Starts(args) => starts::run(&args),
        Cli::Human(args) => human::run(&args),
        Cli::Dial(args) => dial::run(&args),
        Cli::Book(args) => book::run(&args),
    }
}
