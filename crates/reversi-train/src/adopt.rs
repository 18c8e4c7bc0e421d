//! Puts new weights into use, by running every command whose result depends on them.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use clap::{Parser, ValueEnum};

use crate::{Cli, weights_file};

const BUILT_IN: &str = "crates/reversi-ai/weights.bin";
const CALIBRATION: &str = "crates/reversi-ai/src/coach/calibration.in";
const STARTS: &str = "crates/reversi-play/src/balanced-starts.txt";

#[derive(clap::Args)]
pub struct Args {
    /// The new weights; their margins and constants are updated in this file
    weights: PathBuf,
    /// A shard of well-played games that the weights were not trained on
    shard: PathBuf,
    /// Tournament games for the opening book, in any format
    tournaments: Vec<PathBuf>,
    /// Leave out these steps, such as those that an interrupted run finished
    #[arg(long, value_delimiter = ',')]
    skip: Vec<Step>,
}

/// In the order in which they run. The first two change how the engine searches.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Step {
    Sigma,
    Tune,
    Calibrate,
    Starts,
    Dial,
    Book,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    ensure!(
        Path::new(BUILT_IN).exists(),
        "run this in the repository's root, which has {BUILT_IN}"
    );
    ensure!(
        !args.tournaments.is_empty() || args.skip.contains(&Step::Book),
        "the book needs tournament games; name their files, or give --skip book"
    );
    weights_file::network(&weights_file::read(&args.weights)?)?;
    for step in Step::value_variants().iter().filter(|step| !args.skip.contains(step)) {
        let words = step.command_line(args);
        let shown = Vec::from_iter(words.iter().map(|word| word.to_string_lossy())).join(" ");
        eprintln!("{shown}");
        Cli::try_parse_from(&words)?.run().with_context(|| format!("`{shown}` failed"))?;
    }
    weights_file::write(BUILT_IN.as_ref(), &fs::read(&args.weights)?)
}

impl Step {
    fn command_line(self, args: &Args) -> Vec<OsString> {
        let (weights, shard) = (args.weights.as_path(), args.shard.as_path());
        // Each set of weights has a journal of its own, as the searches in it depend on them.
        let journal = weights.with_extension("journal");
        let option = Path::new("--weights");
        let (name, mut words): (_, Vec<&Path>) = match self {
            Self::Sigma => ("sigma", vec![weights, shard]),
            Self::Tune => ("tune", vec![weights, shard]),
            Self::Calibrate => ("calibrate", vec![option, weights, CALIBRATION.as_ref()]),
            Self::Starts => ("starts", vec![option, weights, STARTS.as_ref()]),
            Self::Dial => ("dial", vec![option, weights]),
            Self::Book => ("book", vec![option, weights, "--journal".as_ref(), &journal]),
        };
        if self == Self::Book {
            words.extend(args.tournaments.iter().map(PathBuf::as_path));
        }
        let program = ["reversi-train", name].map(OsString::from);
        program.into_iter().chain(words.into_iter().map(OsString::from)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A whole run takes an hour, and should not stop at a misspelt option near its end.
    #[test]
    fn every_step_is_a_valid_command_that_uses_the_new_weights() {
        let words = ["reversi-train", "adopt", "new.bin", "games.shard", "2023.wtb"];
        let Cli::Adopt(args) = Cli::parse_from(words) else { panic!("another command") };
        for step in Step::value_variants() {
            let words = step.command_line(&args);
            assert!(Cli::try_parse_from(&words).is_ok(), "{words:?}");
            assert!(words.contains(&"new.bin".into()), "{words:?}");
        }
    }
}
