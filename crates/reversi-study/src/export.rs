//! The game on the board, or the history, as a file.

use std::{io, path::PathBuf, str::FromStr};
#[cfg(feature = "fs")]
use std::{io::Write, path::Path};

use reversi_core::ParseNameError;
use reversi_persist::{
    Caveat, Diagram, Format, Losses, Record, RecordWriter, WriteError, WthorNames,
};
#[cfg(feature = "fs")]
use reversi_persist::{OutputFile, RecordFile};

use crate::{Notice, Study};

/// What a game can be exported as. It parses from a format's name, or from `svg`, `numbered-svg` or
/// `numbered-text`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportFormat {
    /// A game record. The formats that hold only a position get the one on the board.
    Record(Format),
    /// An SVG picture of the position on the board.
    Svg,
    /// An SVG picture of the moves up to there, each with its number.
    NumberedSvg,
    /// The same as text.
    NumberedText,
}

/// The result of an export: a file's content, and what to tell the player about it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Export {
    /// The usual file extension, without the dot.
    pub extension: &'static str,
    /// The file's content.
    pub bytes: Vec<u8>,
    /// The files that go with it, each with its extension. WTHOR keeps its names in two.
    pub companions: Vec<(&'static str, Vec<u8>)>,
    /// Sentences for the player about what the format leaves out, or where it may mislead.
    pub caveats: Vec<Notice>,
}

/// Why a game was not exported.
#[derive(Debug, serde::Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ExportError {
    /// The file's extension is not that of any format.
    #[error("end the name in .txt, .ggf, .sgf, .pgn, .wtb, .obf or .svg")]
    UnknownExtension,
    /// The history cannot be exported as a picture.
    #[error("a picture holds only one position: end the name in .txt, .ggf, .sgf, .pgn or .wtb")]
    HistoryAsPicture,
    /// A numbered diagram cannot be written with that extension.
    #[error("end the name in .svg for a picture, or in .txt for text")]
    NotADiagram,
    /// The file exists already, and an export never replaces one.
    #[error("{0:?} exists already: choose another name")]
    Exists(PathBuf),
    /// The history cannot be read, for this reason.
    #[error("cannot read the history: {0}")]
    History(#[serde(serialize_with = "as_text")] io::Error),
    /// The file cannot be written.
    #[error(transparent)]
    Io(
        #[from]
        #[serde(serialize_with = "as_text")]
        io::Error,
    ),
    /// The format cannot hold the game.
    #[error(transparent)]
    Format(#[serde(serialize_with = "as_text")] WriteError),
}

fn as_text<S: serde::Serializer>(cause: &impl ToString, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&cause.to_string())
}

impl From<WriteError> for ExportError {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Io(cause) => Self::Io(cause),
            error => Self::Format(error),
        }
    }
}

impl ExportFormat {
    /// The format that a path's extension implies. A path with no extension means a transcript.
    #[cfg(feature = "fs")]
    fn of_path(path: &Path) -> Option<Self> {
        match path.extension() {
            None => Some(Format::Transcript.into()),
            Some(ending) if ending.eq_ignore_ascii_case("svg") => Some(Self::Svg),
            Some(_) => Format::of_path(path).map(Self::Record),
        }
    }
}

impl From<Format> for ExportFormat {
    fn from(format: Format) -> Self {
        Self::Record(format)
    }
}

impl FromStr for ExportFormat {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_lowercase().as_str() {
            "svg" => Ok(Self::Svg),
            "numbered-svg" => Ok(Self::NumberedSvg),
            "numbered-text" => Ok(Self::NumberedText),
            _ => text.parse().map(Self::Record),
        }
    }
}

impl Study {
    /// Exports the game on the board.
    ///
    /// ```
    /// use reversi_persist::{Format, Record};
    /// use reversi_study::Study;
    ///
    /// let mut study = Study::new(0);
    /// study.apply("(;GM[2]PB[Black player];B[f5])".parse::<Record>()?.into())?;
    /// let export = study.export(Format::Transcript.into())?;
    /// assert_eq!(export.bytes, b"f5\n");
    /// assert_eq!(export.caveats[0].to_string(), "This format leaves out names.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the format cannot hold the game.
    pub fn export(&self, format: ExportFormat) -> Result<Export, ExportError> {
        let record = self.record_for(format);
        let ExportFormat::Record(format) = format else {
            let (extension, text) = match format {
                ExportFormat::NumberedText => ("txt", Diagram::numbered(&record).to_string()),
                ExportFormat::NumberedSvg => ("svg", Diagram::numbered(&record).to_svg()),
                _ => ("svg", Diagram::from(&record).to_svg()),
            };
            return Ok(Export {
                extension,
                bytes: text.into(),
                companions: Vec::new(),
                caveats: Vec::new(),
            });
        };
        let mut export =
            self.export_with(format, |writer| writer.write(&record).map(|()| Vec::new()))?;
        export.caveats.extend(self.only_this_line(format));
        Ok(export)
    }

    /// Exports the studies of the open library that [match](crate::StudyRow::matches) `query`.
    ///
    /// # Errors
    ///
    /// If the format cannot hold one of them.
    pub fn export_studies(&self, query: &str, format: Format) -> Result<Export, ExportError> {
        self.export_with(format, |writer| {
            self.study_rows(query).try_for_each(|row| writer.write(&row.record()))?;
            Ok(Vec::new())
        })
    }

