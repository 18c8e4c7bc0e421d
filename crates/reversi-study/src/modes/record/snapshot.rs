//! An opened record as the save keeps it.

use std::sync::Arc;

use reversi_core::Game;
use reversi_persist::{Record, StudyLabel};
use reversi_play::Settings;
use serde::{Deserialize, Serialize};

use super::OpenRecord;

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    record: Record,
    #[serde(default)]
    label: StudyLabel,
    line: Game,
    at: usize,
    /// The line whose review was shown. The review itself is quick to compute again.
    reviewed: Option<Game>,
    /// Present if the line was being played on.
    playing: Option<Settings>,
}

impl From<OpenRecord> for Snapshot {
    fn from(open: OpenRecord) -> Self {
        Self {
            line: open.line(),
            at: open.at(),
            reviewed: open.reviews.shown().map(|review| review.line.clone()),
            playing: open.settings.filter(|_| open.is_playing),
            label: open.label,
            record: Arc::unwrap_or_clone(open.record),
        }
    }
}

impl From<Snapshot> for OpenRecord {
    fn from(Snapshot { record, label, line, at, reviewed, playing }: Snapshot) -> Self {
        let (start, imposed) = (record.game().start(), record.imposed_moves());
        let mut open = Self::new(record, label);
        reviewed
            .iter()
            .filter(|it| it.start() == start)
            .for_each(|it| open.reviews.ask(it, imposed));
        if line.start() == start {
            open.show(line, at);
        }
        if let Some(settings) = playing.filter(|_| open.board.turn().is_some()) {
            open.play_on(settings, open.board.game().position().stable_hash());
        }
        open
    }
}
