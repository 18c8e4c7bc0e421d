use std::time::SystemTime;

use reversi_persist::{KeptStudy, Record, Tag, printable};
use serde::Serialize;
use serde_json::Value;

use crate::Heading;

/// The library as a whole. [`Study::study_rows`](crate::Study::study_rows) lists its studies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LibraryView {
    /// How many studies it has.
    pub studies: usize,
    /// A number that changes whenever the list does.
    pub revision: u32,
    /// Why the library could not be read.
    pub fault: Option<String>,
}

/// One study in the library. It serialises as one line of `reversi studies --json`. Its text is the
/// player's or a file's, so escape it before you put it in HTML.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct StudyRow {
    /// Its id, which may change when the study does.
    pub id: String,
    /// The name that the player gave it, which may be empty.
    pub name: String,
    /// That name or the players' names, and some details.
    pub heading: Heading,
    /// Its main line.
    pub transcript: String,
    /// When it was last changed, as `2026-03-01T18:30:00Z`, if that is known.
    pub date: Option<String>,
    /// The same time, for a front end to show in the player's time zone.
    #[serde(skip)]
    pub changed_at: Option<SystemTime>,
    #[serde(skip)]
    pub(crate) record: Record,
    /// All that a search looks in, in lower case.
    #[serde(skip)]
    words: String,
}

impl StudyRow {
    /// The row for a study, or `None` if its record is damaged.
    pub fn new(kept: &KeptStudy) -> Option<Self> {
        let (label, record) = (&kept.label, kept.record::<Record>()?);
        let (name, changed_at) = (printable(&label.name), label.changed_at());
        let mut words = name.clone();
        push_texts(&kept.record()?, &mut words);
        Some(Self {
            id: label.id().into(),
            heading: Heading::named(&name, &record),
            name,
            transcript: record.game().to_string(),
            date: changed_at.map(super::history::date_of),
            changed_at,
            record,
            words: words.to_lowercase(),
        })
    }

    /// Whether each word of `query` is in its name, its tags, its comments or its moves.
    pub fn matches(&self, query: &str) -> bool {
        query.to_lowercase().split_whitespace().all(|word| self.words.contains(word))
    }

    /// The study as it is exported. Its name is the event, unless it has another.
    pub fn record(&self) -> Record {
        let event = self.record.tag(Tag::Event).unwrap_or(&self.name);
        self.record.clone().with_tag(Tag::Event, event)
    }
}

fn push_texts(value: &Value, words: &mut String) {
    match value {
        Value::String(text) => words.extend(["\n", text]),
        Value::Array(items) => items.iter().for_each(|item| push_texts(item, words)),
        Value::Object(fields) => fields.values().for_each(|field| push_texts(field, words)),
        _ => {}
    }
}
