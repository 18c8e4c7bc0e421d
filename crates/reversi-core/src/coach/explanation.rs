use alloc::vec::Vec;
use core::fmt;

use super::{List, Reason, Spaced};
use crate::{Bitboard, Move, Position, Square};

/// A [`Reason`] together with what a front end needs to show it: a position, the moves that lead
/// there, and the squares to highlight.
///
/// It prints as its reason, followed where needed by the moves that lead to it:
/// `leaves black with 3 moves instead of 8 after f6 e7 d8`. It serialises with its reason's
/// name as `kind`, and with that phrase as `text`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "Fields", from = "Fields"))]
pub struct Explanation {
    reason: Reason,
    line: Vec<Move>,
    position: Position,
    squares: Bitboard,
}

impl Explanation {
    #[doc(hidden)]
    pub fn new(reason: Reason, line: &[Move], position: Position, squares: Bitboard) -> Self {
        Self { reason, line: line.into(), position, squares }
    }

    /// The reason that this explanation shows.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// The moves that lead to [`position`](Self::position), passes included. They are the start of
    /// the played line, or of the best line if the reason is something that the move missed,
    /// or is for the better move.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// The position in which the reason can be seen.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The squares to highlight in that position.
    pub fn squares(&self) -> Bitboard {
        self.squares
    }
}

/// What an explanation says: its reason, perhaps more exactly or with the moves that lead to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub enum Phrase {
    Plain(Reason),
    CSquare(Square),
    XSquare(Square),
    PoisonedBy(Vec<Square>),
    PassesUpCorner(Square),
    With { reason: Reason, line: Vec<Move> },
    After { reason: Reason, line: Vec<Move> },
}

impl Explanation {
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        use Reason::*;
        let reason = self.reason;
        match (reason, &self.line[..]) {
            (NextToEmptyCorner(corner), &[Move::Place(played), ..])
                if !self.position.is_variant() =>
            {
                let is_on_edge = Bitboard::EDGES.contains(played);
                if is_on_edge { Phrase::CSquare(corner) } else { Phrase::XSquare(corner) }
            }
            (Poisoned(..=3), _) => Phrase::PoisonedBy(self.squares.iter().collect()),
            (MissesCorner(corner), [_]) => Phrase::PassesUpCorner(corner),
            (
                MissesCorner(_) | MissesStonerTrap(_) | MissesDiagonal(..) | MissesForcedPass
                | SparesCorner(_),
                line,
            ) => Phrase::With { reason, line: line.into() },
            (AllowsSweep { .. }, [_, sequel @ .., _])
            | (
                FewerMoves { .. }
                | FewSafeMoves { .. }
                | MoreReplies { .. }
                | RunsOutOfMoves(_)
                | LargerFrontier { .. }
                | UnbalancedEdge(..)
                | AllowsStonerTrap(_)
                | CedesDiagonal(..)
                | ConcedesStableDiscs { .. }
                | StuckWithStableDiscs { .. },
                [_, sequel @ ..],
            ) if !sequel.is_empty() => Phrase::After { reason, line: sequel.into() },
            _ => Phrase::Plain(reason),
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(reason) => reason.fmt(f),
            Self::CSquare(it) => write!(f, "plays the C-square next to the empty {it} corner"),
            Self::XSquare(it) => write!(f, "plays the X-square next to the empty {it} corner"),
            Self::PoisonedBy(discs) => {
                write!(f, "is poisoned: it would be quiet if it did not also flip {}", List(discs))
            }
            Self::PassesUpCorner(corner) => write!(f, "passes up the {corner} corner"),
            Self::With { reason, line } => write!(f, "{reason} with {}", Spaced(line)),
            Self::After { reason, line } => write!(f, "{reason} after {}", Spaced(line)),
        }
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "Explanation")]
struct Fields {
    kind: alloc::string::String,
    text: alloc::string::String,
    reason: Reason,
    line: Vec<Move>,
    position: Position,
    squares: Vec<Square>,
}

#[cfg(feature = "serde")]
impl From<Explanation> for Fields {
    fn from(explanation: Explanation) -> Self {
        let text = alloc::format!("{explanation}");
        let Explanation { reason, line, position, squares } = explanation;
        let (kind, squares) = (reason.name().into(), squares.iter().collect());
        Self { kind, text, reason, line, position, squares }
    }
}

#[cfg(feature = "serde")]
impl From<Fields> for Explanation {
    fn from(Fields { reason, line, position, squares, .. }: Fields) -> Self {
        Self { reason, line, position, squares: squares.into_iter().collect() }
    }
}
