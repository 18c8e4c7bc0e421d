//! `-o` and `--force`: the file that a command writes, and whether it may replace what is there.

use std::{
    collections::HashSet,
    fmt::Display,
    fs,
    path::{Path, PathBuf},
};

use anyhow::bail;
use reversi_persist::{Losses, OutputFile, WthorNames};
use same_file::Handle;

use crate::{
    input::{Input, Omitted, Origin, refuse_to_feed},
    output,
};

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

    /// A pipe may be carrying the very file that is to be written, so it is read first.
    pub fn open(&self, input: &mut Input) -> anyhow::Result<(OutputFile, Guard)> {
        let (output, mut origin) = (output::create(self.path(), self.force)?, input.origin());
        let existing = output.path().filter(|path| path.exists()).map(Path::to_owned);
        let target = match self.path().filter(|path| path.as_os_str() != "-") {
            Some(path) => path.is_file().then(|| Handle::from_path(path).ok()).flatten(),
            None => Handle::stdout().ok(),
        };
        let has_content =
            |it: &Handle| it.as_file().metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
        let (mut is_input, mut is_part) = (false, false);
        if let Some(target) = target.filter(has_content) {
            is_input = origin.parts().iter().any(|part| part.is_read_from(&target));
            if existing.is_none() {
                refuse_to_feed(&origin, &target)?;
            }
            origin = origin.held()?;
            for part in origin.parts() {
                let (is_within, has_all) = compare(part, existing.as_deref()).unwrap_or_default();
                (is_input, is_part) =
                    (is_input || is_within || has_all, is_part || is_within && !has_all);
            }
        }
        input.set_origin(&origin);
        let wthor_files = origin.parts().iter().filter_map(Origin::wthor_file);
        let is_name_file = wthor_files
            .flat_map(WthorNames::files_beside)
            .flatten()
            .any(|path| output.replaces(path));
        let guard = Guard { existing, is_input: is_input || is_name_file, force: self.force };
        if is_name_file {
            guard.check_loss("the names that WTHOR keeps in it")?;
        } else if is_part {
            guard.check_loss("the lines that did not come through the pipe")?;
        }
        Ok((output, guard))
    }
}

/// Whether every line from a pipe is in the file, and whether every line of the file came through.
fn compare(pipe: &Origin, file: Option<&Path>) -> Option<(bool, bool)> {
    let Origin::Held(_, piped) = pipe else { return None };
    let stored = fs::read(file?).ok()?;
    let [piped, stored] = [&piped[..], &stored].map(|bytes| {
        let lines = bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
        HashSet::<_>::from_iter(lines.filter(|line| !line.is_empty()))
    });
    (!stored.is_empty()).then(|| (piped.is_subset(&stored), stored.is_subset(&piped)))
}

/// Decides whether an existing output file may be replaced.
pub struct Guard {
    existing: Option<PathBuf>,
    /// Whether that file is part of the input, so that nothing in it may be lost.
    is_input: bool,
    force: bool,
}

impl Guard {
    /// `losses` are those of the output's format.
    pub fn check(&self, omitted: &Omitted, losses: &Losses) -> anyhow::Result<()> {
        if let (Some(path), Some(guess), true) = (&self.existing, omitted.guess, self.is_input) {
            bail!(
                "{} is the input, and {guess} is only a guess at its encoding: give --encoding, or choose another file",
                path.display()
            );
        }
        let losses = omitted.with(losses);
        if losses.is_empty() { Ok(()) } else { self.check_loss(losses) }
    }

    pub fn check_loss(&self, lost: impl Display) -> anyhow::Result<()> {
        match &self.existing {
            Some(path) if self.is_input && !self.force => bail!(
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
