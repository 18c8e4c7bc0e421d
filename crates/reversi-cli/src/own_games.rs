//! Writing the player's own games to a file, which is never replaced with less than it held.

use std::{
    collections::HashSet,
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{bail, ensure};
use reversi_persist::{
    Format, OutputFile, Record, RecordFile, RecordReader, RecordWriter, SaveFolder,
};

use crate::output::{self, tell, tell_losses};

/// `-o` and `--force`, for a command to `#[command(flatten)]`.
#[derive(clap::Args)]
pub struct OwnOutputArgs {
    /// Write to this file; an existing file is replaced only if nothing in it would be lost
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file even if some of its content would be lost
    #[arg(long)]
    force: bool,
}

impl OwnOutputArgs {
    pub fn open(&self, folder: &SaveFolder) -> anyhow::Result<OwnOutput> {
        OwnOutput::open(folder, self.output.as_deref(), self.force)
    }
}

pub struct OwnOutput {
    file: OutputFile,
    /// The file that is there now, unless it is empty or may be lost.
    earlier: Option<PathBuf>,
}

impl OwnOutput {
    pub fn open(folder: &SaveFolder, path: Option<&Path>, force: bool) -> anyhow::Result<Self> {
        let file = output::create(path, force)?;
        for own in [folder.file(), folder.history_file()].iter().filter(|_| !force) {
            ensure!(!file.replaces(own), "{} holds your games: choose another file", own.display());
        }
        let has_content = |path: &&Path| fs::metadata(path).is_ok_and(|it| it.len() > 0);
        let earlier = file.path().filter(has_content).filter(|_| !force).map(PathBuf::from);
        Ok(Self { file, earlier })
    }

    /// Writes `text`, if `is_held` says that it has all that is in the file now.
    pub fn write(mut self, text: &str, is_held: impl FnOnce(&Path) -> bool) -> anyhow::Result<()> {
        self.check(is_held)?;
        self.file.write_all(text.as_bytes())?;
        Ok(self.file.commit()?)
    }

    /// Writes a list, if it has each line of the file. `subject` gives what a line is about.
    pub fn write_list(self, text: &str, subject: fn(&str) -> String) -> anyhow::Result<()> {
        self.write(text, |path| {
            let subjects =
                HashSet::<_>::from_iter(text.lines().map(subject).chain([String::new()]));
            let earlier = fs::read_to_string(path);
            earlier.is_ok_and(|it| it.lines().all(|line| subjects.contains(&subject(line))))
        })
    }

    /// Writes records. One that the format cannot hold is reported, and the others are written.
    pub fn write_records(
        self,
        records: impl ExactSizeIterator<Item = Record> + Clone,
        format: Format,
    ) -> anyhow::Result<()> {
        self.check(|path| has_records_of(path, records.clone(), format))?;
        let existing = self.file.path().filter(|path| path.exists()).map(PathBuf::from);
        let (mut file, count) = (RecordFile::new(self.file, format)?, records.len());
        let left_out = Record::write_each(records, |record| file.write(record))?;
        left_out.iter().for_each(|(number, cause)| tell(format_args!("game {number}: {cause}")));
        let left_out = left_out.len();
        let failure = format!("{left_out} of {count} games could not be written");
        if let Some(path) = existing {
            ensure!(left_out == 0, "{} was not changed: {failure}", path.display());
        }
        let (caveats, losses) = (file.caveats().to_vec(), file.losses().clone());
        file.commit()?;
        caveats.into_iter().for_each(tell);
        tell_losses(&losses);
        ensure!(left_out == 0, failure);
        Ok(())
    }

    fn check(&self, is_held: impl FnOnce(&Path) -> bool) -> anyhow::Result<()> {
        match self.earlier.as_deref().filter(|path| !is_held(path)) {
            Some(path) => bail!(
                "{} was not changed, as it holds something that would be lost: choose another file, or give --force",
                path.display()
            ),
            None => Ok(()),
        }
    }
}

/// Whether the file is only records, each of which will still be there when `records` are written.
fn has_records_of(path: &Path, records: impl Iterator<Item = Record>, format: Format) -> bool {
    let mut writer = RecordWriter::new(Vec::new(), format);
    records.for_each(|record| _ = writer.write(&record));
    let (Ok(new), Ok(mut earlier)) = (writer.finish(), RecordReader::open(path)) else {
        return false;
    };
    // WTHOR's names are in other files, which are only added to.
    let is_wthor = format == Format::Wthor && Format::of_path(path) == Some(format);
    let content = |record: Record| match is_wthor {
        true => Some(record.game().to_string()),
        false => serde_json::to_string(&record).ok(),
    };
    let held = HashSet::<_>::from_iter(RecordReader::new(&new[..]).flatten().map(content));
    earlier.all(|record| record.is_ok_and(|it| held.contains(&content(it))))
        && earlier.losses().is_empty()
}
