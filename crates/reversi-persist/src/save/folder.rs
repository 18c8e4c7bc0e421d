use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use super::{document::Save, storage::Storage};

/// A copy holds the lock for one write. One that is suspended meanwhile must not hang the others.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
const LOCK_RETRY: Duration = Duration::from_millis(2);

/// A folder that holds `save.json`, which is written atomically and under a lock.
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
}

impl SaveFolder {
    /// The folder is created at the first save.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), is_locked_out: false }
    }

    /// The path of the save.
    pub fn file(&self) -> PathBuf {
        self.folder.join("save.json")
    }

    /// The lock lasts while the file is open, so a killed copy leaves none behind.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let lock = File::options().append(true).create(true).open(self.folder.join("save.lock"))?;
        let patience = if self.is_locked_out { 10 * LOCK_RETRY } else { LOCK_PATIENCE };
        let started = Instant::now();
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(lock),
                Err(TryLockError::WouldBlock) if started.elapsed() < patience => {
                    thread::sleep(LOCK_RETRY);
                }
                Err(TryLockError::WouldBlock) => {
                    let cause = "another running copy holds the lock";
                    return Err(io::Error::new(ErrorKind::TimedOut, cause));
                }
                // Some network file systems have no locks; merging still mends a lost write.
                Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => {
                    return Ok(lock);
                }
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
    }
}

impl Storage for SaveFolder {
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        let (path, mut bytes) = (self.file(), Vec::new());
        let just_too_long = Save::MAX_BYTES as u64 + 1;
        match File::open(&path).and_then(|file| file.take(just_too_long).read_to_end(&mut bytes)) {
            Ok(_) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(naming(&path, &error)),
        }
    }

    fn write(&mut self, document: &str) -> io::Result<()> {
        let (path, draft) = (self.file(), self.folder.join("save.json.new"));
        let written = File::create(&draft).and_then(|mut file| {
            file.write_all(document.as_bytes())?;
            // Otherwise a power cut could leave the new name on an empty file.
            file.sync_all()
        });
        written.and_then(|()| fs::rename(&draft, &path)).map_err(|error| {
            let _ = fs::remove_file(&draft);
            naming(&path, &error)
        })
    }

    fn set_aside(&mut self) -> io::Result<String> {
        let mut names = (1..).map(|number| self.folder.join(format!("save.damaged-{number}.json")));
        let free = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
        fs::rename(self.file(), &free)?;
        Ok(free.display().to_string())
    }

    fn exclusively<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> io::Result<T> {
        let lock = self.lock();
        self.is_locked_out = lock.as_ref().is_err_and(|error| error.kind() == ErrorKind::TimedOut);
        let _lock = lock.map_err(|error| naming(&self.folder, &error))?;
        Ok(work(self))
    }
}

fn naming(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
