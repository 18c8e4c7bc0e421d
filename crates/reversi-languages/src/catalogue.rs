//! One language's messages, and where to get them.

use std::{
    collections::HashMap,
    fmt,
    sync::{Arc, LazyLock},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_syntax::ast::{Entry, PatternElement};
use reversi_core::{Color, Square};
use serde::Deserialize;
use unic_langid::LanguageIdentifier;

use crate::{
    pseudo,
    source::{self, CatalogueError, Parameters},
};

const ENGLISH: &str = include_str!("../catalogues/en.ftl");
const JAPANESE: &str = include_str!("../catalogues/ja.ftl");
const FRENCH: &str = include_str!("../catalogues/fr.ftl");

/// The messages of one language. It is cheap to clone, and can be shared between threads.
#[derive(Clone)]
pub struct Catalogue {
    bundle: Arc<FluentBundle<FluentResource>>,
    names: Arc<Names>,
    tag: String,
    /// Whether it is the shipped English, which every value prints as by itself.
    pub(crate) is_english: bool,
}

/// What each `name-` message says, by the rest of its id.
#[derive(Default)]
struct Names(HashMap<String, String>);

/// A value for one of a message's parameters.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum Parameter {
    /// A number, by which a message can choose a plural.
    Number(f64),
    /// A text.
    Text(String),
}

impl Catalogue {
    /// The shipped languages: each one's tag, and its name in that language.
    pub const SHIPPED: [(&str, &str); 3] =
        [("en", "English"), ("ja", "日本語"), ("fr", "Français")];

    /// The English catalogue.
    pub fn english() -> &'static Self {
        static CATALOGUE: LazyLock<Catalogue> =
            LazyLock::new(|| Catalogue { is_english: true, ..Catalogue::built_in(ENGLISH, None) });
        &CATALOGUE
    }

    /// The shipped catalogue for a language tag or a locale, such as `fr`, `fr-CA` or `ja_JP.UTF-8`.
    /// `en-XA` is a made-up language for testing layouts: English with accents, and 40% longer.
    pub fn shipped(locale: &str) -> Option<Self> {
        let locale = locale.trim();
        if locale.eq_ignore_ascii_case(pseudo::TAG) {
            return Some(Self::built_in(ENGLISH, Some(pseudo::TAG)));
        }
        match locale.split(['-', '_', '.', '@']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::english().clone()),
            "ja" => Some(Self::built_in(JAPANESE, None)),
            "fr" => Some(Self::built_in(FRENCH, None)),
            _ => None,
        }
    }

    /// The catalogue of the first of these locales that is shipped, or else English.
    pub fn for_locales(locales: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let found = locales.into_iter().find_map(|locale| Self::shipped(locale.as_ref()));
        found.unwrap_or_else(|| Self::english().clone())
    }

    /// Reads a catalogue in Fluent's syntax. It may leave out any message, and add messages of your own.
    ///
    /// # Errors
    ///
    /// If the syntax is wrong, a message is there twice or uses a parameter that it does not have,
    /// or the text is over 512 kB.
    pub fn parse(source: &str) -> Result<Self, CatalogueError> {
        static KNOWN: LazyLock<Parameters> =
            LazyLock::new(|| source::parameters_in(ENGLISH).expect("it is tested"));
        let resource = source::parse(source)?;
        source::check(&resource, &KNOWN)?;
        Self::new(resource, None)
    }

    fn built_in(source: &str, pseudo_tag: Option<&str>) -> Self {
        source::parse(source).and_then(|it| Self::new(it, pseudo_tag)).expect("it is tested")
    }

    fn new(resource: FluentResource, pseudo_tag: Option<&str>) -> Result<Self, CatalogueError> {
        let stated = plain_messages(&resource).find(|(id, _)| *id == "language-tag");
        let tag = pseudo_tag.or(stated.map(|(_, tag)| tag)).unwrap_or("en");
        let language: LanguageIdentifier = tag.parse().map_err(|_| {
            let cause = "expected a language tag, such as de or pt-BR";
            CatalogueError::about(tag, resource.source(), cause.into())
        })?;
        let transform = pseudo_tag.map(|_| pseudo::transform as fn(&str) -> std::borrow::Cow<str>);
        let named = plain_messages(&resource).filter_map(|(id, text)| {
            let text = transform.map_or(text.into(), |it| it(text));
            Some((id.strip_prefix("name-")?.into(), text.replace(char::is_control, " ")))
        });
        let (names, tag) = (Arc::new(Names(named.collect())), language.to_string());

        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        bundle.set_use_isolating(false);
        bundle.set_transform(transform);
        bundle.add_resource_overriding(resource);
        let own_names = names.clone();
        add_function(&mut bundle, "NAME", move |text| own_names.of(text).into());
        add_function(&mut bundle, "CAPITAL", capitalised);
        Ok(Self { bundle: bundle.into(), names, tag, is_english: false })
    }

    /// Its language tag, such as `ja`.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// Translates the name of a colour, a level, a grade, a board or an opening. Any other text comes
    /// back as it is.
    pub fn name<'a>(&'a self, english: &'a str) -> &'a str {
        self.names.of(english)
    }

    /// The message with this id, or else the English one, or else the id itself.
    ///
    /// ```
    /// let own = reversi_languages::Catalogue::parse("lives = { $count } lives left")?;
    /// assert_eq!(own.text("lives", [("count", 3.into())]), "3 lives left");
    /// # Ok::<(), reversi_languages::CatalogueError>(())
    /// ```
    pub fn text<'a>(
        &self,
        id: &str,
        parameters: impl IntoIterator<Item = (&'a str, Parameter)>,
    ) -> String {
        let arguments = parameters.into_iter().map(|(name, value)| match value {
            Parameter::Number(number) => (name, FluentValue::from(number)),
            Parameter::Text(text) => (name, text.into()),
        });
        let arguments = arguments.collect();
        let found = [self, Self::english()].into_iter().find_map(|it| it.format(id, &arguments));
        found.unwrap_or_else(|| id.into())
    }

    pub(crate) fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// A message is one line of plain text, however its source was wrapped.
    pub(crate) fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.replace(char::is_control, " "))
    }
}

