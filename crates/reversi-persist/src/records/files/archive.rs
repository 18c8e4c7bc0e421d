use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use crate::{
    file_error::cannot,
    output::{self, Target},
    records::{
        error::WriteError,
        format::Format,
        model::{Losses, Record},
        reader::RecordReader,
        writer::RecordWriter,
    },
};

/// A sample game, used to test whether a game appended to the file could be read back.
const TRIAL: &str = "[Black \"b\"] [White \"w\"] 1. d3 c3 2. b3 d2 3. e1 d6 4. d7 e3 5. f4";

/// A file that games are appended to one at a time. A write that fails leaves no partial game.
///
/// ```
/// use reversi_persist::{Archive, Format, RecordReader};
///
/// # let scratch = tempfile::tempdir()?;
/// # let path = scratch.path().join("games.txt");
/// std::fs::write(&path, "(;GM[2];B[f5])")?;
/// let mut archive = Archive::open(&path, Format::Transcript)?;
/// archive.add(&"f5d6".parse()?)?;
/// assert_eq!(archive.format(), Format::Sgf);
/// assert_eq!(RecordReader::open(&path)?.flatten().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Archive {
    path: PathBuf,
    sink: Sink,
    format: Format,
    /// What must come before the first game, so that it starts a line.
    gap: &'static str,
    losses: Losses,
}

enum Sink {
    File(File),
    Stream(Box<dyn Write + Send + Sync>),
}

impl Archive {
    /// Opens a file for appending, or creates it. Games are written in the format that the file
    /// already has, or in `format` if it has no games yet.
    ///
    /// # Errors
    ///
    /// If the file cannot be written, the format is not transcript, GGF, SGF or PGN, or an appended
    /// game could not be read back, as in a binary file or one in UTF-16.
    pub fn open(path: impl AsRef<Path>, format: Format) -> io::Result<Self> {
        let path = path.as_ref();
        let open = || {
            let (sink, (format, gap)) = match output::locate(path)? {
                Target::Stream(stream) => (Sink::Stream(stream), (whole_games(format)?, "")),
                Target::File(file) => {
                    let layout = examine(&file, format)?;
                    (Sink::File(File::options().create(true).append(true).open(file)?), layout)
                }
            };
            Ok(Self { path: path.into(), sink, format, gap, losses: Losses::default() })
        };
        open().map_err(cannot("write", path))
    }

    /// The format that games are added in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// What the file's format could not keep of the games added so far.
    pub fn losses(&self) -> &Losses {
        &self.losses
    }

    /// Appends a game.
    ///
    /// # Errors
    ///
    /// If the format cannot hold the game, or the file cannot be written. The file is then left as
    /// it was before this call.
    pub fn add(&mut self, record: &Record) -> Result<(), WriteError> {
        let mut writer = RecordWriter::new(Vec::from(self.gap), self.format);
        writer.write(record)?;
        self.losses.merge(writer.losses());
        self.append(&writer.finish()?).map_err(cannot("write", &self.path))?;
        self.gap = "";
        Ok(())
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let file = match &mut self.sink {
            Sink::Stream(stream) => return stream.write_all(bytes).and_then(|()| stream.flush()),
            Sink::File(file) => file,
        };
        let length = file.metadata()?.len();
        file.write_all(bytes).inspect_err(|_| {
            // Windows cannot shorten a file through a handle that only appends.
            _ = File::options().write(true).open(&self.path).and_then(|file| file.set_len(length));
        })
    }
}

impl std::fmt::Debug for Archive {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Archive").field("path", &self.path).finish_non_exhaustive()
    }
}

fn whole_games(format: Format) -> io::Result<Format> {
    match format {
        Format::Transcript | Format::Ggf | Format::Sgf | Format::Pgn => Ok(format),
        _ => Err(refusal(format!(
            "games can be added only to GGF, SGF, PGN or transcripts, not to {format}"
        ))),
    }
}

fn refusal(reason: String) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, reason)
}

/// Returns the format to append in, and the text that must come before the first new game.
fn examine(path: &Path, usual: Format) -> io::Result<(Format, &'static str)> {
    let length = if fs::exists(path)? { fs::metadata(path)?.len() } else { 0 };
    if length == 0 {
        return Ok((whole_games(usual)?, ""));
    }
    let mut records = RecordReader::new(File::open(path)?);
    let format = match records.format() {
        _ if records.next().is_none() => whole_games(usual)?,
        Format::Board | Format::Obf => Format::Transcript,
        found => whole_games(found)?,
    };
    let (mut file, mut last) = (File::open(path)?, [0]);
    file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last))?;
    let gap = if last == *b"\n" { "" } else { "\n" };

    let trial = TRIAL.parse::<Record>().map_err(io::Error::other)?;
    let added = gap.to_owned() + &trial.to_text(format).map_err(io::Error::other)?;
    let read_back = RecordReader::new(File::open(path)?.chain(added.as_bytes())).last();
    if read_back.and_then(Result::ok) != added.parse().ok() {
        let reason =
            "it is not UTF-8 text that ends with a whole game, so a new game could not be read";
        return Err(refusal(reason.into()));
    }
    Ok((format, gap))
}
