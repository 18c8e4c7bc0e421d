//! The language of the full-screen game and of written reviews. All else is in English.

use std::{cell::RefCell, fmt::Display, fs::File, io::Read};

use anyhow::{Context, bail};
use reversi_languages::{Catalogue, Parameter};
use reversi_persist::SaveError;
use reversi_study::{ExportError, Refusal};
use serde::Serialize;
use textwrap::core::display_width;

/// More than a catalogue may have, so that the catalogue's own error is the one to be shown.
const MOST_BYTES: u64 = 1 << 20;

#[derive(clap::Args, Clone, Default, PartialEq)]
pub struct LanguageArgs {
    /// en, ja, fr, or a catalogue's .ftl file [default: on a terminal, the locale's language]
    #[arg(long, value_name = "LANGUAGE")]
    language: Option<String>,
}

impl LanguageArgs {
    /// The one that was chosen, or else the locale's if a person is reading.
    pub fn catalogue(&self, follows_locale: bool) -> anyhow::Result<Catalogue> {
        match self.language.as_deref() {
            Some(path) if path.to_lowercase().ends_with(".ftl") => {
                read(path).with_context(|| format!("cannot use {path:?}"))
            }
            Some(tag) => match Catalogue::shipped(tag) {
                Some(catalogue) => Ok(catalogue),
                None => bail!("{tag:?} is not a language: choose en, ja, fr or a .ftl file"),
            },
            None => {
                Ok(Catalogue::for_locales(sys_locale::get_locales().filter(|_| follows_locale)))
            }
        }
    }
}

fn read(path: &str) -> anyhow::Result<Catalogue> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(Catalogue::parse(&String::from_utf8_lossy(&bytes))?)
}

thread_local! {
    static SPOKEN: RefCell<Catalogue> = RefCell::new(Catalogue::english().clone());
}

/// Only the full-screen game calls this, so the code that it shares with line mode stays English there.
pub fn speak(catalogue: Catalogue) {
    SPOKEN.set(catalogue);
}

pub fn spoken() -> Catalogue {
    SPOKEN.with_borrow(Catalogue::clone)
}

/// Whether to leave more room than the English needs.
pub fn is_translated() -> bool {
    spoken().tag() != "en"
}

/// A message by its id, with any parameters as `name` or `name = value`.
macro_rules! t {
    (@value $name:ident) => { $name.into() };
    (@value $name:ident $value:expr) => { $value.into() };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::text($id, [$((stringify!($name), $crate::language::t!(@value $name $($value)?))),*])
    };
}
pub(crate) use t;

pub fn text<const N: usize>(id: &str, parameters: [(&str, Parameter); N]) -> String {
    spoken().text(id, parameters)
}

pub fn say(value: &(impl Serialize + Display)) -> String {
    spoken().say(value)
}

/// An error as a sentence. What a file's reader or the system says stays in English.
pub fn explain(error: &anyhow::Error) -> String {
    let cause = None
        .or(error.downcast_ref::<Refusal>().map(say))
        .or(error.downcast_ref::<ExportError>().map(say))
        .or(error.downcast_ref::<SaveError>().map(say));
    t!("ui-sentence", text = cause.unwrap_or_else(|| format!("{error:#}")))
}

/// Pads a text on the right to a number of columns, of which a character may take two.
pub fn left(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(display_width(text))))
}

pub fn right(text: &str, columns: usize) -> String {
    format!("{}{text}", " ".repeat(columns.saturating_sub(display_width(text))))
}

/// The columns that the widest of these texts takes.
pub fn widest(texts: impl IntoIterator<Item: AsRef<str>>) -> u16 {
    texts.into_iter().map(|text| display_width(text.as_ref()) as u16).max().unwrap_or(0)
}
