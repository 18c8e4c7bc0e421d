//! `-o` and `--force`: the file that a command writes, and whether it may replace what is there.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
};

use anyhow::bail;
use reversi_persist::{Losses, OutputFile, WthorNames};

use crate::{input::Origin, output};

/// `-o` and `--force`, for a command to `#[command(flatten)]`.
#[derive(clap::Args)]
pub struct OutputArgs {
    /// Write to this file; an existing file is replaced only if every record could be written
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Overwrite the input file, or a file of the data folder, even if something would be lost
    #[arg(long)]
    force: bool,
}

impl OutputArgs {
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    pub fn open(&self, input: &Origin) -> anyhow::Result<(OutputFile, Guard)> {
        let output = output::create(self.path(), self.force)?;
        let existing = output.path().filter(|path| path.exists()).map(Path::to_owned);
        let is_input = match input {
            Origin::File(path) => output.replaces(path),
            Origin::Stdin => output.replaces_stdin(),
            Origin::Typed(_) => false,
        };
        let mut name_files =
            input.wthor_file().into_iter().flat_map(WthorNames::files_beside).flatten();
        let is_name_file = name_files.any(|path| output.replaces(path));
        let guard = Guard { existing, protects: (is_input || is_name_file) && !self.force };
        if is_name_file {
            guard.check_loss("the names that WTHOR keeps in it")?;
        }
        Ok((output, guard))
    }
}

/// Decides whether an existing output file may be replaced.
pub struct Guard {
    existing: Option<PathBuf>,
    /// Whether that file is part of the input, so that nothing in it may be lost.
    protects: bool,
}

impl Guard {
    pub fn check(&self, losses: &Losses) -> anyhow::Result<()> {
        if losses.is_empty() { Ok(()) } else { self.check_loss(losses) }
    }

    pub fn check_loss(&self, lost: impl Display) -> anyhow::Result<()> {
        match &self.existing {
            Some(path) if self.protects => bail!(
                "{} is the input, and writing over it would lose {lost}: choose another file, or give --force",
                path.display()
            ),
            _ => Ok(()),
        }
    }

    /// Fails at once if a record failed and the output file already exists, so that the file is
    /// kept. Otherwise it hands `result` back, to be returned after the output is written.
    pub fn check_result(&self, result: anyhow::Result<()>) -> anyhow::Result<anyhow::Result<()>> {
        match (result, &self.existing) {
            (Err(error), Some(path)) => {
                Err(error.context(format!("{} was not changed", path.display())))
            }
            (result, _) => Ok(result),
        }
    }
}
