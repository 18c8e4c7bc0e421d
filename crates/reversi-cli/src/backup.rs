//! `reversi backup`, `import` and `reset-tally`: the commands that act on all the saved data.

use crate::language::t;
use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use reversi_persist::{Backup, SaveFolder};
use reversi_study::Study;

use crate::{
    data_dir::{self, print_warnings},
    output::warn,
    own_games::OwnOutput,
};

#[derive(clap::Args)]
pub struct BackupArgs {
    /// The file to write [default: standard output]
    file: Option<PathBuf>,
    /// Replace the file even if it holds something that the new backup does not
    #[arg(long)]
    force: bool,
}

#[derive(clap::Args)]
pub struct ImportArgs {
    /// A backup made in the terminal or the browser, a save.json file, or `-` for standard input
    file: PathBuf,
}

pub fn write(args: BackupArgs, mut folder: SaveFolder) -> anyhow::Result<()> {
    let backup = data_dir::open(&folder)?.backup()?;
    if let Err(damage) = data_dir::read_save(&mut folder) {
        warn(format_args!("{damage:#}; the backup holds only the parts that could be read"));
    }
    backup.history().fault().iter().for_each(warn);
    let output = OwnOutput::open(&folder, args.file.as_deref(), args.force)?;
    output.write(&backup.to_string(), |path| read_file(path).is_ok_and(|it| backup.holds(&it)))
}

pub fn import(args: ImportArgs, folder: SaveFolder) -> anyhow::Result<()> {
    let backup = match args.file.as_os_str() == "-" {
        true => read(io::stdin()).context("standard input")?,
        false => read_file(&args.file)?,
    };
    let imported = change(folder, |study| study.import(&backup)).context("nothing was imported")?;
    Ok(writeln!(io::stdout(), "{imported}")?)
}

pub fn reset_tally(folder: SaveFolder) -> anyhow::Result<()> {
    change(folder, Study::reset_tally).context("the tally was not reset")?;
    Ok(writeln!(io::stdout(), "{}", tally_is_reset())?)
}

pub fn tally_is_reset() -> String {
    t!("ui-tally-is-reset")
}

fn change<T>(folder: SaveFolder, work: impl FnOnce(&mut Study) -> io::Result<T>) -> io::Result<T> {
    let mut study = Study::load(folder, getrandom::u64().map_err(io::Error::other)?);
    work(&mut study).inspect(|_| print_warnings(&mut study))
}

pub fn read_file(path: &Path) -> anyhow::Result<Backup> {
    let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    read(file).with_context(|| path.display().to_string())
}

fn read(source: impl Read) -> anyhow::Result<Backup> {
    let mut bytes = Vec::new();
    source.take(Backup::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Backup::from_bytes(&bytes)?)
}
