use std::{
    fmt,
    io::{Chain, Cursor, Read},
    iter::FusedIterator,
    str::FromStr,
};

use super::{
    csv, detect,
    error::{ENCODING_ADVICE, Location, ReadError, ReadFault},
    format::Format,
    ggf, json,
    model::{Losses, Record},
    pgn, plain,
    properties::{self, Dialect},
    sgf,
    text::{Encoding, FENCE, Source},
    wthor::{self, WthorNames},
};

/// Reads records one at a time, in constant memory, from bytes in any [`Format`].
///
/// Every move is checked by replaying it. A record that cannot be read yields an error, and reading
/// goes on with the next record. The reader buffers its input, so you need not.
///
/// ```
/// use reversi_persist::{Format, RecordReader};
///
/// let reader = RecordReader::new("F5 D6 C3\nf5-f6-e6\n".as_bytes());
/// assert_eq!(reader.format(), Format::Transcript);
/// for record in reader {
///     assert_eq!(record?.game().placements().len(), 3);
/// }
/// # Ok::<(), reversi_persist::ReadError>(())
/// ```
pub struct RecordReader<R> {
    format: Format,
    /// The input, with the bytes that detection took put back in front.
    body: Body<Chain<Cursor<Vec<u8>>, R>>,
    records_read: usize,
}

enum Body<R> {
    Plain(Box<plain::Lines<R>>),
    /// SGF, GGF, PGN or JSON.
    Tagged(Box<Source<R>>),
    Csv(Box<csv::Reader<R>>),
    Wthor(Box<wthor::Reader<R>>),
    Refused(Option<ReadFault>),
}

impl<R: Read> Body<R> {
    fn source(&self) -> Option<&Source<R>> {
        match self {
            Self::Plain(lines) => Some(&lines.source),
            Self::Tagged(source) => Some(source),
            Self::Csv(reader) => Some(reader.source()),
            Self::Wthor(_) | Self::Refused(_) => None,
        }
    }
}

impl<R: Read> RecordReader<R> {
    /// Reads the first few kilobytes of `input`, and detects its format and encoding from them.
    pub fn new(input: R) -> Self {
        Self::start(input, None, None)
    }

    /// Like [`new`](Self::new), but reads text in `encoding`. A byte-order mark takes precedence.
    pub fn with_encoding(input: R, encoding: Encoding) -> Self {
        Self::start(input, None, Some(encoding))
    }

    /// Reads `input` as `format`, without detection. Transcripts, boards and OBF lines share one
    /// parser, so any of those formats reads all three.
    pub fn with_format(input: R, format: Format) -> Self {
        Self::start(input, Some(format), None)
    }

    pub(crate) fn start(mut input: R, format: Option<Format>, encoding: Option<Encoding>) -> Self {
        let reader = |format, body| Self { format, body, records_read: 0 };
        let refuse =
            |fault| reader(format.unwrap_or(Format::Transcript), Body::Refused(Some(fault)));
        let mut head = Vec::new();
        if let Err(error) = input.by_ref().take(4).read_to_end(&mut head) {
            return refuse(ReadFault::Io(error));
        }
        let is_wthor = format.map_or(wthor::starts_with_header(&head), |it| it == Format::Wthor);
        let input = Cursor::new(head.clone()).chain(input);
        if is_wthor {
            return reader(Format::Wthor, Body::Wthor(wthor::Reader::new(input).into()));
        }
        let mut source = Source::new(input, &head, encoding);
        let head = source.ahead(detect::HEAD_BYTES);
        if format.is_none() && detect::is_binary(head) {
            let cause = format!(
                "this is neither text nor a WTHOR file; if it is UTF-16, {ENCODING_ADVICE}"
            );
            return refuse(ReadFault::Malformed(cause));
        }
        let (format, titles) = format.map_or_else(|| detect::text_format(head), |it| (it, 0));
        if matches!(format, Format::Json | Format::Csv) {
            // The JSON and CSV parsers cannot skip titles themselves.
            for _ in 0..titles {
                let title = source.read_line().filter(|title| !title.starts_with(FENCE));
                if title.is_some_and(|title| title.contains(char::is_alphanumeric)) {
                    source.pass_over_text();
                }
            }
        }
        let body = match format {
            Format::Csv => {
                let separator = csv::separator(source.ahead(detect::HEAD_BYTES)).unwrap_or(b',');
                Body::Csv(csv::Reader::new(source, separator).into())
            }
            Format::Ggf | Format::Sgf | Format::Pgn | Format::Json => Body::Tagged(source.into()),
            _ => Body::Plain(plain::Lines::new(source).into()),
        };
        reader(format, body)
    }

    /// Sets the names of the players and tournaments for WTHOR games. It has no effect on other
    /// formats.
    #[must_use]
    pub fn with_names(mut self, names: WthorNames) -> Self {
        if let Body::Wthor(reader) = &mut self.body {
            reader.names = names;
        }
        self
    }

    /// The format that is being read.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The encoding of the text so far, if it had to be guessed. Names may then be wrong.
    pub fn guessed_encoding(&self) -> Option<Encoding> {
        self.body.source()?.guess()
    }

    /// What has been skipped so far that belongs to no record, such as text between games. Anything
    /// that was left out of a record itself is reported [when that record is
    /// written](crate::RecordWriter::losses).
    pub fn losses(&self) -> Losses {
        self.body.source().map(|source| source.losses.clone()).unwrap_or_default()
    }
}

impl<R: Read> Iterator for RecordReader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let read = match &mut self.body {
            Body::Plain(lines) => {
                lines.source.begin_record();
                or_failure(lines.read(), &mut lines.source)
            }
            Body::Tagged(source) => {
                source.begin_record();
                or_failure(read_tagged(self.format, source), source)
            }
            Body::Csv(reader) => reader.read(),
            Body::Wthor(reader) => reader.read(),
            Body::Refused(fault) => fault.take().map(|fault| Err(fault.at(Location::Byte(0)))),
        }?;
        self.records_read += 1;
        Some(read.map(Record::with_counts_read_for_goal).map_err(|mut error| {
            error.record = self.records_read;
            error.with_guess(self.guessed_encoding())
        }))
    }
}

type NextRecord = Option<Result<Record, ReadError>>;

fn read_tagged(format: Format, source: &mut Source<impl Read>) -> NextRecord {
    match format {
        Format::Ggf => properties::read(source, Dialect::Ggf).map(|tree| ggf::read(&tree?)),
        Format::Sgf => {
            properties::read(source, Dialect::Sgf).map(|tree| sgf::read(&tree?, source.line()))
        }
        Format::Pgn => pgn::read(source),
        _ => json::read(source),
    }
}

/// What looks like a record cut short may be the input failing.
fn or_failure(read: NextRecord, source: &mut Source<impl Read>) -> NextRecord {
    match read {
        Some(Ok(_)) => read,
        _ => source.take_failure().map(Err).or(read),
    }
}

impl<R: Read> FusedIterator for RecordReader<R> {}

impl<R> fmt::Debug for RecordReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RecordReader")
            .field("format", &self.format)
            .field("records_read", &self.records_read)
            .finish_non_exhaustive()
    }
}

/// Parses text in any format. It is an error if the text does not hold exactly one record.
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut records = RecordReader::new(text.as_bytes());
        let record = records.next().unwrap_or_else(|| Err(ReadFault::Empty.on_line(1)))?;
        match records.next().transpose()? {
            None => Ok(record),
            Some(_) => Err(ReadFault::Malformed("more records follow this one".into()).on_line(1)),
        }
    }
}
