//! The names of files, and pasted games, as the player types them.

use std::{env, fs, path::PathBuf};

use anyhow::{bail, ensure};
use reversi_persist::RecordReader;
use reversi_study::{GameList, Study};

/// Reads the file that `text` names, or else `text` itself. The list has at least one game.
pub fn open(text: &str) -> anyhow::Result<GameList> {
    let path = typed_path(text);
    let list = match fs::metadata(&path) {
        // A pipe or a device could keep the game waiting for ever.
        Ok(found) if !found.is_file() => bail!("{path:?} is not a file"),
        Ok(_) => GameList::read(RecordReader::open(&path)?),
        Err(missing) => {
            let list = GameList::read(RecordReader::new(text.as_bytes()));
            let is_one_line = !text.trim().contains(['\n', '\r']);
            let has_extension = path.extension().and_then(|ending| ending.to_str());
            let has_extension = has_extension.is_some_and(|it| it.chars().all(char::is_alphabetic));
            let is_file_name = is_one_line && (has_extension || path.is_absolute());
            ensure!(!list.is_empty() || !is_file_name, "cannot open {path:?}: {missing}");
            list
        }
    };
    ensure!(!list.is_empty(), list.faults().join("; "));
    Ok(list)
}

/// Writes the game on the board to a new file, and says so.
pub fn export(study: &Study, name: &str) -> anyhow::Result<String> {
    let path = typed_path(name);
    let caveats = study.export_to(&path)?;
    Ok([vec![format!("Exported to {path:?}.")], caveats].concat().join(" "))
}

/// A path as a person types it, or as a terminal pastes a dropped file: quoted, or with `\ `.
fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['\'', '"']);
    let text = if cfg!(windows) { text.to_owned() } else { text.replace("\\ ", " ") };
    match (text.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}
