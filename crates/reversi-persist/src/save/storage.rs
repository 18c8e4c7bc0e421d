use std::io;

/// A place for one document and a history, such as a folder or some keys in a browser's storage.
///
/// [`MemoryStorage`] is one, in memory. So is `Option<Vec<u8>>`, which keeps no history.
pub trait Storage {
    /// The stored bytes, or `None` if nothing is stored.
    fn read(&mut self) -> io::Result<Option<Vec<u8>>>;

    /// Replaces what is stored, wholly or not at all.
    fn write(&mut self, document: &str) -> io::Result<()>;

    /// Moves what is stored to a name that is not in use, and returns that name.
    fn set_aside(&mut self) -> io::Result<String>;

    /// Keeps what is stored under a name that is not in use, before it is replaced, and returns that
    /// name. By default it is [set aside](Self::set_aside).
    fn keep_copy(&mut self) -> io::Result<String> {
        self.set_aside()
    }

    /// All the lines that were appended to the history, in order. By default none are kept.
    fn read_history(&mut self) -> io::Result<Vec<u8>> {
        Ok(Vec::new())
    }

    /// Adds whole lines to the end of the history. Lines that are added twice do no harm.
    fn append_history(&mut self, _lines: &str) -> io::Result<()> {
        Ok(())
    }

    /// Runs `work` while no other copy can, where the place has a lock.
    ///
    /// Without one, a result that a simultaneous write drops is put back by the next save of the
    /// copy that made it.
    fn exclusively<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> io::Result<T> {
        Ok(work(self))
    }

    /// Why the last [`exclusively`](Self::exclusively) went on without the lock that it should
    /// have had, if it did.
    fn missing_lock(&self) -> Option<&str> {
        None
    }
}

impl Storage for Option<Vec<u8>> {
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        Ok(self.clone())
    }

    fn write(&mut self, document: &str) -> io::Result<()> {
        *self = Some(document.into());
        Ok(())
    }

    fn set_aside(&mut self) -> io::Result<String> {
        Err(io::Error::other("there is no room to set it aside"))
    }
}

/// A save and a history that last as long as this value does.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage {
    document: Option<Vec<u8>>,
    history: Vec<u8>,
}

impl Storage for MemoryStorage {
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        self.document.read()
    }

    fn write(&mut self, document: &str) -> io::Result<()> {
        self.document.write(document)
    }

    fn set_aside(&mut self) -> io::Result<String> {
        self.document.set_aside()
    }

    fn read_history(&mut self) -> io::Result<Vec<u8>> {
        Ok(self.history.clone())
    }

    fn append_history(&mut self, lines: &str) -> io::Result<()> {
        self.history.extend(lines.as_bytes());
        Ok(())
    }
}
