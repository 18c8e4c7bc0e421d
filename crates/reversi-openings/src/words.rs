use alloc::string::String;

use unicode_normalization::UnicodeNormalization;

/// The accents of the Latin, Greek and Cyrillic alphabets.
const ACCENTS: core::ops::RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// The words of a name as they are compared: in lower case, and without accents or punctuation.
pub fn words(name: &str) -> impl Iterator<Item = String> {
    name.split(|symbol: char| !symbol.is_alphanumeric() && !ACCENTS.contains(&symbol))
        .map(|word| String::from_iter(word.nfd().filter(|it| !ACCENTS.contains(it))).to_lowercase())
        .filter(|word| !word.is_empty())
}
