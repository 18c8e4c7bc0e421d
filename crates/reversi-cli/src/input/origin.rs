use std::{
    ffi::OsString,
    fmt, io,
    path::{Path, PathBuf},
};

use clap::builder::{OsStringValueParser, TypedValueParser};
use reversi_persist::{ReadError, Record, RecordReader};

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

/// The program's arguments, with the side to move put back on each board that was typed without
/// quotes, and so split by the shell.
pub fn rejoin_boards(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut rejoined: Vec<OsString> = Vec::new();
    for argument in arguments {
        let is_side = ["X", "O"].iter().any(|side| argument.eq_ignore_ascii_case(side));
        match rejoined.last_mut() {
            Some(board) if is_side && board.to_str().is_some_and(is_squares) => {
                board.push(" ");
                board.push(argument);
            }
            _ => rejoined.push(argument),
        }
    }
    rejoined
}

/// A board with a slip in it counts, so that the slip is what is reported.
fn is_squares(text: &str) -> bool {
    text.matches(|symbol| "XOBWxobw*@-._0".contains(symbol)).count() > 32
}

/// A dash or two and then a word, which a board's discs do not spell.
fn is_option(text: &str) -> bool {
    let name = text.trim_start_matches('-').split('=').next().unwrap_or_default();
    let is_disc = |symbol: char| "xobw-".contains(symbol.to_ascii_lowercase());
    text.starts_with('-')
        && text.len() < 60
        && name.chars().all(|symbol| symbol.is_ascii_alphabetic() || symbol == '-')
        && (name.len() == 1 || !name.chars().all(is_disc))
}

/// Whether text that names no file was meant to: it has a folder or an extension, or is one word.
fn is_file_name(text: &str) -> bool {
    let is_word = |text: &str| {
        text.chars().all(char::is_alphabetic)
            && text.contains(|letter| !"xobwXOBW".contains(letter))
    };
    let has_extension =
        Path::new(text).extension().and_then(|end| end.to_str()).is_some_and(is_word);
    let has_folder = text.split_once('/').is_some_and(|(first, _)| !first.starts_with("---"))
        && !text.ends_with("1/2-1/2");
    !text.contains(['[', ';', '\n']) && (has_extension || has_folder || is_word(text))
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
