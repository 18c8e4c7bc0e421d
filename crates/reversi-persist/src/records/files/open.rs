use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use crate::{
    file_error::cannot,
    records::{format::Format, reader::RecordReader, text::Encoding, wthor::WthorNames},
};

impl RecordReader<File> {
    /// Opens a file in any format. For a WTHOR file, it also reads the [name
    /// files](WthorNames::beside) in the same folder.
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
    /// If the file cannot be opened, or a WTHOR name file exists but cannot be read. The message
    /// names the file.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        Self::open_with_encoding(path, None)
    }

    /// Like [`open`](Self::open), but reads text [in the given encoding](Self::with_encoding). With
    /// `None`, the encoding is detected.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open).
    #[doc(hidden)]
    pub fn open_with_encoding(
        path: impl AsRef<Path>,
        encoding: Option<Encoding>,
    ) -> io::Result<Self> {
        let path = path.as_ref();
        // Without this check, Unix would open a folder, and Windows would report a permission
        // error.
        let file =
            if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
        let reader = Self::start(file.map_err(cannot("open", path))?, None, encoding);
        match reader.format() {
            Format::Wthor => Ok(reader.with_names(WthorNames::beside(path)?)),
            _ => Ok(reader),
        }
    }
}

/// Expands a path that a user gave into the game files to read.
///
/// A folder gives its files whose extension is that of a [`Format`], or `csv`, `tsv` or `fen`,
/// sorted by name. A WTHOR name file (`.jou` or `.trn`), which a shell wildcard may have matched,
/// gives nothing. Any other path, including a folder with no game files, is returned as it is.
#[doc(hidden)]
pub fn game_files(path: impl AsRef<Path>) -> Vec<PathBuf> {
    let path = path.as_ref();
    let ends_in = |path: &Path, endings: &[&str]| {
        path.extension().is_some_and(|end| endings.iter().any(|it| end.eq_ignore_ascii_case(it)))
    };
    if ends_in(path, &["jou", "trn"]) {
        return Vec::new();
    }
    let entries = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let holds_games = |path: &PathBuf| {
        (Format::of_path(path).is_some() || ends_in(path, &["csv", "tsv", "fen"])) && path.is_file()
    };
    let mut files = Vec::from_iter(entries.filter(holds_games));
    files.sort();
    if files.is_empty() { vec![path.into()] } else { files }
}