    /// Exports every finished game, the oldest first. Games that the format cannot hold, such as
    /// handicap games in WTHOR, are left out with a caveat.
    ///
    /// # Errors
    ///
    /// If the history cannot be read, or the format cannot be written.
    pub fn export_history(&mut self, format: Format) -> Result<Export, ExportError> {
        let history = self.store.history().map_err(ExportError::History)?;
        self.export_with(format, |writer| {
            Record::write_each(history.games(), |it| writer.write(it))
        })
    }

    /// Makes an export of what `write` writes. That returns the games which it left out.
    fn export_with(
        &self,
        format: Format,
        write: impl FnOnce(&mut RecordWriter<Vec<u8>>) -> Result<Vec<(usize, WriteError)>, WriteError>,
    ) -> Result<Export, ExportError> {
        let mut writer = RecordWriter::new(Vec::new(), format)
            .with_creation_time((self.now)())
            .with_names(WthorNames::new());
        let left_out = write(&mut writer)?;
        let names = writer.names().filter(|_| format == Format::Wthor).map(WthorNames::to_bytes);
        let companions =
            names.map_or(Vec::new(), |(players, events)| vec![("JOU", players), ("TRN", events)]);
        let caveats = notices(writer.caveats(), writer.losses(), &left_out);
        Ok(Export { extension: format.extension(), bytes: writer.finish()?, companions, caveats })
    }

    /// Writes the game on the board to a new file, in the format that its extension implies, and
    /// returns the [caveats](Export::caveats). For a `.wtb` file, the players' names are added to
    /// the WTHOR name files in the same folder.
    ///
    /// # Errors
    ///
    /// If the extension implies no format, the file exists already, the format cannot hold the
    /// game, or the file cannot be written.
    #[cfg(feature = "fs")]
    pub fn export_to(&self, path: impl AsRef<Path>) -> Result<Vec<Notice>, ExportError> {
        let (format, mut output) = create(path.as_ref())?;
        let ExportFormat::Record(record_format) = format else {
            output.write_all(&self.export(format)?.bytes)?;
            output.commit()?;
            return Ok(Vec::new());
        };
        let mut file = RecordFile::new(output, record_format)?;
        file.write(&self.record_for(format))?;
        let mut caveats = notices(file.caveats(), file.losses(), &[]);
        caveats.extend(self.only_this_line(record_format));
        file.commit()?;
        Ok(caveats)
    }

    /// Writes the moves up to the position on the board to a new file, each with its number. It is a
    /// picture if the path ends in `.svg`, and text if it ends in `.txt`.
    ///
    /// # Errors
    ///
    /// If it ends otherwise, the file exists already, or it cannot be written.
    #[cfg(feature = "fs")]
    pub fn export_numbered_to(&self, path: impl AsRef<Path>) -> Result<(), ExportError> {
        let format = match ExportFormat::of_path(path.as_ref()) {
            Some(ExportFormat::Svg) => ExportFormat::NumberedSvg,
            Some(ExportFormat::Record(Format::Transcript)) => ExportFormat::NumberedText,
            _ => return Err(ExportError::NotADiagram),
        };
        let (_, mut output) = create(path.as_ref())?;
        output.write_all(&self.export(format)?.bytes)?;
        Ok(output.commit()?)
    }

    /// Writes [every finished game](Self::export_history) to a new file, as
    /// [`export_to`](Self::export_to) writes one.
    ///
    /// # Errors
    ///
    /// If the extension implies no record format, the file exists already, or a file cannot be read
    /// or written.
    #[cfg(feature = "fs")]
    #[doc(hidden)]
    pub fn export_history_to(
        &mut self,
        path: impl AsRef<Path>,
    ) -> Result<Vec<Notice>, ExportError> {
        let (ExportFormat::Record(format), output) = create(path.as_ref())? else {
            return Err(ExportError::HistoryAsPicture);
        };
        let mut file = RecordFile::new(output, format)?;
        let history = self.store.history().map_err(ExportError::History)?;
        let left_out = Record::write_each(history.games(), |record| file.write(record))?;
        let caveats = notices(file.caveats(), file.losses(), &left_out);
        file.commit()?;
        Ok(caveats)
    }

    /// The caveat for a format that gets a variation in place of the study.
    fn only_this_line(&self, format: Format) -> Option<Notice> {
        let (mode, holds_all) = (self.state.top(), matches!(format, Format::Sgf | Format::Pgn));
        (!holds_all && mode.record(false) != mode.record(true)).then_some(Notice::OnlyThisLine)
    }

    /// A picture or a board gets the position on the board.
    fn record_for(&self, format: ExportFormat) -> Record {
        use {ExportFormat::*, Format::*};
        let record = self.state.top().record(matches!(format, Record(Sgf | Pgn)));
        let at = matches!(format, Svg | NumberedSvg | NumberedText | Record(Board | Obf))
            .then(|| self.board().game().placements().len());
        at.and_then(|at| record.truncated(at)).unwrap_or(record)
    }
}

#[cfg(feature = "fs")]
fn create(path: &Path) -> Result<(ExportFormat, OutputFile), ExportError> {
    let format = ExportFormat::of_path(path).ok_or(ExportError::UnknownExtension)?;
    if path.exists() {
        return Err(ExportError::Exists(path.into()));
    }
    Ok((format, OutputFile::create(path)?))
}

fn notices(caveats: &[Caveat], losses: &Losses, left_out: &[(usize, WriteError)]) -> Vec<Notice> {
    let losses = (!losses.is_empty()).then(|| Notice::LeavesOut(losses.clone()));
    let games = left_out.split_first().map(|((first, cause), others)| Notice::GamesLeftOut {
        first: *first,
        others: others.len(),
        cause: cause.to_string(),
    });
    caveats.iter().copied().map(Notice::Caveat).chain(losses).chain(games).collect()
}
