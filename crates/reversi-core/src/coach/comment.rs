//! What a review says about a move.

use alloc::vec::Vec;
use core::fmt;

use super::{Explanation, Reason, Spaced, wording::most_important};
use crate::{Color, Grade, Move, Rating, Square};

/// One sentence of a review's comment on a move.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's example shows its fields")]
pub enum Comment {
    /// `Book move.`
    InBook,
    /// `Inaccuracy: loses about 3.5 discs.`
    Graded { grade: Grade, loss: f32, is_exact: bool },
    /// `Mistake: loses 8 discs and the win.` If it was not a win, it was a draw.
    ThrowsAway { grade: Grade, loss: i32, was_win: bool },
    /// `h8 takes a corner.`
    Merits { played: Square, reasons: Vec<Reason> },
    /// `g7 gives away the h8 corner.`
    Fault { played: Square, explanation: Explanation },
    /// `It also builds a wall of 6 discs.`
    OtherFault(Explanation),
    /// `The punishing line is h8 g8 f8.`
    Punishment(Vec<Move>),
    /// `Best was a4, the only winning move, which gains access to b3.`
    Best { square: Square, is_only_win: bool, merit: Option<Explanation> },
    /// `A usual book move: 35% of players choose it, although the engine prefers e6.`
    Usual { percent: u8, best: Square },
    /// `The same chance was missed at move 11.`
    SameAs(usize),
    /// `It hardly changes the chance of winning.`
    Harmless,
    /// `Move 23: f1 takes black's chance of winning from 80% to 35%.`
    Moment { number: usize, color: Color, played: Square, chances: [u8; 2] },
    /// `Hard to find: 3% of players rated 1800 would play a4.` The share is that of the best move
    /// if it is hard to find, and otherwise that of the move played.
    Remark { remark: Remark, percent: u8, rating: Rating, best: Square },
    /// `This move left the book.`
    LeftBook,
}

/// A comment on a reviewed move, based on how many players of the review's rating
/// would choose it and how many would choose the best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Remark {
    /// The move is an error that at least a quarter of players would make.
    NaturalSlip,
    /// The move is an error that under 8% of players would make, while at least a quarter would
    /// play the best move.
    CarelessSlip,
    /// Under 8% of players would find the best move. Either the player missed it and made an error,
    /// or the player found it and every other move is an error.
    HardToFind,
}

impl fmt::Display for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InBook => f.write_str("Book move."),
            &Self::Graded { grade, loss, is_exact } => match (Title(grade), is_exact) {
                (title, _) if grade <= Grade::Best => write!(f, "{title}."),
                (title, true) => write!(f, "{title}: loses {loss:.0} discs."),
                (title, false) if loss < 0.1 => write!(f, "{title}: as good as the best."),
                (title, false) => write!(f, "{title}: loses about {loss:.1} discs."),
            },
            &Self::ThrowsAway { grade, loss, was_win } => {
                let result = if was_win { "win" } else { "draw" };
                write!(f, "{}: loses {loss} discs and the {result}.", Title(grade))
            }
            Self::Merits { played, reasons } => write!(f, "{played} {}.", most_important(reasons)),
            Self::Fault { played, explanation } => write!(f, "{played} {explanation}."),
            Self::OtherFault(explanation) => write!(f, "It also {explanation}."),
            Self::Punishment(line) => write!(f, "The punishing line is {}.", Spaced(line)),
            Self::Best { square, is_only_win, merit } => {
                write!(
                    f,
                    "Best was {square}{}",
                    if *is_only_win { ", the only winning move" } else { "" }
                )?;
                merit.iter().try_for_each(|merit| write!(f, ", which {merit}"))?;
                f.write_str(".")
            }
            Self::Usual { percent, best } => {
                write!(
                    f,
                    "A usual book move: {percent}% of players choose it, although the engine prefers {best}."
                )
            }
            Self::SameAs(number) => write!(f, "The same chance was missed at move {number}."),
            Self::Harmless => f.write_str("It hardly changes the chance of winning."),
            Self::Moment { number, color, played, chances: [before, after] } => {
                write!(
                    f,
                    "Move {number}: {played} takes {color}'s chance of winning from {before}% to {after}%."
                )
            }
            &Self::Remark { remark, percent, rating, best } => {
                let players = Players(percent, rating);
                match remark {
                    Remark::NaturalSlip => write!(f, "A natural slip: {players} would make it."),
                    Remark::CarelessSlip => write!(f, "A careless slip: {players} would make it."),
                    Remark::HardToFind => write!(f, "Hard to find: {players} would play {best}."),
                }
            }
            Self::LeftBook => f.write_str("This move left the book."),
        }
    }
}

struct Title(Grade);

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (initial, rest) = self.0.name().split_at(1);
        write!(f, "{}{rest}", initial.to_ascii_uppercase())
    }
}

struct Players(u8, Rating);

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(0, rating) => write!(f, "under 1% of players rated {rating}"),
            Self(percent, rating) => write!(f, "{percent}% of players rated {rating}"),
        }
    }
}
