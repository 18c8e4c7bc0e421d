//! The Smart Game Format: `(;FF[4]GM[2]…;B[f5];W[d6])`.

mod reader;
mod writer;

pub use reader::read;
use reversi_core::Color;
pub use writer::write;

use super::model::Tag;

const TAGS: [(&str, Tag); 8] = [
    ("PB", Tag::Black),
    ("PW", Tag::White),
    ("BR", Tag::BlackRating),
    ("WR", Tag::WhiteRating),
    ("EV", Tag::Event),
    ("RO", Tag::Round),
    ("PC", Tag::Place),
    ("DT", Tag::Date),
];

/// The properties and values for PGN's marks `$1` to `$6`.
const MARKS: [(&str, &str); 6] =
    [("TE", "1"), ("BM", "1"), ("TE", "2"), ("BM", "2"), ("IT", ""), ("DO", "")];

fn initial(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}