/// The ids and the texts of the messages that are nothing but text.
fn plain_messages(resource: &FluentResource) -> impl Iterator<Item = (&str, &str)> {
    resource.entries().filter_map(|entry| {
        let Entry::Message(message) = entry else { return None };
        match message.value.as_ref()?.elements[..] {
            [PatternElement::TextElement { value }] => Some((message.id.name, value)),
            _ => None,
        }
    })
}

fn add_function(
    bundle: &mut FluentBundle<FluentResource>,
    name: &str,
    function: impl Fn(&str) -> String + Send + Sync + 'static,
) {
    // This fails only if a message has the same name, and the calls then fall back to English.
    _ = bundle.add_function(name, move |arguments, _| match arguments {
        [FluentValue::String(text)] => function(text).into(),
        [other] => other.clone(),
        _ => FluentValue::Error,
    });
}

fn capitalised(text: &str) -> String {
    let mut symbols = text.chars();
    symbols.next().into_iter().flat_map(char::to_uppercase).chain(symbols).collect()
}

impl Names {
    fn of<'a>(&'a self, english: &'a str) -> &'a str {
        let words = english.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        self.0.get(&Vec::from_iter(words).join("-")).map_or(english, String::as_str)
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Catalogue").field(&self.tag).finish()
    }
}

macro_rules! parameters_from {
    ($variant:ident, $convert:expr, $($source:ty),*) => {$(
        impl From<$source> for Parameter {
            fn from(value: $source) -> Self {
                Self::$variant($convert(value))
            }
        }
    )*};
}

parameters_from!(Number, |it| it as f64, u8, u32, i32, usize);
parameters_from!(Text, String::from, &str, &String, String);
parameters_from!(Text, |it| format!("{it}"), Color, Square);
