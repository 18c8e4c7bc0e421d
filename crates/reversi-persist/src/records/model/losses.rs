use std::{
    fmt,
    ops::{Deref, DerefMut},
};

use serde::Serialize;

use crate::{Loss, printable::single_line, records::warning::ReadWarning};

/// The most kinds that are named, since a file may have any number of unknown tags.
const MOST_NAMED: usize = 20;

/// A list of the kinds of information that were left out in reading or writing, meant for a person
/// to read. Each kind is named once, and the list prints as an English phrase.
///
/// ```
/// use reversi_persist::{Format, RecordWriter};
///
/// let mut writer = RecordWriter::new(Vec::new(), Format::Transcript);
/// writer.write(&"[Black \"Black player\"] 1. f5 {good} d6 (1... f6)".parse()?)?;
/// assert_eq!(writer.losses().to_string(), "variations, names and comments");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize)]
pub struct Losses(Vec<Loss>);

impl Losses {
    /// Whether nothing was lost.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each kind of loss, in the order in which they were added.
    pub fn iter(&self) -> impl Iterator<Item = &Loss> {
        self.0.iter()
    }

    /// Adds a kind of loss, unless it is listed already. After 20 kinds, all further ones are
    /// listed together as `more`.
    #[doc(hidden)]
    pub fn add(&mut self, what: Loss) {
        let what = if self.0.len() < MOST_NAMED { what } else { Loss::More };
        if !self.0.contains(&what) {
            self.0.push(what);
        }
    }

    /// Adds every kind of loss in `others`.
    #[doc(hidden)]
    pub fn merge(&mut self, others: &Self) {
        others.iter().cloned().for_each(|what| self.add(what));
    }

    pub(crate) fn add_tag(&mut self, name: &str) {
        let is_named = name.contains(char::is_alphanumeric);
        self.add(if is_named { Loss::Tag(single_line(name)) } else { Loss::UnnamedTags });
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0[..] {
            [] => f.write_str("nothing"),
            [only] => only.fmt(f),
            [earlier @ .., last] => write!(
                f,
                "{} and {last}",
                Vec::from_iter(earlier.iter().map(Loss::to_string)).join(", ")
            ),
        }
    }
}

/// What the reader had to leave out of a record. It is ignored when records are compared.
#[derive(Clone, Debug, Default)]
pub struct Unread {
    losses: Losses,
    pub warnings: Vec<ReadWarning>,
}

impl Unread {
    pub fn warn(&mut self, warning: ReadWarning) {
        self.add(Loss::UnreadableVariations);
        self.warnings.push(warning);
    }
}

impl PartialEq for Unread {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Deref for Unread {
    type Target = Losses;

    fn deref(&self) -> &Losses {
        &self.losses
    }
}

impl DerefMut for Unread {
    fn deref_mut(&mut self) -> &mut Losses {
        &mut self.losses
    }
}
