use std::{fmt, str::FromStr};

use reversi_core::ParseNameError;

/// The character encoding of a text file. It parses from any label that browsers accept, such as
/// `latin1` or `shift_jis`.
///
/// ```
/// use reversi_core::Color;
/// use reversi_persist::RecordReader;
///
/// let bytes = b"[Black \"Dvo\xf8\xe1k\"] 1. f5";
/// let mut records = RecordReader::with_encoding(&bytes[..], "latin2".parse()?);
/// assert_eq!(records.next().unwrap()?.player(Color::Black), Some("Dvořák"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = ParseNameError;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let expected = "an encoding, such as utf-8, latin1, shift_jis, gbk or windows-1251";
        encoding.map(Self).ok_or(ParseNameError::new(expected))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}
