use std::io;

/// A place for one document, such as a file or a key in a browser's storage.
///
/// `Option<Vec<u8>>` is one, in memory.
pub trait Storage {
    /// The stored bytes, or `None` if nothing is stored.
    fn read(&mut self) -> io::Result<Option<Vec<u8>>>;

    /// Replaces what is stored, wholly or not at all.
    fn write(&mut self, document: &str) -> io::Result<()>;

    /// Moves what is stored to a name that is not in use, and returns that name.
    fn set_aside(&mut self) -> io::Result<String>;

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
