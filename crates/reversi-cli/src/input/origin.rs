//! Deciding whether an argument is a file, standard input or typed text, and opening it.

use std::{
    ffi::OsString,
    fmt,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, ensure};
use clap::builder::{OsStringValueParser, TypedValueParser};
use reversi_persist::{Format, Record, game_files};
use same_file::Handle;

use super::arguments::is_option;

/// The most that is taken from a pipe before the output is begun.
const LONGEST_HELD: u64 = 1 << 30;

/// Where records come from.
#[derive(Clone)]
pub enum Origin {
    Stdin,
    File(PathBuf),
    Typed(String),
    /// All that a pipe gave, under the pipe's name.
    Held(String, Arc<[u8]>),
    /// Each in turn. None of them is several.
    Several(Vec<Origin>),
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

    /// One origin for all the arguments, in which a folder stands for its files of games.
    pub fn of_all<'a>(arguments: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut all = Vec::new();
        for argument in arguments {
            match argument {
                Self::File(path) if path.is_dir() => {
                    all.extend(game_files(path).into_iter().map(Self::File))
                }
                other => all.push(other.clone()),
            }
        }
        // A wildcard matches WTHOR's name files too, and they may come first.
        let is_names = |it: &Self| matches!(it, Self::File(path) if game_files(path).is_empty());
        if !all.iter().all(is_names) {
            all.retain(|it| !is_names(it));
        }
        if all.len() == 1 { all.remove(0) } else { Self::Several(all) }
    }

    pub fn parts(&self) -> &[Self] {
        if let Self::Several(all) = self { all } else { std::slice::from_ref(self) }
    }

    /// The same with each pipe read to its end, so that nothing that is written can get into it.
    pub fn held(&self) -> anyhow::Result<Self> {
        if let Self::Several(all) = self {
            return all.iter().map(Self::held).collect::<Result<_, _>>().map(Self::Several);
        }
        let (Some(stream), mut bytes) = (self.stream()?, Vec::new()) else {
            return Ok(self.clone());
        };
        stream
            .take(LONGEST_HELD + 1)
            .read_to_end(&mut bytes)
            .with_context(|| format!("cannot read {self}"))?;
        ensure!(
            bytes.len() as u64 <= LONGEST_HELD,
            "{self} is over 1 GiB long: write to a new file"
        );
        Ok(Self::Held(self.to_string(), bytes.into()))
    }

    /// Whether it is read from this ordinary file.
    pub fn is_read_from(&self, file: &Handle) -> bool {
        let own = match self {
            Self::Stdin => Handle::stdin(),
            // Opening a pipe could wait for ever.
            Self::File(path) if path.is_file() => Handle::from_path(path),
            _ => return false,
        };
        file.as_file().metadata().is_ok_and(|it| it.is_file()) && own.is_ok_and(|own| own == *file)
    }

    /// The input's bytes, if it is a stream that can be read only once, such as a pipe.
    pub fn stream(&self) -> io::Result<Option<Box<dyn Read>>> {
        Ok(match self {
            Self::Stdin => Some(Box::new(io::stdin())),
            Self::File(path) if path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()) => {
                Some(Box::new(File::open(path)?))
            }
            _ => None,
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
    let names_no_format = Format::of_path(Path::new(text)).is_none();
    let has_brackets = text.contains(['[', '{']) && names_no_format;
    let is_readable =
        text.contains(['/', '#', '?', ' ']) && names_no_format && text.parse::<Record>().is_ok();
    let is_record = text.contains("#game=")
        || has_brackets
        || text.contains([';', '\n'])
        || text.contains("://")
        || is_readable;
    !is_record && (has_extension || has_folder || is_name)
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("standard input"),
            Self::File(path) => path.display().fmt(f),
            Self::Typed(_) => f.write_str("the text given"),
            Self::Held(name, _) => f.write_str(name),
            Self::Several(_) => f.write_str("the input"),
        }
    }
}
