//! Where a command's result goes: standard output, or a file that is replaced whole or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Seek, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use reversi_persist::Format;
use tempfile::Builder;

pub enum Output {
    /// Standard output, a pipe or a device, which cannot be taken back.
    Stream(BufWriter<Box<dyn Write>>),
    /// A file with no name, so that a program that is killed leaves nothing behind.
    Draft { file: BufWriter<File>, target: PathBuf },
}

impl Output {
    /// No path, or `-`, is standard output.
    pub fn create(path: Option<&Path>) -> anyhow::Result<Self> {
        match path.filter(|path| path.as_os_str() != "-") {
            Some(path) => Self::to_file(path).with_context(|| cannot_write(path)),
            None => Ok(Self::Stream(BufWriter::new(Box::new(io::stdout())))),
        }
    }

    fn to_file(path: &Path) -> io::Result<Self> {
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Ok(Self::Stream(BufWriter::new(Box::new(File::create(path)?))));
        }
        // Through any link, so that the link stays one.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let file = tempfile::tempfile_in(folder_of(&target)?)?;
        Ok(Self::Draft { file: BufWriter::new(file), target })
    }

    /// The file that committing would write.
    pub fn target(&self) -> Option<&Path> {
        match self {
            Self::Stream(_) => None,
            Self::Draft { target, .. } => Some(target),
        }
    }

    pub fn commit(mut self) -> anyhow::Result<()> {
        self.flush()?;
        let Self::Draft { file, target } = self else { return Ok(()) };
        replace(&target, file.get_ref()).with_context(|| cannot_write(&target))
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stream(stream) => stream,
            Self::Draft { file, .. } => file,
        }
    }
}

/// Gives `target` the content of `draft`, in one step.
fn replace(target: &Path, mut draft: &File) -> io::Result<()> {
    let mut named = Builder::new()
        .prefix(".reversi-")
        .make_in(folder_of(target)?, |name| File::create_new(name))?;
    if let Ok(existing) = target.metadata() {
        named.as_file().set_permissions(existing.permissions())?;
    }
    draft.rewind()?;
    io::copy(&mut draft, named.as_file_mut())?;
    named.as_file().sync_all()?;
    named.persist(target)?;
    Ok(())
}

fn folder_of(file: &Path) -> io::Result<&Path> {
    Ok(file.parent().ok_or(io::ErrorKind::InvalidInput)?)
}

/// The format that the end of a file's name implies.
pub fn format_of(path: &Path) -> Option<Format> {
    let extension = path.extension()?;
    Format::ALL.iter().copied().find(|format| extension.eq_ignore_ascii_case(format.extension()))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}
