//! Where the saved state lives.

use std::{ffi::OsString, path::PathBuf};

use anyhow::Context;
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
use reversi_persist::{Save, SaveFolder, Storage};

#[derive(clap::Args)]
pub struct DataDir {
    /// The folder of the saved game and tally [default: the platform's data folder]
    #[arg(long, global = true, env = "REVERSI_DATA_DIR", value_name = "DIR", display_order = 900)]
    data_dir: Option<OsString>,
}

impl DataDir {
    pub fn folder(&self) -> anyhow::Result<SaveFolder> {
        let path = match self.data_dir.as_ref().filter(|path| !path.is_empty()) {
            Some(path) => PathBuf::from(path),
            None => choose_native_strategy()
                .context("there is no data folder to save in: give --data-dir")?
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
