use std::{fs::File, io, path::Path};

use crate::{
    file_error::cannot,
    records::{format::Format, reader::RecordReader, text::Encoding, wthor::WthorNames},
};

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
    /// If the file cannot be opened, or name files are there and cannot be read. The message names
    /// the file.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        Self::open_with_encoding(path, None)
    }

    /// Like [`open`](Self::open), for text that is [in `encoding`](Self::with_encoding), if any.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open).
    pub fn open_with_encoding(
        path: impl AsRef<Path>,
        encoding: Option<Encoding>,
    ) -> io::Result<Self> {
        let path = path.as_ref();
        // Unix would open a folder, and Windows would blame its permissions.
        let file =
            if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
        let reader = Self::start(file.map_err(cannot("open", path))?, None, encoding);
        match reader.format() {
            Format::Wthor => Ok(reader.with_names(WthorNames::beside(path)?)),
            _ => Ok(reader),
        }
    }
}
