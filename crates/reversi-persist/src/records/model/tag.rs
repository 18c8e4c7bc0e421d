use std::time::Duration;

use reversi_core::Clock;

use super::serialization::OtherTagFields;
use crate::records::format::Format;
use crate::{Loss, printable};

/// A kind of text that a [`Record`](crate::Record) may carry, such as a name or a date. The text is
/// kept in the form that its file used.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tag {
    /// The name of black's player.
    Black,
    /// The name of white's player.
    White,
    /// The tournament, or the title above a game in plain text.
    Event,
    /// The round of the tournament.
    Round,
    /// The town, server or program where the game was played.
    Place,
    /// When it was played: a year, a date, or seconds since 1970.
    Date,
    /// Black's rating.
    BlackRating,
    /// White's rating.
    WhiteRating,
    /// Black's time control in GGF's form: main time, increment and grace, as in `05:00//02:00`.
    BlackClock,
    /// White's time control, in the same form.
    WhiteClock,
    /// How many of the first moves the players did not choose, such as the eight of an XOT start.
    ImposedMoves,
    /// A comment on the whole game. It is the only tag that may have several lines.
    Comment,
}

impl Tag {
    /// The tags that a WTHOR game's three indexes stand for.
    pub(crate) const IN_WTHOR: [Self; 3] = [Self::Event, Self::Black, Self::White];

    /// A clock as its tag writes it, such as `05:00/00:02`.
    pub(crate) fn clock_text(clock: Clock) -> String {
        let text = |time: Duration| {
            let (seconds, milliseconds) = (time.as_secs(), time.subsec_millis());
            let hours = if seconds < 3600 { String::new() } else { format!("{}:", seconds / 3600) };
            let whole = format!("{hours}{:02}:{:02}", seconds / 60 % 60, seconds % 60);
            if milliseconds == 0 { whole } else { format!("{whole}.{milliseconds:03}") }
        };
        let increment = Some(clock.increment()).filter(|it| !it.is_zero());
        Vec::from_iter([clock.remaining()].into_iter().chain(increment).map(text)).join("/")
    }

    /// What is lost with such a tag.
    pub(crate) const fn loss(self) -> Loss {
        match self {
            Self::Black | Self::White => Loss::Names,
            Self::Event => Loss::Events,
            Self::Round => Loss::Rounds,
            Self::Place => Loss::Places,
            Self::Date => Loss::Dates,
            Self::BlackRating | Self::WhiteRating => Loss::Ratings,
            Self::BlackClock | Self::WhiteClock => Loss::TimeControls,
            Self::ImposedMoves => Loss::ImposedMoves,
            Self::Comment => Loss::Comments,
        }
    }
}

/// SGF's and PGN's names for the same things.
const SYNONYMS: [(&str, &str); 4] =
    [("AN", "Annotator"), ("ON", "Opening"), ("SO", "Source"), ("CP", "Copyright")];

/// A tag that means nothing to this crate, kept for the formats that can hold it.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "OtherTagFields")]
pub struct OtherTag {
    format: Format,
    pub name: String,
    pub value: String,
}

impl OtherTag {
    pub const DRAWINGS: [&str; 12] =
        ["AR", "CR", "DD", "LB", "LN", "MA", "SL", "SQ", "TB", "TR", "TW", "VW"];

    pub fn new(format: Format, name: &str, value: &str) -> Self {
        Self { format, name: printable::single_line(name), value: printable::lines(value) }
    }

    pub fn is_from(&self, format: Format) -> bool {
        self.format == format
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Whether it is a property of SGF that draws on squares.
    pub fn is_drawing(&self) -> bool {
        self.format == Format::Sgf && Self::DRAWINGS.contains(&self.name.as_str())
    }

    /// Its name in `format`, if that format can hold it. Only PGN allows arbitrary tags.
    pub fn name_in(&self, format: Format) -> Option<&str> {
        let synonyms = SYNONYMS.iter().find(|(sgf, pgn)| self.is_named(sgf) || self.is_named(pgn));
        match (self.format, format, synonyms) {
            (Format::Sgf, Format::Pgn, Some((_, pgn))) => Some(pgn),
            (Format::Pgn, Format::Sgf, Some((sgf, _))) => Some(sgf),
            _ => (format == self.format || format == Format::Pgn).then_some(&self.name),
        }
    }
}
