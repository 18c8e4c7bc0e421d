use crate::records::model::{Ending, Tag};

pub const TAGS: [(&str, Tag); 10] = [
    ("Event", Tag::Event),
    ("Site", Tag::Place),
    ("Date", Tag::Date),
    ("Round", Tag::Round),
    ("Black", Tag::Black),
    ("White", Tag::White),
    ("BlackElo", Tag::BlackRating),
    ("WhiteElo", Tag::WhiteRating),
    ("BlackTimeControl", Tag::BlackClock),
    ("WhiteTimeControl", Tag::WhiteClock),
];

pub const THEORETICAL_SCORE: &str = "TheoreticalScore";
pub const THEORETICAL_EMPTIES: &str = "TheoreticalEmpties";

/// The values of the `Termination` tag.
pub const ENDINGS: [(&str, Ending); 4] = [
    ("resignation", Ending::Resignation),
    ("time forfeit", Ending::Timeout),
    ("agreement", Ending::Agreement),
    ("unterminated", Ending::Adjournment),
];

pub fn find<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, found)| found)
}
