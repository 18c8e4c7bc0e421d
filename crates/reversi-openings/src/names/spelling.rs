//! Matches names as people type them, and suggests names for one that is misspelled.

use alloc::{string::String, vec::Vec};

use super::Opening;
use crate::words::words;

/// The error for a name that no opening has. Its message suggests the most similar names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no opening is called {name:?}; the nearest names are {}", nearest.join(", "))]
pub struct UnknownOpening {
    name: String,
    nearest: Vec<&'static str>,
}

impl UnknownOpening {
    const SUGGESTIONS: usize = 3;
    /// The most characters of the unknown name that the message quotes. Every real name is shorter.
    const MAX_QUOTED: usize = 60;

    pub(super) fn new(name: &str) -> Self {
        let name = String::from_iter(name.chars().take(Self::MAX_QUOTED));
        let wanted = normalize(&name);
        let names = Opening::ALL.iter().flat_map(Opening::names);
        let mut ranked = Vec::from_iter(names.map(|it| (similarity(&normalize(it), &wanted), it)));
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        Self { name, nearest: ranked.iter().take(Self::SUGGESTIONS).map(|&(_, it)| it).collect() }
    }

    /// The opening names that are most similar to the unknown one, with the closest first.
    #[doc(hidden)]
    pub fn nearest(&self) -> &[&'static str] {
        &self.nearest
    }
}

/// Reduces a name to the form in which names are compared, without case, spaces, punctuation or
/// filler words.
pub(super) fn normalize(name: &str) -> String {
    words(name)
        .filter(|word| !["the", "opening", "variation"].contains(&word.as_str()))
        .map(|word| if word == "ii" { "2".into() } else { word })
        .collect()
}

/// The share of pairs of letters that the two have in common, plus one if `name` contains `typed`.
fn similarity(name: &str, typed: &str) -> f32 {
    let pairs =
        |text: &str| Vec::from_iter([' '].into_iter().chain(text.chars()).zip(text.chars()));
    let (own, others) = (pairs(name), pairs(typed));
    let shared = own.iter().filter(|pair| others.contains(pair)).count();
    f32::from(name.contains(typed)) + shared as f32 / own.len().max(others.len()) as f32
}
