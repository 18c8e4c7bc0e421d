//! What `--json` prints.

use std::io::{self, Write};

use reversi_ai::{Score, ScoredMove};
use reversi_core::Move;
use serde::{Serialize, Serializer};

/// Writes one object on a line of standard output.
pub fn print(value: &impl Serialize) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}

/// A score in discs, which is an integer where it is whole.
#[derive(Clone, Copy)]
pub struct Discs(pub Score);

impl Serialize for Discs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.round() {
            whole if Score::from_discs(whole) == self.0 => serializer.serialize_i32(whole),
            _ => serializer.serialize_f64(self.0.discs().into()),
        }
    }
}

/// A move with its score and its line.
#[derive(Serialize)]
pub struct Scored<'a> {
    #[serde(rename = "move")]
    played: Move,
    score: Discs,
    exact: bool,
    line: &'a [Move],
}

impl<'a> From<&'a ScoredMove> for Scored<'a> {
    fn from(scored: &'a ScoredMove) -> Self {
        let (score, exact) = (Discs(scored.score()), scored.is_exact());
        Self { played: scored.played(), score, exact, line: scored.line() }
    }
}
