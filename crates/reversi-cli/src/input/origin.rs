use std::{
    ffi::OsString,
    fmt, io,
    path::{Path, PathBuf},
};

use clap::builder::{OsStringValueParser, TypedValueParser};
use reversi_persist::{ReadError, Record, RecordReader};

use super::arguments::is_option;

/// Where records come from.
#[derive(Clone)]
pub enum Origin {
    Stdin,
    File(PathBuf),
    Typed(String),
}

type Records<'a> = Box<dyn Iterator<Item = Result<Record, ReadError>> + 'a>;

impl Origin {
    /// Goes with `allow_hyphen_values`, since most boards start with a dash.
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

    pub fn open(&self) -> io::Result<Records<'_>> {
        Ok(match self {
            Self::Stdin => Box::new(RecordReader::new(io::stdin())),
            Self::File(path) => Box::new(RecordReader::open(path)?),
            Self::Typed(text) => Box::new(RecordReader::new(text.as_bytes())),
        })
    }
}

/// Whether text that names no file was meant to: it has a folder or an extension, or is one word,
/// perhaps with a number.
fn is_file_name(text: &str) -> bool {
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
    !text.contains(['[', ';', '\n']) && (has_extension || has_folder || is_name)
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("standard input"),
            Self::File(path) => f.write_str(&path.to_string_lossy().replace(char::is_control, "?")),
            Self::Typed(_) => f.write_str("the text given"),
        }
    }
}
