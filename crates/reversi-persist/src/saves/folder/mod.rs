mod summary;

use std::{
    any::Any,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use super::{document::Save, storage::Storage};
use crate::{
    OutputFile,
    file_error::{cannot, shown},
    output::{follow_links, unless_unsupported},
};

/// How long to wait for the lock. A copy that is suspended while it holds the lock must not hang
/// the others.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
const LOCK_RETRY: Duration = Duration::from_millis(2);

/// A [`Storage`] in a folder. It holds `save.json`, which is replaced atomically under a lock, and
/// `history.jsonl`, which is only appended to. A long history also has a summary, in `history.cache`.
///
/// ```
/// use reversi_persist::{Autosave, SaveFolder};
///
/// # let scratch = tempfile::tempdir()?;
/// # let path = scratch.path();
/// let (mut autosave, mut session) = Autosave::load(SaveFolder::new(path), 1);
/// assert!(autosave.save(&mut session).is_empty());
/// assert!(path.join("save.json").exists());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct SaveFolder {
    folder: PathBuf,
    /// The last try for the lock failed, so waiting again would only stall every move.
    is_locked_out: bool,
    is_swept: bool,
    /// The length of the history when it was last read.
    length_read: u64,
}

impl SaveFolder {
    /// Uses `folder` as the storage. The folder is created at the first save.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), is_locked_out: false, is_swept: false, length_read: 0 }
    }

    /// The path of the save.
    pub fn file(&self) -> PathBuf {
        self.folder.join("save.json")
    }

    /// The path of the history.
    pub fn history_file(&self) -> PathBuf {
        self.folder.join("history.jsonl")
    }

    /// Whether `path` leads to the save, the history or the lock of any such folder, even if that
    /// file is not there yet. Ask before you write to a path that the player has typed.
    pub fn owns(path: impl AsRef<Path>) -> bool {
        [path.as_ref().into(), follow_links(path.as_ref())].iter().any(|path: &PathBuf| {
            let name = path.file_name().unwrap_or_default();
            ["save.json", "history.jsonl", "history.cache", "save.lock"]
                .iter()
                .any(|it| name.eq_ignore_ascii_case(it))
                && path.with_file_name("save.lock").exists()
        })
    }

    fn summary_file(&self) -> PathBuf {
        self.folder.join("history.cache")
    }

    /// Removes the drafts of the save that killed copies left. Call it only under the lock.
    fn sweep(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let ending = name.to_str().and_then(|name| name.strip_prefix(".save.json."));
            if ending.is_some_and(|it| it.len() == 6 && it.chars().all(char::is_alphanumeric)) {
                _ = fs::remove_file(entry.path());
            }
        }
    }

    fn free_name(&self) -> PathBuf {
        let mut names = (1..).map(|number| self.folder.join(format!("save.damaged-{number}.json")));
        names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
    }

    fn append(&self, lines: &str) -> io::Result<()> {
        let mut file =
            open(&self.history_file(), File::options().read(true).write(true).create(true))?;
        let length = file.metadata()?.len();
        let mut last = [b'\n'];
        if length > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        } else if let Ok(save) = fs::metadata(self.file()) {
            // The history is as private as the save, where the file system has permissions.
            _ = file.set_permissions(save.permissions());
        }
        // A crash or an editor may have left the last line without its line break.
        let start = if last == *b"\n" { "" } else { "\n" };
        let written = file.write_all([start, lines].concat().as_bytes());
        written
            .and_then(|()| unless_unsupported(file.sync_data()))
            .inspect_err(|_| _ = file.set_len(length))
    }

    /// The lock lasts while the file is open, so a killed copy leaves none behind.
    fn lock_by(&self, try_lock: impl Fn(&File) -> Result<(), TryLockError>) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        // Windows cannot lock a file that is open only for appending.
        let path = self.folder.join("save.lock");
        let lock =
            open(&path, File::options().write(true).create(true)).map_err(cannot("open", &path))?;
        let patience = if self.is_locked_out { 10 * LOCK_RETRY } else { LOCK_PATIENCE };
        let started = Instant::now();
        loop {
            match try_lock(&lock) {
                Ok(()) => return Ok(lock),
                Err(TryLockError::WouldBlock) if started.elapsed() < patience => {
                    thread::sleep(LOCK_RETRY);
                }
                Err(TryLockError::WouldBlock) => {
                    let cause = "another running copy holds the lock";
                    return Err(io::Error::new(ErrorKind::TimedOut, cause));
                }
                // Some network file systems have no locks, and each reports that differently. The
                // next merge still repairs a lost write.
                Err(TryLockError::Error(error)) => {
                    let cause = cannot("lock", &path)(error);
                    return Err(io::Error::new(ErrorKind::Unsupported, cause));
                }
            }
        }
    }
}

