//! What the status line says. It is plain ASCII, so that any terminal can print it.

use alloc::vec::Vec;
use core::fmt;

use reversi_core::{
    Color, Square,
    coach::{Advice, Judgement, List},
};

/// One sentence of the status line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's example shows its fields")]
pub enum Status {
    /// `The computer played c1 and e3, as you had to pass.`
    Played { who: Who, squares: Vec<Square>, you_passed: bool },
    /// `Black has no move and passes.`
    Passes(Who),
    /// `Your move.`
    ToMove(Who),
    /// `Looking for a hint...`
    LookingForHint,
    /// `Hint: h8 takes a corner.`
    Hint(Advice),
    /// `Game over. You win 40-24.`
    GameOver(Verdict),
    /// `Black to play and win.`
    ToPlayAndWin(Color),
    /// `Checking h8...`
    Checking(Square),
    /// `h8 keeps the win; white answers g8.`
    Judged(Judgement),
    /// `Step through it, or undo to try again.`
    Refuted,
    /// `Solved!`
    Solved,
}

/// How a game ended. The counts are those of the discs on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's example shows its fields")]
pub enum Verdict {
    /// `You win 24-40`
    Wins { who: Who, black: usize, white: usize },
    /// `A draw, 32-32`
    Draw { each: usize },
    /// `White resigned`
    Resigned(Who),
    /// `The computer wins on time`
    WinsOnTime(Who),
}

/// The subject of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Who {
    /// The player, in a game against the computer.
    You,
    /// The computer.
    Computer,
    /// One of two people.
    Side(Color),
}

impl Who {
    /// The form of a verb that agrees with this subject.
    fn verb(self, second_person: &'static str, third_person: &'static str) -> &'static str {
        if self == Self::You { second_person } else { third_person }
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::You => "You",
            Self::Computer => "The computer",
            Self::Side(Color::Black) => "Black",
            Self::Side(Color::White) => "White",
        })
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Played { who, squares, you_passed } => {
                let cause = if *you_passed { ", as you had to pass" } else { "" };
                write!(f, "{who} played {}{cause}.", List(squares))
            }
            Self::Passes(who) => {
                write!(f, "{who} {}.", who.verb("have no move and pass", "has no move and passes"))
            }
            Self::ToMove(Who::You) => f.write_str("Your move."),
            Self::ToMove(Who::Computer) => f.write_str("The computer is thinking..."),
            Self::ToMove(who) => write!(f, "{who} to move."),
            Self::LookingForHint => f.write_str("Looking for a hint..."),
            Self::Hint(advice) => write!(f, "Hint: {advice}."),
            Self::GameOver(verdict) => write!(f, "Game over. {verdict}."),
            Self::ToPlayAndWin(color) => write!(f, "{} to play and win.", Who::Side(*color)),
            Self::Checking(square) => write!(f, "Checking {square}..."),
            Self::Judged(judgement) => write!(f, "{judgement}."),
            Self::Refuted => f.write_str("Step through it, or undo to try again."),
            Self::Solved => f.write_str("Solved!"),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wins { who, black, white } => {
                write!(f, "{who} {} {black}-{white}", who.verb("win", "wins"))
            }
            Self::Draw { each } => write!(f, "A draw, {each}-{each}"),
            Self::Resigned(who) => write!(f, "{who} resigned"),
            Self::WinsOnTime(who) => write!(f, "{who} {} on time", who.verb("win", "wins")),
        }
    }
}
