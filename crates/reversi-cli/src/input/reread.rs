//! Reading an input twice, for a command that must know all of it before its slow work. Holding
//! the records instead would take hundreds of times the input's size.

use std::{
    cell::RefCell,
    io::{self, Cursor, Read},
    rc::Rc,
};

use anyhow::Context;
use reversi_persist::Record;

use super::{
    origin::Origin,
    reader::Reader,
    selection::Selection,
    visit::{self, Omitted},
};

/// Records, each with its number in the input.
pub type Records = Box<dyn Iterator<Item = (usize, Record)>>;

/// What the first reading found.
pub struct Survey {
    /// The selected records that could be read, from the start again.
    pub records: Records,
    pub count: usize,
    pub omitted: Omitted,
    /// The result of [`for_each`](super::for_each).
    pub result: anyhow::Result<()>,
}

/// Calls `visit` as [`for_each`](super::for_each) does.
pub fn survey(
    origin: &Origin,
    selection: &Selection,
    mut visit: impl FnMut(&Record) -> anyhow::Result<()>,
) -> anyhow::Result<Survey> {
    let origin = &if origin.parts().len() > 1 { origin.held()? } else { origin.clone() };
    let stream = origin.stream().with_context(|| format!("cannot open {origin}"))?;
    let copy = stream.is_some().then(Rc::<RefCell<Vec<u8>>>::default);
    let mut reader = match stream.zip(copy.clone()) {
        Some((stream, copy)) => Reader::of(Copying { stream, copy }, origin, selection.encoding),
        None => Reader::open(origin, selection.encoding)?,
    };
    let (mut numbers, mut omitted) = (Vec::new(), Omitted::default());
    let result = visit::visit(&mut reader, origin, selection, &mut omitted, |number, record| {
        visit(&record).map(|()| numbers.push(number))
    });
    let (count, selection) = (numbers.len(), selection.clone());
    let again = match copy {
        Some(copy) => Reader::of(Cursor::new(copy.take()), origin, selection.encoding),
        None => Reader::open(origin, selection.encoding)?,
    };
    let mut all = (1..).zip(again);
    let records = numbers.into_iter().map_while(move |wanted| {
        let (number, found) = all.find(|(number, _)| *number == wanted)?;
        Some((number, selection.shorten(found.record.ok()?).ok()?))
    });
    Ok(Survey { records: Box::new(records), count, omitted, result })
}

/// Keeps the bytes of an input that can be read only once.
struct Copying {
    stream: Box<dyn Read>,
    copy: Rc<RefCell<Vec<u8>>>,
}

impl Read for Copying {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.read(buffer).inspect(|&count| self.copy.borrow_mut().extend(&buffer[..count]))
    }
}