/// Opens only an ordinary file, since opening a pipe could wait for ever.
fn open(path: &Path, options: &fs::OpenOptions) -> io::Result<File> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not an ordinary file")),
        _ => options.open(path),
    }
}

fn read_up_to(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    // With room for a whole save, one call reads it.
    let mut bytes = Vec::with_capacity(32 << 10);
    let file = open(path, File::options().read(true));
    match file.and_then(|file| file.take(limit).read_to_end(&mut bytes)) {
        Ok(_) => Ok(Some(bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(cannot("open", path)(error)),
    }
}

impl Storage for SaveFolder {
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        let just_too_long = Save::MAX_BYTES as u64 + 1;
        read_up_to(&self.file(), just_too_long)
    }

    fn write(&mut self, document: &str) -> io::Result<()> {
        let mut file = OutputFile::create(self.file())?;
        file.write_all(document.as_bytes())?;
        file.commit()
    }

    /// The save is copied, not moved, so that the next one keeps its permissions and any link to
    /// it.
    fn keep_copy(&mut self) -> io::Result<String> {
        let name = self.free_name();
        fs::copy(self.file(), &name).inspect_err(|_| _ = fs::remove_file(&name))?;
        Ok(shown(&name))
    }

    fn read_history(&mut self) -> io::Result<Vec<u8>> {
        let bytes = read_up_to(&self.history_file(), u64::MAX)?.unwrap_or_default();
        self.length_read = bytes.len() as u64;
        Ok(bytes)
    }

    fn read_summary(&mut self) -> Option<Vec<u8>> {
        let bytes;
        (bytes, self.length_read) = summary::read(&self.summary_file(), &self.history_file())?;
        Some(bytes)
    }

    fn write_summary(&mut self, summary: Option<&str>) {
        let (file, history) = (self.summary_file(), self.history_file());
        match summary {
            Some(summary) => _ = summary::write(&file, summary, &history, self.length_read),
            None => _ = fs::remove_file(file),
        }
    }

    fn append_history(&mut self, lines: &str) -> io::Result<()> {
        self.append(lines).map_err(cannot("write", &self.history_file()))
    }

    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        let lock = self.lock_by(File::try_lock);
        self.is_locked_out = lock.as_ref().is_err_and(|error| error.kind() == ErrorKind::TimedOut);
        if lock.is_ok() && !std::mem::replace(&mut self.is_swept, true) {
            self.sweep();
        }
        match lock {
            Err(error) if error.kind() == ErrorKind::Unsupported => Err(error),
            lock => Ok(Box::new(lock.map_err(cannot("write to", &self.folder))?)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_system_without_locks_is_told_apart_from_a_failure() {
        const ENOLCK: i32 = 37;
        let scratch = tempfile::tempdir().unwrap();
        let refuse = |_: &File| Err(TryLockError::Error(io::Error::from_raw_os_error(ENOLCK)));
        let error = SaveFolder::new(scratch.path()).lock_by(refuse).unwrap_err();
        assert!(error.kind() == ErrorKind::Unsupported && error.to_string().contains("save.lock"));
    }
}
