//! Opening a command's output, and printing messages on standard error.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
};

use anyhow::ensure;
use reversi_core::{Move, coach::Spaced};
use reversi_persist::{Losses, OutputFile, SaveFolder, printable};

/// Opens the file to write. No path, or `-`, means standard output.
pub fn create(path: Option<&Path>, force: bool) -> anyhow::Result<OutputFile> {
    let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
        return Ok(OutputFile::stdout());
    };
    if !force {
        spare_data_folder(path)?;
    }
    Ok(OutputFile::create(path)?)
}

/// Refuses a path that leads to one of a data folder's own files.
pub fn spare_data_folder(path: &Path) -> anyhow::Result<()> {
    ensure!(!SaveFolder::owns(path), "{} holds your games: choose another file", path.display());
    Ok(())
}

/// Says what was left out of the output, if anything was.
pub fn tell_losses(losses: &Losses) {
    if !losses.is_empty() {
        tell(format_args!("left out of the output: {losses}"));
    }
}

/// Joins moves with spaces, as in `f5 d6 pass c3`.
pub fn spaced(line: &[Move]) -> String {
    Spaced(line).to_string()
}

/// Prints a message on standard error, ignoring a failure to write. Control characters are
/// replaced, because the message may quote a path or a name.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "reversi: {}", printable(&message.to_string()));
}

pub fn warn(message: impl Display) {
    tell(format_args!("warning: {message}"));
}
