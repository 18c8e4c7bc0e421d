//! The history is a log that only grows, with one entry of JSON to a line.

use std::time::{SystemTime, UNIX_EPOCH};

use reversi_play::{GameId, Tally};
use serde::{Deserialize, Serialize};

use super::FinishedGame;

/// One event in the history. Each has an identity, so a line that is written twice counts once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Game(Box<FinishedGame>),
    Accuracy {
        id: GameId,
        percent: Option<u8>,
    },
    /// The results of games that were played before there was a history.
    EarlierTally {
        id: GameId,
        tally: Tally,
    },
    /// Nothing before this entry counts in the tally.
    Reset {
        time: u64,
        games_finished: u64,
    },
}

impl Entry {
    pub fn to_lines(entries: &[Self]) -> String {
        let line = |entry| serde_json::to_string(entry).expect("all keys are text") + "\n";
        entries.iter().map(line).collect()
    }
}

/// Seconds since 1970, which is how times are stored. Zero stands for an unknown time.
pub fn timestamp(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}
