use std::{io, path::PathBuf, time::SystemTime};

use crate::{
    OutputFile,
    records::{
        error::WriteError,
        format::Format,
        model::{Caveat, Losses, Record},
        writer::RecordWriter,
        wthor::{NameFiles, WthorNames},
    },
};

/// Writes records to an [`OutputFile`]. For WTHOR, it also adds the names of players and
/// tournaments to the name files in the same folder.
///
/// No file changes until [`commit`](Self::commit), so a caller can first look at the
/// [`losses`](Self::losses).
///
/// ```
/// use reversi_core::Color;
/// use reversi_persist::{Format, OutputFile, RecordFile, RecordReader};
///
/// # let scratch = tempfile::tempdir()?;
/// # let path = scratch.path().join("club.wtb");
/// let mut file = RecordFile::new(OutputFile::create(&path)?, Format::Wthor)?;
/// file.write(&"[Black \"Black player\"] 1. f5 d6 33-31".parse()?)?;
/// file.commit()?;
///
/// let game = RecordReader::open(&path)?.next().unwrap()?;
/// assert_eq!(game.player(Color::Black), Some("Black player"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[must_use = "call `commit` to keep what is written"]
pub struct RecordFile {
    writer: RecordWriter<OutputFile>,
    /// For WTHOR, the file's path and the names that stand in for a missing name file.
    wthor: Option<(PathBuf, WthorNames)>,
}

impl RecordFile {
    /// Starts writing records to `output` in `format`.
    ///
    /// # Errors
    ///
    /// If a WTHOR name file exists but cannot be read, or `output` has the path of a name file.
    pub fn new(output: OutputFile, format: Format) -> io::Result<Self> {
        Self::with_names(output, format, WthorNames::new())
    }

    /// Like [`new`](Self::new), but a WTHOR name file that is missing starts as a copy of `names`.
    /// Games that were read with those names then keep their indexes.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    #[doc(hidden)]
    pub fn with_names(output: OutputFile, format: Format, names: WthorNames) -> io::Result<Self> {
        let games = output.path().filter(|_| format == Format::Wthor);
        let wthor = games.map(|games| (games.to_owned(), names));
        let mut writer = RecordWriter::new(output, format).with_creation_time(SystemTime::now());
        if let Some((games, usual)) = &wthor {
            writer = writer.with_names(NameFiles::open(games, usual.clone())?.1);
        }
        Ok(Self { writer, wthor })
    }

    /// Writes a record, as [`RecordWriter::write`] does.
    ///
    /// # Errors
    ///
    /// If the format cannot hold the game, or the output fails.
    pub fn write(&mut self, record: &Record) -> Result<(), WriteError> {
        self.writer.write(record)
    }

    /// What the format could not keep, as [`RecordWriter::losses`] lists it.
    pub fn losses(&self) -> &Losses {
        self.writer.losses()
    }

    /// Warnings about the format, as [`RecordWriter::caveats`] lists them.
    pub fn caveats(&self) -> &[Caveat] {
        self.writer.caveats()
    }

    /// Replaces the files. The name files are written first, and only ever gain names, so the games
    /// and their names still agree if this is interrupted.
    ///
    /// # Errors
    ///
    /// If a file cannot be written. As with [`OutputFile::commit`], no file is left half written.
    pub fn commit(mut self) -> io::Result<()> {
        let Some((path, usual)) = self.wthor else { return self.writer.finish()?.commit() };
        // Other writers may have added names meanwhile, and must wait until these games are there.
        let _lock = NameFiles::lock(&path);
        let (files, names) = NameFiles::open(&path, usual)?;
        let names = self.writer.wthor.index_in(names).map_err(io::Error::other)?.clone();
        let games = self.writer.finish()?;
        files.extend(&names)?;
        games.commit()
    }
}
