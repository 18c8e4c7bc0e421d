//! Reading and writing the files that the player names during a game, and reading pasted games.

use crate::language::{say, spoken, t};
use std::{
    env, fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow, bail, ensure};
use reversi_core::ShapeError;
use reversi_persist::{OutputFile, RecordReader, game_files, printable};
use reversi_play::{Settings, Start, StartError};
use reversi_study::{ExportError, GameDatabase, GameList, Notice, Study};

use crate::{input::is_file_name, output::spare_data_folder};

/// Reads the file that `text` names, or else `text` itself. The list has at least one game.
pub fn open(text: &str) -> anyhow::Result<GameList> {
    let path = typed_path(text);
    refuse_non_file(&path)?;
    let list = match fs::metadata(&path) {
        Ok(_) => GameList::read(RecordReader::open(&path)?),
        Err(missing) => {
            let list = GameList::read(RecordReader::new(text.as_bytes()));
            ensure!(
                !list.is_empty() || !is_file_name(text.trim()),
                t!("ui-cannot-open", path = format!("{path:?}"), cause = missing.to_string())
            );
            list
        }
    };
    ensure!(!list.is_empty(), list.faults().join("; "));
    Ok(list)
}

/// Reads the file that `text` names, or the files in that folder. At least one game is read.
pub fn database(text: &str) -> anyhow::Result<GameDatabase> {
    let mut database = GameDatabase::new();
    for file in game_files(typed_path(text)) {
        refuse_non_file(&file)?;
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        match RecordReader::open(&file) {
            Ok(reader) => database.read(&name, reader),
            Err(fault) => {
                database.begin_file(&name);
                database.add_fault(printable(&fault.to_string()));
            }
        }
    }
    let fault =
        || database.faults().into_iter().next().unwrap_or(t!("ui-there-are-no-games-there"));
    ensure!(!database.explorer().is_empty(), fault());
    Ok(database)
}

/// Reads a named start, such as `xot`, or else the single game in a file or a pasted text.
pub fn start(text: &str) -> anyhow::Result<Start> {
    let list = match text.parse() {
        Ok(start) => return Ok(start),
        Err(_) if typed_path(text).exists() || text.contains(['.', '/']) => open(text)?,
        Err(error @ StartError::Unreadable(_)) => open(text).map_err(|_| error)?,
        Err(error) => bail!(error),
    };
    let record = list.only().context("a start must be a single game, but several were given")?;
    Ok(Start::custom(record.game())?)
}

/// Sets a board by its size or its name, or else takes it from a [`start`].
pub fn with_board(settings: Settings, text: &str) -> anyhow::Result<Settings> {
    let is_word = text.trim().chars().all(char::is_alphabetic) && !typed_path(text).exists();
    match text.parse() {
        Ok(board) => Ok(settings.with_board(board)),
        Err(ShapeError::UnknownName) if !is_word => Ok(settings.with_start(start(text)?)),
        Err(error) => bail!(error),
    }
}

/// Writes the game on the board to a new file, and returns the message to show.
pub fn export(study: &mut Study, name: &str) -> anyhow::Result<String> {
    let path = typed_path(name);
    Ok(exported(&path, study.export_to(&path)?))
}

pub fn export_numbered(study: &mut Study, name: &str) -> anyhow::Result<String> {
    let path = typed_path(name);
    study.export_numbered_to(&path)?;
    Ok(exported(&path, Vec::new()))
}

/// Writes every finished game to a new file, and returns the message to show.
pub fn export_history(study: &mut Study, name: &str) -> anyhow::Result<String> {
    let path = typed_path(name);
    Ok(exported(&path, study.export_history_to(&path)?))
}

fn exported(path: &Path, caveats: Vec<Notice>) -> String {
    let done = t!("ui-exported-to", path = format!("{path:?}"));
    spoken().sentences([done].into_iter().chain(caveats.iter().map(say)))
}

/// Writes a backup to a new file, and returns the message to show.
pub fn back_up(study: &mut Study, name: &str) -> anyhow::Result<String> {
    let path = typed_path(name);
    ensure!(!name.is_empty(), "expected the name of a file to write");
    ensure!(!path.exists(), ExportError::Exists(path));
    spare_data_folder(&path)?;
    let mut output = OutputFile::create(&path)?;
    output.write_all(study.backup()?.to_string().as_bytes())?;
    output.commit()?;
    Ok(t!("ui-backed-up-to", path = format!("{path:?}")))
}

/// Imports a backup, and returns a message that says what was new in it.
pub fn import(study: &mut Study, name: &str) -> anyhow::Result<String> {
    let path = typed_path(name);
    ensure!(!name.is_empty(), "expected the name of a backup");
    refuse_non_file(&path)?;
    let backup = crate::backup::read_file(&path);
    let backup = backup.map_err(|error| anyhow!(printable(&format!("{error:#}"))))?;
    Ok(say(&study.import(&backup)?))
}

/// Reading a pipe or a device could keep the game waiting for ever.
fn refuse_non_file(path: &Path) -> anyhow::Result<()> {
    ensure!(path.is_file() || !path.exists(), t!("ui-is-not-a-file", path = format!("{path:?}")));
    Ok(())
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
