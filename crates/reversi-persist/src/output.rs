//! Replacing a file atomically. Every file that this crate replaces goes through here.

use std::{
    fmt,
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Seek, Write},
    iter,
    path::{Component, Path, PathBuf, Prefix},
};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use crate::file_error::cannot;

/// The longest chain of symbolic links that is followed. Linux has the same limit.
const MOST_LINKS: usize = 40;

/// A file that is replaced atomically, or a device or pipe that is written to directly.
///
/// It follows symbolic links, keeps the file's permissions, and refuses a read-only file. Its
/// errors name the path.
///
/// ```
/// use std::io::Write;
/// use reversi_persist::OutputFile;
///
/// # let scratch = tempfile::tempdir()?;
/// # let path = scratch.path().join("games.txt");
/// let mut file = OutputFile::create(&path)?;
/// writeln!(file, "f5d6")?;
/// assert!(!path.exists());
/// file.commit()?;
/// assert_eq!(std::fs::read_to_string(&path)?, "f5d6\n");
/// # Ok::<(), std::io::Error>(())
/// ```
#[must_use = "call `commit` to keep what is written"]
pub struct OutputFile {
    path: PathBuf,
    sink: Sink,
}

enum Sink {
    Draft(BufWriter<AtomicWriteFile>),
    Stream(BufWriter<Box<dyn Write + Send + Sync>>),
}

impl OutputFile {
    /// Starts writing to a temporary file. The file at `path` does not change until you call
    /// [`commit`](Self::commit).
    ///
    /// # Errors
    ///
    /// If the file is read-only, or its folder cannot be written to.
    pub fn create(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        let sink = locate(path).and_then(|target| match target {
            Target::File(file) => {
                Ok(Sink::Draft(BufWriter::new(AtomicWriteFile::options().read(true).open(file)?)))
            }
            Target::Stream(stream) => Ok(Sink::Stream(BufWriter::new(stream))),
        });
        Ok(Self { path: path.into(), sink: sink.map_err(cannot("write", path))? })
    }

    /// An output that writes directly to standard output.
    #[doc(hidden)]
    pub fn stdout() -> Self {
        let stream: Box<dyn Write + Send + Sync> = Box::new(io::stdout());
        Self { path: "standard output".into(), sink: Sink::Stream(BufWriter::new(stream)) }
    }

    /// The path that [`commit`](Self::commit) will replace, or `None` for a device or a pipe.
    #[doc(hidden)]
    pub fn path(&self) -> Option<&Path> {
        matches!(self.sink, Sink::Draft(_)).then_some(&self.path)
    }

    /// Whether [`commit`](Self::commit) would replace `file`, even if it has another name or is
    /// reached through a link.
    #[doc(hidden)]
    pub fn replaces(&self, file: impl AsRef<Path>) -> bool {
        // Opening a pipe could wait for ever.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        self.path().and_then(handle).is_some_and(|own| handle(file.as_ref()) == Some(own))
    }

    /// Flushes what was written to the disk, and then replaces the file in one step.
    ///
    /// # Errors
    ///
    /// If either step fails. The file is never half written: it has its old content, or its new
    /// content, which may not have reached the disk yet.
    pub fn commit(self) -> io::Result<()> {
        self.commit_after(File::sync_all)
    }

    fn commit_after(mut self, sync: impl Fn(&File) -> io::Result<()>) -> io::Result<()> {
        self.flush()?;
        let Sink::Draft(draft) = self.sink else { return Ok(()) };
        let draft = draft.into_parts().0;
        let committed = match sync(&draft) {
            // The draft would refuse to take the file's place without a sync.
            Err(error) if cannot_sync(&error) => replace_by_copy(&draft, &follow_links(&self.path)),
            synced => synced.and_then(|()| unless_unsupported(draft.commit())),
        };
        committed.map_err(cannot("write", &self.path))
    }

