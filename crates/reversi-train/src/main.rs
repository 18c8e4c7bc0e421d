//! Makes the engine's data: its weights, opening book, ratings and balanced starts. See
//! `docs/training.md`.

mod adam;
mod adopt;
mod boards;
mod book;
mod calibrate;
mod descent;
mod dial;
mod fit;
mod human;
mod judge;
mod mini;
mod samples;
mod self_play;
mod shard;
mod sigma;
mod starts;
mod temperament;
mod tune;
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
    /// Tune the search's constants in a weights file, by playing games
    Tune(tune::Args),
    /// Play new weights against old ones, and succeed only if they prove stronger
    Judge(judge::Args),
    /// Put new weights into use, and redo all that depends on them
    Adopt(adopt::Args),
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
    /// Train the small opponent's network on shards of games
    Mini(mini::fit::Args),
    /// Calibrate the small opponent's ratings and levels, by matches against the full engine
    MiniDial(mini::dial::Args),
}

fn main() -> anyhow::Result<()> {
    Cli::parse().run()
}

impl Cli {
    fn run(self) -> anyhow::Result<()> {
        match self {
            Self::SelfPlay(args) => self_play::run(&args),
            Self::Fit(args) => fit::run(&args),
            Self::Sigma(args) => sigma::run(&args),
            Self::Tune(args) => tune::run(&args),
            Self::Judge(args) => judge::run(&args),
            Self::Adopt(args) => adopt::run(&args),
            Self::Calibrate(args) => calibrate::run(&args),
            Self::Starts(args) => starts::run(&args),
            Self::Human(args) => human::run(&args),
            Self::Dial(args) => dial::run(&args),
            Self::Book(args) => book::run(&args),
            Self::Mini(args) => mini::fit::run(&args),
            Self::MiniDial(args) => mini::dial::run(&args),
        }
    }
}
