//! Where the saved state lives.

use std::{ffi::OsString, path::PathBuf};

use anyhow::Context;
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
use reversi_persist::{Autosave, History, Save, SaveFolder, Storage};
use reversi_study::Study;

use crate::output::warn;

#[derive(clap::Args)]
pub struct DataDir {
    /// The folder that holds the saved game, the tally and the history [default: `reversi` in the
    /// platform's data folder]
    #[arg(long, global = true, env = "REVERSI_DATA_DIR", value_name = "DIR", display_order = 900)]
    data_dir: Option<OsString>,
}

impl DataDir {
    pub fn folder(&self) -> anyhow::Result<SaveFolder> {
        let path = match self.data_dir.as_ref().filter(|path| !path.is_empty()) {
            Some(path) => PathBuf::from(path),
            None => choose_native_strategy()
                .context("cannot find your data folder: choose one with --data-dir")?
                .data_dir()
                .join("reversi"),
        };
        Ok(SaveFolder::new(path))
    }
}

/// The save, if there is one yet. It takes no lock and changes nothing.
pub fn read_save(folder: &mut SaveFolder) -> anyhow::Result<Option<Save>> {
    let save = folder.read()?.map(|bytes| Save::from_bytes(&bytes));
    save.transpose().with_context(|| folder.file().display().to_string())
}

/// Opens the save and the history without starting a game. Opening them writes nothing.
pub fn open(folder: &SaveFolder) -> anyhow::Result<Autosave<SaveFolder>> {
    Ok(Autosave::load(folder.clone(), getrandom::u64()?).0)
}

/// Reads the history, and warns of any lines that are damaged.
pub fn read_history(autosave: &mut Autosave<SaveFolder>) -> anyhow::Result<History> {
    let history = autosave.history()?;
    history.fault().iter().for_each(warn);
    Ok(history)
}

pub fn print_warnings(study: &mut Study) {
    study.take_warnings().iter().for_each(warn);
}
