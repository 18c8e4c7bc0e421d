//! The Generic Game Format: `(;GM[Othello]…BO[8 … *]B[F5/eval/time]W[D6];)`.

mod reader;
mod writer;

pub use reader::read;
pub use writer::write;

use reversi_core::{Goal, Position};

use super::{
    error::ReadFault,
    model::{Ending, Tag},
};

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

/// The usual start of a type, which is the board's size among flags, as in `s8r18`. Only the flag `a`
/// changes the rules.
fn start_of_type(text: &str) -> Result<Position, ReadFault> {
    let size = text.split(|symbol: char| !symbol.is_ascii_digit()).find(|it| !it.is_empty());
    let goal = if text.contains(['a', 'A']) { Goal::Fewest } else { Goal::Most };
    Ok(ReadFault::board_of_size(size.unwrap_or("8"))?.start().with_goal(goal))
}

/// The side of the board that `start` is on.
fn side_of(start: Position) -> usize {
    (!start.holes()).span().0.end
}

/// The plainest type of a game from `start`.
fn type_of(start: Position) -> String {
    format!("{}{}", side_of(start), if start.goal() == Goal::Fewest { "a" } else { "" })
}
