use std::fmt;

use reversi_core::{Color, Placement};
use reversi_persist::{Record, StatedResult, Tag, printable};
use reversi_play::Message;
use serde::Serialize;

use crate::{Caption, Extent};

/// Names and events can be of any length, and a heading has one line.
const LONGEST: usize = 120;
const FIRST_MOVES: usize = 8;

/// A short description of a record, for a title or a list. It contains text from the file, so
/// escape it before you put it in HTML.
///
/// ```
/// use reversi_persist::Record;
/// use reversi_study::Heading;
///
/// let record: Record = "(;GM[2]PB[Black player]PW[White player];B[f5])".parse()?;
/// assert_eq!(Heading::of(&record).to_string(), "Black player vs White player (1 move)");
/// # Ok::<(), reversi_persist::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Heading {
    /// The players' names, or the first moves if the record names nobody.
    pub title: Message<Caption>,
    /// The event and the date if they are known, and then the result or the number of moves.
    pub detail: Message<Caption>,
}

impl Heading {
    /// The heading of a record.
    pub fn of(record: &Record) -> Self {
        let tag = |tag| record.tag(tag).map(|text| text.chars().take(LONGEST).collect());
        let squares = record.game().placements().map(Placement::square);
        let has_more = squares.len() > FIRST_MOVES;
        let title = match [Tag::Black, Tag::White].map(tag) {
            [None, None] => {
                Caption::FirstMoves { squares: squares.take(FIRST_MOVES).collect(), has_more }
            }
            [black, white] => Caption::Players { black, white },
        };
        let (event, date) = (tag(Tag::Event), tag(Tag::Date));
        Self::new(title, Caption::Facts { event, date, extent: extent(record) })
    }

    /// The same, with the name that the player gave it as its title, unless that is empty.
    pub(crate) fn named(name: &str, record: &Record) -> Self {
        let (heading, name) =
            (Self::of(record), String::from_iter(printable(name).chars().take(LONGEST)));
        if name.is_empty() {
            heading
        } else {
            Self { title: Caption::Name(name).into(), ..heading }
        }
    }

    pub(crate) fn new(title: Caption, detail: Caption) -> Self {
        Self { title: title.into(), detail: detail.into() }
    }
}

/// The disc count if the game is over, and otherwise how far it has got.
fn extent(record: &Record) -> Extent {
    let (position, moves) = (record.position(), record.game().placements().len());
    let [black, white] = Color::ALL.map(|color| position.count(color));
    match record.result() {
        _ if position.is_over() => Extent::Discs { black, white },
        Some(StatedResult::Discs { black, white }) => {
            Extent::Discs { black: black.into(), white: white.into() }
        }
        _ if moves == 0 => Extent::Empties(position.empties().len()),
        _ => Extent::Moves(moves),
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.title, self.detail)
    }
}
