use std::{
    fmt::{self, Write as _},
    io::{self, Write},
    time::SystemTime,
};

use reversi_core::Game;

use super::{
    error::WriteError,
    format::Format,
    ggf,
    model::{Caveat, Losses, Record},
    pgn, plain,
    reader::RecordReader,
    round_trip, sgf,
    wthor::{self, WthorNames},
};

/// Writes records one after another in one [`Format`].
///
/// Text is written at once, in UTF-8. WTHOR games are buffered until [`finish`](Self::finish),
/// because the file's header states how many there are.
///
/// ```
/// use reversi_persist::{Format, RecordWriter};
///
/// let mut writer = RecordWriter::new(Vec::new(), Format::Transcript);
/// writer.write(&"(;GM[2];B[fe];W[df])".parse()?)?;
/// assert_eq!(writer.finish()?, b"f5d6\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "call `finish` to complete the output"]
pub struct RecordWriter<W> {
    output: W,
    format: Format,
    pub(super) wthor: wthor::Writer,
    losses: Losses,
}

impl<W: Write> RecordWriter<W> {
    /// Starts writing records to `output` in `format`.
    pub fn new(output: W, format: Format) -> Self {
        Self { output, format, wthor: wthor::Writer::default(), losses: Losses::default() }
    }

    /// Sets the names that WTHOR games refer to by index. Missing names are added as games are
    /// written, and [`names`](Self::names) returns the result. Without this, games that came from a
    /// WTHOR file keep their indexes, and other games have no names.
    pub fn with_names(mut self, names: WthorNames) -> Self {
        self.wthor.names = Some(names);
        self
    }

    /// Sets the creation date in a WTHOR file's header, which some programs use to tell files
    /// apart. The writer does not read the clock, so the default is 1 January 2000.
    #[doc(hidden)]
    pub fn with_creation_time(mut self, time: SystemTime) -> Self {
        self.wthor.created = time.into();
        self
    }

    /// The names that were [given](Self::with_names), with those added since.
    pub fn names(&self) -> Option<&WthorNames> {
        self.wthor.names.as_ref()
    }

    /// Writes a record, with as many of its tags, notes and variations as the format can hold.
    ///
    /// # Errors
    ///
    /// If the format cannot hold the game, or the output fails.
    pub fn write(&mut self, record: &Record) -> Result<(), WriteError> {
        if self.format == Format::Wthor {
            return self.wthor.add(record, &mut self.losses);
        }
        let text = record.to_text(self.format)?;
        let back = read_back(record, &text, self.format)?;
        self.output.write_all(text.as_bytes())?;
        round_trip::compare(record, &back, self.format, &mut self.losses);
        Ok(())
    }

    /// What the output lacks of the records written so far, or of the files that they came from.
    pub fn losses(&self) -> &Losses {
        &self.losses
    }

    /// Warnings for the user about the records written so far, where the format may mislead whoever
    /// reads the file. Only WTHOR has any.
    ///
    /// ```
    /// # use reversi_persist::{Format, RecordWriter};
    /// let mut writer = RecordWriter::new(Vec::new(), Format::Wthor);
    /// writer.write(&"f5d6".parse()?)?;
    /// assert_eq!(writer.caveats(), [reversi_persist::Caveat::OpenResult]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn caveats(&self) -> &[Caveat] {
        &self.wthor.caveats
    }

    /// Completes and flushes the output, and returns it.
    ///
    /// # Errors
    ///
    /// If the output fails.
    pub fn finish(mut self) -> io::Result<W> {
        if self.format == Format::Wthor {
            self.wthor.finish(&mut self.output)?;
        }
        self.output.flush()?;
        Ok(self.output)
    }
}

/// Parses `text` back into a record. Transcripts and boards hold so little that they are not
/// parsed.
fn read_back(record: &Record, text: &str, format: Format) -> Result<Record, WriteError> {
    match format {
        Format::Transcript => Ok(record.game.clone().into()),
        Format::Board => Ok(record.position().into()),
        _ => RecordReader::with_format(text.as_bytes(), format)
            .next()
            .and_then(Result::ok)
            .ok_or(WriteError::CannotHold(format, "this record in a form that can be read back")),
    }
}

impl<W> fmt::Debug for RecordWriter<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RecordWriter").field("format", &self.format).finish_non_exhaustive()
    }
}

impl Record {
    /// The record in a text format, ending with a line break.
    ///
    /// ```
    /// # use reversi_persist::{Format, Record};
    /// let record: Record = "1. F5 D6".parse()?;
    /// assert!(record.to_text(Format::Ggf)?.ends_with("B[F5]W[D6];)\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the format cannot hold the game's board or goal, can only be read, or is WTHOR, which is
    /// binary and needs a [`RecordWriter`].
    pub fn to_text(&self, format: Format) -> Result<String, WriteError> {
        format.check_variant(self.game.start())?;
        let mut text = String::new();
        match format {
            // An empty line would not be a game.
            Format::Transcript if self.game == Game::new() => {
                writeln!(text, "{};", self.position())
            }
            Format::Transcript => writeln!(text, "{}", self.game),
            Format::Board => writeln!(text, "{}", self.position()),
            Format::Obf => plain::write_obf(self, &mut text),
            Format::Ggf => ggf::write(self, &mut text),
            Format::Sgf => sgf::write(self, &mut text),
            Format::Pgn => pgn::write(self, &mut text),
            Format::Wthor => return Err(WriteError::NotText(format)),
            Format::Json | Format::Csv => return Err(WriteError::NotWritable(format)),
        }
        .map_err(io::Error::other)?;
        Ok(text)
    }
}

impl Record {
    /// Passes each record to `write`. Returns the number of each that the format cannot hold,
    /// counted from 1, with the cause.
    ///
    /// # Errors
    ///
    /// If `write` fails for any other reason.
    #[doc(hidden)]
    pub fn write_each(
        records: impl IntoIterator<Item = impl Into<Self>>,
        mut write: impl FnMut(&Self) -> Result<(), WriteError>,
    ) -> Result<Vec<(usize, WriteError)>, WriteError> {
        let mut left_out = Vec::new();
        for (number, record) in (1..).zip(records) {
            match write(&record.into()) {
                Err(cause @ WriteError::CannotHold(..)) => left_out.push((number, cause)),
                written => written?,
            }
        }
        Ok(left_out)
    }
}