    fn writer(&mut self) -> &mut dyn Write {
        match &mut self.sink {
            Sink::Draft(draft) => draft,
            Sink::Stream(stream) => stream,
        }
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes).map_err(cannot("write", &self.path))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush().map_err(cannot("write", &self.path))
    }
}

impl fmt::Debug for OutputFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OutputFile").field("path", &self.path).finish_non_exhaustive()
    }
}

/// Whether a sync failed only because the file system has none, as SMB shares on macOS do not.
fn cannot_sync(error: &io::Error) -> bool {
    const APPLE_ENOTSUP: i32 = 45;
    error.kind() == ErrorKind::Unsupported
        || cfg!(target_vendor = "apple") && error.raw_os_error() == Some(APPLE_ENOTSUP)
}

pub fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    synced.or_else(|error| if cannot_sync(&error) { Ok(()) } else { Err(error) })
}

fn replace_by_copy(mut draft: &File, path: &Path) -> io::Result<()> {
    let mut copy = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    draft.rewind()?;
    io::copy(&mut draft, &mut copy)?;
    // Such a file system may have no permissions either.
    _ = copy.as_file().set_permissions(draft.metadata()?.permissions());
    Ok(copy.persist(path).map(drop)?)
}

/// What a path leads to.
pub enum Target {
    /// An ordinary file that may be written, or that is not there yet.
    File(PathBuf),
    Stream(Box<dyn Write + Send + Sync>),
}

pub fn locate(path: &Path) -> io::Result<Target> {
    let stream = |file| Target::Stream(Box::new(file));
    // A descriptor that the shell opened is written to in place, even if it is an ordinary file.
    match links_from(path).find_map(|link| descriptor(&link)) {
        Some(1) => return Ok(Target::Stream(Box::new(io::stdout()))),
        Some(2) => return Ok(Target::Stream(Box::new(io::stderr()))),
        Some(_) => return File::options().append(true).open(path).map(stream),
        None => {}
    }
    let open = || File::options().write(true).open(path);
    match fs::metadata(path) {
        _ if is_windows_device(path) => open().map(stream),
        Ok(found) if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => open().map(stream),
        Ok(found) if found.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"))
        }
        // A rename needs only the folder's permission, so the file's own is checked by opening it.
        Ok(_) => open().map(|_| Target::File(follow_links(path))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Target::File(follow_links(path))),
        Err(error) => Err(error),
    }
}

/// Where `path` leads, even if no file is there yet.
pub fn follow_links(path: &Path) -> PathBuf {
    links_from(path).last().unwrap_or_default()
}

/// The path itself, followed by each target in its chain of symbolic links.
fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    iter::successors(Some(path.to_owned()), next).take(MOST_LINKS + 1)
}

/// The number of the open file that a path such as `/dev/fd/1` stands for.
fn descriptor(path: &Path) -> Option<u32> {
    let number = path.file_name()?.to_str()?.parse().ok()?;
    let folder = fs::canonicalize(path.parent()?).ok()?;
    (folder == fs::canonicalize("/dev/fd").ok()?).then_some(number)
}

/// Recognises `NUL`, `CON` and named pipes by their paths, since they have no metadata.
fn is_windows_device(path: &Path) -> bool {
    let full = std::path::absolute(path).unwrap_or_default();
    matches!(full.components().next(), Some(Component::Prefix(it)) if matches!(it.kind(), Prefix::DeviceNS(_)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_system_without_sync_can_be_written_to_but_a_failed_sync_changes_nothing() {
        let scratch = tempfile::tempdir().unwrap();
        let path = scratch.path().join("games.txt");
        for (fault, text) in [(ErrorKind::Unsupported, "f5"), (ErrorKind::StorageFull, "d3")] {
            let mut file = OutputFile::create(&path).unwrap();
            file.write_all(text.as_bytes()).unwrap();
            assert_eq!(file.commit_after(|_| Err(fault.into())).is_ok(), text == "f5");
            assert_eq!(fs::read_to_string(&path).unwrap(), "f5");
            assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 1);
        }
    }
}
