//! A storage that several copies share, with no lock and with faults to order.

use std::{cell::RefCell, io, rc::Rc};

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
    pub can_set_aside: bool,
    pub lacks_locks: bool,
    /// After this many more writes, nothing reaches the storage, as if the program were killed.
    pub writes_until_kill: Option<usize>,
}

impl Shared {
    pub fn holding(document: &str) -> Self {
        let slot = Slot { bytes: Some(document.into()), can_set_aside: true, ..Slot::default() };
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
        slot.bytes.write(document)
    }

    fn set_aside(&mut self) -> io::Result<String> {
        let mut slot = self.0.borrow_mut();
        let can_set_aside = slot.can_set_aside;
        let aside = slot.bytes.take_if(|_| can_set_aside);
        aside.map(|_| "aside".into()).ok_or(io::ErrorKind::StorageFull.into())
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

    fn missing_lock(&self) -> Option<&str> {
        self.0.borrow().lacks_locks.then_some("no locks available")
    }
}
