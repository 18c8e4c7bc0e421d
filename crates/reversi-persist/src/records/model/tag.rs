/// A piece of text that a [`Record`](crate::Record) may carry. Each is kept as its file wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    /// A comment on the whole game. It alone may have several lines.
    Comment,
}
