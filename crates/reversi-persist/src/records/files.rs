//! Records in files.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use super::{format::Format, reader::RecordReader, wthor::WthorNames};

/// More than the 65,535 names that a name file can hold.
const MAX_NAME_FILE_BYTES: u64 = 1 << 21;

impl RecordReader<File> {
    /// Opens a file in any format. WTHOR games get their names from [beside](WthorNames::beside) it.
    ///
    /// ```no_run
    /// use reversi_core::Color;
    /// use reversi_persist::RecordReader;
    ///
    /// for record in RecordReader::open("WTH_2024.wtb")? {
    ///     println!("{}", record?.player(Color::Black).unwrap_or("unknown"));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the file cannot be opened, or name files are there and cannot be read.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let file = File::open(&path)?;
        if file.metadata()?.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let reader = Self::new(file);
        match reader.format() {
            Format::Wthor => Ok(reader.with_names(WthorNames::beside(path)?)),
            _ => Ok(reader),
        }
    }
}

impl WthorNames {
    /// Reads the `.JOU` and `.TRN` files in the folder of a `.wtb` file: those with its own name
    /// if there are any, or else those named `WTHOR` or `WTH`, in either case.
    ///
    /// # Errors
    ///
    /// If such a file is there and cannot be read.
    pub fn beside(games: impl AsRef<Path>) -> io::Result<Self> {
        let games = games.as_ref();
        Ok(Self::from_bytes(&read_beside(games, "jou")?, &read_beside(games, "trn")?))
    }
}

fn read_beside(games: &Path, extension: &str) -> io::Result<Vec<u8>> {
    let stems = [games.file_stem().unwrap_or_default(), "wthor".as_ref(), "wth".as_ref()];
    let folder = games.parent().filter(|folder| !folder.as_os_str().is_empty());
    let entries = fs::read_dir(folder.unwrap_or(".".as_ref())).into_iter().flatten().flatten();
    let candidates = entries.map(|entry| entry.path()).filter_map(|path| {
        let rank = stems.iter().position(|stem| {
            path.file_stem().is_some_and(|found| found.eq_ignore_ascii_case(stem))
        })?;
        path.extension()?.eq_ignore_ascii_case(extension).then_some((rank, path))
    });
    let mut bytes = Vec::new();
    if let Some((_, path)) = candidates.min() {
        File::open(&path)
            .and_then(|file| file.take(MAX_NAME_FILE_BYTES).read_to_end(&mut bytes))
            .map_err(|error| io::Error::new(error.kind(), format!("{path:?}: {error}")))?;
    }
    Ok(bytes)
}
