//! The history is a log that only grows, with one entry of JSON to a line.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use reversi_play::{GameId, Tally};
use serde::{Deserialize, Serialize};

use super::FinishedGame;
use crate::KeptStudy;

/// The end of the year 9999, after which no format has a date.
pub const LATEST_TIME: u64 = 253_402_300_799;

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
        /// The part of them that a reset has taken out of the tally.
        #[serde(default)]
        reset: Box<Tally>,
    },
    Study(KeptStudy),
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

pub fn time_of(timestamp: u64) -> Option<SystemTime> {
    (1..=LATEST_TIME).contains(&timestamp).then(|| UNIX_EPOCH + Duration::from_secs(timestamp))
}

/// The FNV-1a hash of a value's JSON, for an id that every device must work out alike.
pub fn fingerprint(value: &impl Serialize) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    serde_json::to_vec(value).unwrap_or_default().into_iter().fold(0xcbf2_9ce4_8422_2325, step)
}
