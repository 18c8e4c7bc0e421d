//! A storage that several copies share, with no lock and with faults to order.

use std::{any::Any, cell::RefCell, io, rc::Rc};

use reversi_persist::Storage;

#[derive(Clone, Default)]
pub struct Shared(pub Rc<RefCell<Slot>>);

#[derive(Default)]
pub struct Slot {
    pub bytes: Option<Vec<u8>>,
    pub history: Vec<u8>,
    pub history_reads: usize,
    pub writes: usize,
    pub is_full: bool,
    pub is_history_full: bool,
    pub is_unreadable: bool,
    pub can_keep_copy: bool,
    pub lacks_locks: bool,
    pub is_locked_out: bool,
    /// After this many more writes, nothing reaches the storage, as if the program were killed.
    pub writes_until_kill: Option<usize>,
}

impl Shared {
    pub fn holding(document: &str) -> Self {
        let slot = Slot { bytes: Some(document.into()), can_keep_copy: true, ..Slot::default() };
        Self(Rc::new(slot.into()))
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_slice(self.0.borrow().bytes.as_ref().unwrap()).unwrap()
    }
}

impl Slot {
    fn begin_write(&mut self) -> io::Result<()> {
        if self.is_full || self.writes_until_kill == Some(0) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.writes += 1;
        self.writes_until_kill = self.writes_until_kill.map(|writes| writes - 1);
        Ok(())
    }
}

impl Storage for Shared {
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        let slot = self.0.borrow();
        if slot.is_unreadable {
            Err(io::ErrorKind::TimedOut.into())
        } else {
            Ok(slot.bytes.clone())
        }
    }

    fn write(&mut self, document: &str) -> io::Result<()> {
        let mut slot = self.0.borrow_mut();
        slot.begin_write()?;
        slot.bytes = Some(document.into());
        Ok(())
    }

    fn keep_copy(&mut self) -> io::Result<String> {
        self.0
            .borrow()
            .can_keep_copy
            .then(|| "aside".into())
            .ok_or(io::ErrorKind::StorageFull.into())
    }

    fn read_history(&mut self) -> io::Result<Vec<u8>> {
        let mut slot = self.0.borrow_mut();
        slot.history_reads += 1;
        Ok(slot.history.clone())
    }

    fn append_history(&mut self, lines: &str) -> io::Result<()> {
        let mut slot = self.0.borrow_mut();
        if slot.is_history_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        slot.begin_write()?;
        slot.history.extend(lines.as_bytes());
        Ok(())
    }

    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        if self.0.borrow().is_locked_out {
            return Err(io::ErrorKind::TimedOut.into());
        } else if self.0.borrow().lacks_locks {
            return Err(io::Error::new(io::ErrorKind::Unsupported, "no locks available"));
        }
        Ok(Box::new(()))
    }
}
