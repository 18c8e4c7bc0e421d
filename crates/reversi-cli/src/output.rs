//! Where a command's result goes, and what it says of all that is left out.

use std::{
    fmt::Display,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::bail;
use reversi_core::Move;
use reversi_persist::{Losses, OutputFile, WthorNames, printable};

use crate::input::Origin;

/// `-o` and `--force`, for a command to `#[command(flatten)]`.
#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file, which is replaced only if every record is written
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write over the input even if some of it would be lost
    #[arg(long)]
    force: bool,
}

impl Destination {
    /// No path, or `-`, is standard output.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-")
    }

    pub fn open(&self, input: &Origin) -> anyhow::Result<(OutputFile, Guard)> {
        let output = self.path().map_or(Ok(OutputFile::stdout()), OutputFile::create)?;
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

/// Decides whether the file that is there may be replaced.
pub struct Guard {
    existing: Option<PathBuf>,
    /// It is the input, and nothing in it may be lost.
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

    /// Fails if a record did and there is a file to keep. Otherwise the verdict is for later.
    pub fn check_verdict(&self, verdict: anyhow::Result<()>) -> anyhow::Result<anyhow::Result<()>> {
        match (verdict, &self.existing) {
            (Err(error), Some(path)) => {
                Err(error.context(format!("{} is left as it was", path.display())))
            }
            (verdict, _) => Ok(verdict),
        }
    }
}

/// Names what an output has not got, if anything.
pub fn tell_losses(losses: &Losses) {
    if !losses.is_empty() {
        tell(format_args!("left out of the output: {losses}"));
    }
}

/// `f5 d6 pass c3`.
pub fn spaced(line: &[Move]) -> String {
    Vec::from_iter(line.iter().map(Move::to_string)).join(" ")
}

/// Prints a message that may quote a path or a name. A closed standard error stops nothing.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "reversi: {}", printable(&message.to_string()));
}
