//! The Smart Game Format: `(;FF[4]GM[2]…;B[f5];W[d6])`.

mod reader;
mod writer;

pub use reader::read;
use reversi_core::Color;
pub use writer::write;

use super::{
    format::Format,
    model::{Mark, Record, Tag},
};

const TAGS: [(&str, Tag); 11] = [
    ("PB", Tag::Black),
    ("PW", Tag::White),
    ("BR", Tag::BlackRating),
    ("WR", Tag::WhiteRating),
    ("EV", Tag::Event),
    ("RO", Tag::Round),
    ("PC", Tag::Place),
    ("DT", Tag::Date),
    // SGF has no such properties, and lets a program add its own.
    ("BCLOCK", Tag::BlackClock),
    ("WCLOCK", Tag::WhiteClock),
    ("IMPOSED", Tag::ImposedMoves),
];

/// The property and the value that stand for a mark.
fn spelling(mark: Mark) -> (&'static str, &'static str) {
    match mark {
        Mark::Good => ("TE", "1"),
        Mark::Mistake => ("BM", "1"),
        Mark::Brilliant => ("TE", "2"),
        Mark::Blunder => ("BM", "2"),
        Mark::Interesting => ("IT", ""),
        Mark::Doubtful => ("DO", ""),
    }
}

fn initial(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}

/// The discs that are added to white's score.
fn komi(record: &Record) -> f32 {
    let tag = record.other_tags.iter().find(|tag| tag.name_in(Format::Sgf) == Some("KM"));
    tag.and_then(|tag| tag.value.parse().ok())
        .filter(|komi: &f32| komi.abs() <= 64.0)
        .unwrap_or(0.0)
}
