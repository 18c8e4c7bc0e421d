//! The settings in words.

use alloc::vec::Vec;
use core::fmt;

use reversi_core::{Color, Goal, Shape, Strength, TimeControl};

use crate::{Seat, Settings, Start};

/// One phrase of what [`Settings`] print as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub enum Fact {
    Computer { color: Color, strength: Strength, adapts: bool },
    TwoPlayers,
    Board(Shape),
    FewestWin,
    Xot,
    Handicap(u8),
    CustomStart,
    Clock(TimeControl),
}

impl Settings {
    #[doc(hidden)]
    pub fn facts(self) -> Vec<Fact> {
        let (color, seat) = (self.color(), self.opponents_seat());
        let adapts = matches!(seat, Seat::Adaptive(_));
        let players = seat.strength().map(|strength| Fact::Computer { color, strength, adapts });
        let start = match self.start() {
            Start::Usual => None,
            Start::Xot => Some(Fact::Xot),
            Start::Handicap { corners } => Some(Fact::Handicap(corners)),
            Start::Custom { .. } => Some(Fact::CustomStart),
        };
        let names_board = self.board() != Shape::USUAL && start != Some(Fact::CustomStart);
        let facts = [
            players.or(Some(Fact::TwoPlayers)),
            names_board.then_some(Fact::Board(self.board())),
            (self.goal() == Goal::Fewest).then_some(Fact::FewestWin),
            start,
            self.clock().map(Fact::Clock),
        ];
        facts.into_iter().flatten().collect()
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut facts = self.facts().into_iter().enumerate();
        facts.try_for_each(|(at, fact)| write!(f, "{}{fact}", if at == 0 { "" } else { ", " }))
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Computer { color, strength, adapts } => {
                let auto = if adapts { ", auto" } else { "" };
                write!(f, "you play {color} against the computer ({strength}{auto})")
            }
            Self::TwoPlayers => f.write_str("two players"),
            Self::Board(board) => write!(f, "{board} board"),
            Self::FewestWin => f.write_str("fewest discs win"),
            Self::Xot => f.write_str("XOT start"),
            Self::Handicap(1) => f.write_str("handicap of 1 corner"),
            Self::Handicap(corners) => write!(f, "handicap of {corners} corners"),
            Self::CustomStart => f.write_str("custom start"),
            Self::Clock(clock) => write!(f, "{clock} each"),
        }
    }
}
