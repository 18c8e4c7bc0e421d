//! Recovering the undamaged parts of a damaged save.

use reversi_play::Session;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{
    document::Save,
    layout::{Document, GameEntry, Keys, Restorable, text_of},
};

/// The save in `bytes`, with each damaged part taken from `spare` instead.
pub fn salvage(bytes: &[u8], spare: &Save) -> Save {
    let keys =
        serde_json::from_str(&text_of(bytes)).ok().filter(|_| bytes.len() <= Save::MAX_BYTES);
    keys.and_then(|keys| mend(keys, spare).try_into().ok()).unwrap_or_else(|| spare.clone())
}

fn mend(mut keys: Keys, spare: &Save) -> Document {
    let keys = &mut keys;
    let mut document = Document::from(spare.clone());
    let settings = take(keys, "settings").unwrap_or(document.settings);
    let game = take::<GameEntry>(keys, "game").filter(|it| it.replay(settings.known).is_ok());
    document.settings = settings;
    if let Some(game) = game {
        document.game = game;
    } else if spare.session.game.has_begun() {
        document.settings.known = spare.session.game.board.settings();
    } else {
        let mut session = Session::new(spare.session.game.id.0);
        session.set_settings(document.settings.known);
        document.game = GameEntry::new(&session.saved().game, Keys::new());
    }
    if let Some(restorable) = take_each::<Restorable>(keys, "restorable") {
        document.restorable = restorable;
        document.restorable.retain(|it| it.game.replay(it.settings).is_ok());
    }
    let is_format_1 = take(keys, "version") == Some(1);
    if let Some(tally) = take(keys, "tally") {
        document.tally = tally;
        document.version = if is_format_1 { 1 } else { document.version };
    }
    document.player_rating = take(keys, "player_rating").unwrap_or(document.player_rating);
    document.counted_earlier = take(keys, "counted_earlier").unwrap_or_default();
    document.counted_games = take(keys, "counted_games").unwrap_or(document.counted_games);
    document.games_finished = take(keys, "games_finished").unwrap_or(document.games_finished);
    document.history = take_each(keys, "history").unwrap_or(document.history);
    document.needs_recount = take(keys, "reversi_recount").unwrap_or(document.needs_recount);
    document.last_study = take(keys, "reversi_last_study").or(document.last_study);
    for (name, progress) in take::<Keys>(keys, "reversi_drills").unwrap_or_default() {
        document.drill_progress.extend(serde_json::from_value(progress).map(|it| (name, it)));
    }
    document.unknown.append(keys);
    document
}

fn take<T: DeserializeOwned>(keys: &mut Keys, key: &str) -> Option<T> {
    serde_json::from_value(keys.remove(key)?).ok()
}

/// The items of a list that are undamaged.
fn take_each<T: DeserializeOwned>(keys: &mut Keys, key: &str) -> Option<Vec<T>> {
    Some(take::<Vec<Value>>(keys, key)?.into_iter().flat_map(serde_json::from_value).collect())
}
