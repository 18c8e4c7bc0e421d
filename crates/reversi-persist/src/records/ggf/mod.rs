//! The Generic Game Format: `(;GM[Othello]…BO[8 … *]B[F5/eval/time]W[D6];)`.

mod reader;
mod writer;

pub use reader::read;
pub use writer::write;

use super::model::{Ending, Tag};

const TAGS: [(&str, Tag); 8] = [
    ("PC", Tag::Place),
    ("DT", Tag::Date),
    ("PB", Tag::Black),
    ("PW", Tag::White),
    ("RB", Tag::BlackRating),
    ("RW", Tag::WhiteRating),
    ("TB", Tag::BlackClock),
    ("TW", Tag::WhiteClock),
];

const ENDINGS: [(&str, Ending); 4] = [
    ("r", Ending::Resignation),
    ("t", Ending::Timeout),
    ("s", Ending::Agreement),
    ("l", Ending::Adjournment),
];
