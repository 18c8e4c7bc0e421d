use std::time::Duration;

use reversi_core::Clock;

use crate::records::model::{Ending, Record, Tag};

pub const TAGS: [(&str, Tag); 11] = [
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
    ("ImposedMoves", Tag::ImposedMoves),
];

/// NBoard needs a time and two numeric ratings, so these stand for those that are unknown.
pub const NO_TIME: &str = "??:??:??";
pub const NO_RATING: &str = "0";

/// The standard tag for a clock that both sides have, in seconds, as in `300+2`.
pub const TIME_CONTROL: &str = "TimeControl";

/// The text of a clock's [`Tag`] for such a value.
pub fn clock_of(control: &str) -> Option<String> {
    let (time, increment) = control.split_once('+').unwrap_or((control, "0"));
    let [time, increment] = [time, increment].map(|it| it.parse().ok().map(Duration::from_secs));
    Some(Tag::clock_text(Clock::new(time?, increment?)))
}

/// The reverse of [`clock_of`], if the record's two clocks can be written so without loss.
pub fn time_control(record: &Record) -> Option<String> {
    let text = record.tag(Tag::BlackClock).filter(|&it| record.tag(Tag::WhiteClock) == Some(it))?;
    let add = |total: u64, part: &str| total.checked_mul(60)?.checked_add(part.parse().ok()?);
    let times = text.split('/').map(|time| Some(time.split(':').try_fold(0, add)?.to_string()));
    let control = times.collect::<Option<Vec<_>>>()?.join("+");
    (clock_of(&control)? == text && record.other_tag(TIME_CONTROL).is_none()).then_some(control)
}

/// The value of the `Variant` tag if fewer discs win.
pub const ANTI: &str = "anti";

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
