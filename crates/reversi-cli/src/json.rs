//! What `--json` prints.

use std::io::{self, Write};

use reversi_ai::{Score, ScoredMove};
use reversi_core::Move;
use serde::Serialize;

/// Writes one object on a line of standard output.
pub fn print(value: &impl Serialize) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}

/// A move with its score and its line.
#[derive(Serialize)]
pub struct Scored<'a> {
    #[serde(rename = "move")]
    played: Move,
    score: Score,
    exact: bool,
    line: &'a [Move],
}

impl<'a> From<&'a ScoredMove> for Scored<'a> {
    fn from(scored: &'a ScoredMove) -> Self {
        let (score, exact) = (scored.score(), scored.is_exact());
        Self { played: scored.played(), score, exact, line: scored.line() }
    }
}
