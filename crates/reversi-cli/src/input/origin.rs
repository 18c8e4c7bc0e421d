//! Deciding whether an argument is a file, standard input or typed text, and opening it.

use std::{
    ffi::OsString,
    fmt,
    fs::File,
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
};

use clap::builder::{OsStringValueParser, TypedValueParser};
use reversi_persist::{Encoding, Format, Losses, ReadError, Record, RecordReader};

use super::arguments::is_option;

/// Where records come from.
#[derive(Clone)]
pub enum Origin {
    Stdin,
    File(PathBuf),
    Typed(String),
}

/// A [`RecordReader`] of any input.
pub trait Reader: Iterator<Item = Result<Record, ReadError>> {
    fn losses(&self) -> Losses;
}

impl<R: Read> Reader for RecordReader<R> {
    fn losses(&self) -> Losses {
        self.losses()
    }
}

pub fn read(input: impl Read + 'static, encoding: Option<Encoding>) -> Box<dyn Reader> {
    Box::new(match encoding {
        Some(encoding) => RecordReader::with_encoding(input, encoding),
        None => RecordReader::new(input),
    })
}

impl Origin {
    /// Use it with `allow_hyphen_values`, since most boards start with a dash.
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        OsStringValueParser::new().try_map(Self::from_argument)
    }

    fn from_argument(argument: OsString) -> Result<Self, &'static str> {
        match argument.to_str() {
            Some("-") => Ok(Self::Stdin),
            Some(text) if Path::new(text).exists() => Ok(Self::File(argument.into())),
            Some(text) if is_option(text) => Err("there is no such option"),
            Some(text) if !is_file_name(text) => Ok(Self::Typed(text.into())),
            _ => Ok(Self::File(argument.into())),
        }
    }

    pub fn open(&self, encoding: Option<Encoding>) -> io::Result<Box<dyn Reader>> {
        Ok(match self {
            Self::Stdin => read(io::stdin(), encoding),
            Self::File(path) => Box::new(RecordReader::open_with_encoding(path, encoding)?),
            Self::Typed(text) => read(Cursor::new(text.clone()), None),
        })
    }

    /// The input's bytes, if it is a stream that can be read only once, such as a pipe.
    pub fn stream(&self) -> io::Result<Option<Box<dyn Read>>> {
        Ok(match self {
            Self::Stdin => Some(Box::new(io::stdin())),
            Self::File(path) if path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()) => {
                Some(Box::new(File::open(path)?))
            }
            Self::File(_) | Self::Typed(_) => None,
        })
    }

    /// The input's path, if it has the extension of a WTHOR file of games.
    pub fn wthor_file(&self) -> Option<&Path> {
        match self {
            Self::File(path) if Format::of_path(path) == Some(Format::Wthor) => Some(path),
            _ => None,
        }
    }
}

/// Whether text was meant as a file's name, although no such file exists: it has a folder or an
/// extension, or is one word, perhaps with a number.
pub fn is_file_name(text: &str) -> bool {
    let is_word = |text: &str| {
        text.chars().all(char::is_alphabetic)
            && text.contains(|letter| !"xobwXOBW".contains(letter))
    };
    let has_extension =
        Path::new(text).extension().and_then(|end| end.to_str()).is_some_and(is_word);
    let has_folder = text.split_once('/').is_some_and(|(first, _)| !first.starts_with("---"))
        && !text.ends_with("1/2-1/2");
    let stem = text.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let is_name = is_word(text) || stem.len() > 3 && is_word(&stem.replace(['_', '-'], ""));
    let has_brackets = text.contains(['[', '{']) && Format::of_path(Path::new(text)).is_none();
    let is_record = has_brackets || text.contains([';', '\n']) || text.contains("#game=");
    !is_record && (has_extension || has_folder || is_name)
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("standard input"),
            Self::File(path) => path.display().fmt(f),
            Self::Typed(_) => f.write_str("the text given"),
        }
    }
}
