use std::{any::Any, io};

/// A place that keeps a save and a history, such as a folder or some keys in a browser's storage.
pub trait Storage {
    /// Returns the stored save, or `None` if nothing is stored.
    fn read(&mut self) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the stored save. If it fails, the old one must be left intact.
    fn write(&mut self, document: &str) -> io::Result<()>;

    /// Copies a damaged save before it is replaced, and returns the name of the copy. If it fails,
    /// the save is not replaced.
    fn keep_copy(&mut self) -> io::Result<String>;

    /// Returns all the lines that were appended to the history, in order.
    fn read_history(&mut self) -> io::Result<Vec<u8>>;

    /// Adds whole lines to the end of the history. Lines that are added twice do no harm.
    fn append_history(&mut self, lines: &str) -> io::Result<()>;

    /// Returns the summary that was written last, followed by the lines of the history that it does
    /// not stand for. A summary only makes a long history quicker to list, so by default there is none.
    fn read_summary(&mut self) -> Option<Vec<u8>> {
        None
    }

    /// Keeps or removes the summary. It stands for all the lines that the last call of
    /// [`read_history`](Self::read_history) or [`read_summary`](Self::read_summary) returned.
    fn write_summary(&mut self, _summary: Option<&str>) {}

    /// Keeps other running copies out until the returned value is dropped. By default there is no
    /// lock. After an error of the kind `Unsupported`, the player is told and saving goes on.
    ///
    /// Without a lock, a simultaneous write can drop a result. The copy that made the result puts
    /// it back at its next save.
    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}

/// A [`Storage`] that keeps the save and the history in memory.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage {
    document: Option<Vec<u8>>,
    history: Vec<u8>,
}

impl Storage for MemoryStorage {
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        Ok(self.document.clone())
    }

    fn write(&mut self, document: &str) -> io::Result<()> {
        self.document = Some(document.into());
        Ok(())
    }

    fn keep_copy(&mut self) -> io::Result<String> {
        Err(io::Error::other("this storage cannot keep a second copy of the save"))
    }

    fn read_history(&mut self) -> io::Result<Vec<u8>> {
        Ok(self.history.clone())
    }

    fn append_history(&mut self, lines: &str) -> io::Result<()> {
        self.history.extend(lines.as_bytes());
        Ok(())
    }
}
