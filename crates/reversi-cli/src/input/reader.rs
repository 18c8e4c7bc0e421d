//! Reading the records of one origin after another.

use std::io::{self, Cursor, Read};

use anyhow::ensure;
use reversi_persist::{Encoding, Losses, ReadError, Record, RecordReader};
use same_file::Handle;

use super::origin::Origin;

/// A [`RecordReader`] of any input.
trait AnyReader: Iterator<Item = Result<Record, ReadError>> {
    fn remarks(&self) -> (Losses, Option<Encoding>);
}

impl<R: Read> AnyReader for RecordReader<R> {
    fn remarks(&self) -> (Losses, Option<Encoding>) {
        (self.losses(), self.guessed_encoding())
    }
}

fn read(input: impl Read + 'static, encoding: Option<Encoding>) -> Box<dyn AnyReader> {
    Box::new(match encoding {
        Some(encoding) => RecordReader::with_encoding(input, encoding),
        None => RecordReader::new(input),
    })
}

/// A record, with the part of the origin that it is in and its number there.
pub struct Found {
    pub part: usize,
    pub number: usize,
    pub record: anyhow::Result<Record>,
}

pub struct Reader {
    origin: Origin,
    encoding: Option<Encoding>,
    part: usize,
    number: usize,
    current: Option<Box<dyn AnyReader>>,
    /// The [remarks](Self::remarks) on the parts that have ended.
    losses: Losses,
    guess: Option<Encoding>,
}

impl Reader {
    /// Fails if a lone origin cannot be opened. Among several, that is like a bad record.
    pub fn open(origin: &Origin, encoding: Option<Encoding>) -> anyhow::Result<Self> {
        Handle::stdout().map_or(Ok(()), |output| refuse_to_feed(origin, &output))?;
        let mut reader = Self::unopened(origin, encoding);
        if origin.parts().len() == 1 {
            reader.current = Some(reader.open_part(origin)?);
        }
        Ok(reader)
    }

    /// Reads `input` in place of the origin.
    pub fn of(input: impl Read + 'static, origin: &Origin, encoding: Option<Encoding>) -> Self {
        Self { current: Some(read(input, encoding)), ..Self::unopened(origin, encoding) }
    }

    /// What belongs to no record in the parts so far, and any encoding that had to be guessed.
    pub fn remarks(&self) -> (Losses, Option<Encoding>) {
        let (own, guess) = self.current.as_ref().map(|it| it.remarks()).unwrap_or_default();
        let mut losses = self.losses.clone();
        losses.merge(&own);
        (losses, self.guess.or(guess))
    }

    fn unopened(origin: &Origin, encoding: Option<Encoding>) -> Self {
        let (origin, losses) = (origin.clone(), Losses::default());
        Self { origin, encoding, part: 0, number: 0, current: None, losses, guess: None }
    }

    fn open_part(&self, part: &Origin) -> io::Result<Box<dyn AnyReader>> {
        Ok(match part {
            Origin::File(path) => Box::new(RecordReader::open_with_encoding(path, self.encoding)?),
            Origin::Typed(text) => read(Cursor::new(text.clone()), None),
            Origin::Held(_, bytes) => read(Cursor::new(bytes.clone()), self.encoding),
            Origin::Stdin | Origin::Several(_) => read(io::stdin(), self.encoding),
        })
    }
}

impl Iterator for Reader {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        loop {
            let (part, origin) = (self.part, self.origin.parts().get(self.part)?);
            self.number += 1;
            let found = |number, record| Some(Found { part, number, record });
            let reader = match self.current.take().map_or_else(|| self.open_part(origin), Ok) {
                Ok(reader) => self.current.insert(reader),
                Err(error) => {
                    (self.part, self.number) = (part + 1, 0);
                    return found(0, Err(anyhow::anyhow!("{error}")));
                }
            };
            if let Some(record) = reader.next() {
                return found(self.number, record.map_err(Into::into));
            }
            (self.losses, self.guess) = self.remarks();
            (self.part, self.number, self.current) = (part + 1, 0, None);
        }
    }
}

/// Output that is added to an input would be read again, for ever.
pub fn refuse_to_feed(origin: &Origin, output: &Handle) -> anyhow::Result<()> {
    origin.parts().iter().try_for_each(|part| {
        ensure!(!part.is_read_from(output), "{part} is also the output: write to another file");
        Ok(())
    })
}
