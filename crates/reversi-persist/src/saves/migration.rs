//! Bringing saves of earlier formats up to date. Nothing is written here, and a migration gives the
//! same result each time, so one that is interrupted is simply done again.

use reversi_play::SavedSession;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    DrillProgress, KeptStudy,
    document::Save,
    history::{Entry, FinishedGame},
};

/// Format 1 had no history, so one is started from its tally, and from its game if that is
/// finished.
pub fn begin_history(save: &mut Save) {
    let SavedSession { game, tally, .. } = &save.session;
    if tally.total() > 0 {
        // Copies of one save have the same first game, so an import will not add them together.
        let id = save.counted_games.first().copied().unwrap_or(game.id);
        save.outbox.push(Entry::EarlierTally { id, tally: tally.clone(), reset: Box::default() });
    }
    if let Some(mut finished) = FinishedGame::new(game, 0, 0).filter(|_| game.is_counted) {
        finished.is_in_tally = false;
        save.outbox.push(Entry::Game(finished.into()));
    }
}

/// Format 2 had two places for studies, and a key for each drill.
pub fn begin_library(save: &mut Save) {
    let keys = &mut save.unknown.top;
    let mut studies = Vec::new();
    if let Some(open) = keys.get_mut("reversi_open_study")
        && let Some(record) = record_in(open)
    {
        open["record"] = record.clone();
        if open["is_edited"].take() == true {
            let study = KeptStudy::unversioned(record);
            open["label"] = json!(study.label);
            studies.push(study);
        }
    }
    let closed = keys.remove("reversi_closed_study");
    studies.extend(closed.as_ref().and_then(record_in).map(KeptStudy::unversioned));

    keys.retain(|key, value| {
        let name = key.strip_prefix("reversi_drill:");
        let drill = name.and_then(|name| Some((name, DrillProgress::deserialize(&*value).ok()?)));
        drill.map(|(name, it)| save.drills.entry(name.into()).or_default().merge(&it)).is_none()
    });
    studies.into_iter().for_each(|study| save.keep_study(study));
}

/// The record of a format 2 study, with its number of imposed moves as a tag.
fn record_in(study: &Value) -> Option<Value> {
    study["is_edited"].as_bool()?;
    let mut record = study["record"].clone();
    let tags = record.get_mut("tags")?.as_object_mut()?;
    if let Some(imposed @ 1..) = study["imposed"].as_u64() {
        tags.insert("imposed_moves".into(), imposed.to_string().into());
    }
    Some(record)
}
