//! The few ideas that the many reasons are examples of.

use core::fmt;

use super::Reason::{self, *};
use crate::Square;

/// A lesson that several kinds of [`Reason`] teach. It prints as a heading in lower case.
///
/// ```
/// use reversi_core::coach::{Idea, Reason};
///
/// assert_eq!(Reason::BuildsWall(6).idea(), Idea::Frontier);
/// assert_eq!(Idea::Frontier.to_string(), "walls and quiet moves");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Idea {
    /// Corners, and the squares next to them.
    Corners,
    /// Control of a long diagonal.
    Diagonals,
    /// Wedges, unbalanced edges and Stoner traps.
    Edges,
    /// Discs that can never be flipped.
    Stability,
    /// How many moves each side has.
    Mobility,
    /// Walls, quiet moves and poisoned ones.
    Frontier,
    /// Who can play a square.
    Access,
    /// Who has to move next when the good squares run out.
    Tempo,
    /// Who has the last move in a region.
    Parity,
    /// Counting the discs in the endgame.
    Counting,
}

impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Corners => "corners",
            Self::Diagonals => "diagonals",
            Self::Edges => "traps on the edges",
            Self::Stability => "stable discs",
            Self::Mobility => "mobility",
            Self::Frontier => "walls and quiet moves",
            Self::Access => "access",
            Self::Tempo => "tempo",
            Self::Parity => "parity",
            Self::Counting => "counting the endgame",
        })
    }
}

impl Reason {
    /// The idea that it is an example of.
    pub const fn idea(self) -> Idea {
        self.subject().0
    }

    /// Whether it says much the same as `other`: it has the same idea, or is about the same event.
    #[doc(hidden)]
    pub fn repeats(self, other: Self) -> bool {
        self.idea() == other.idea() || self.restates(other)
    }

    /// Whether the two describe the same event on the board.
    #[doc(hidden)]
    pub fn restates(self, other: Self) -> bool {
        let follows = |one, other| {
            matches!(
                (one, other),
                (MoreReplies { .. }, GivesAccess(_) | LeavesFewMoves(_))
                    | (LosesLastMove(_), RunsOutOfMoves(_) | MissesForcedPass)
                    | (MissesForcedPass, ForcesPass)
                    | (NotQuiet(_), IsQuiet)
                    | (KeepsFewerDiscs { .. }, KeepsDiscs(_))
                    | (KeepsFewerDiscs { .. }, GainsStableDiscs(_))
                    | (AllowsSweep { .. }, ConcedesStableDiscs { .. })
                    | (AllowsStonerTrap(_), CedesDiagonal(..) | GivesCorner(_) | LosesCorner(_))
                    | (MissesStonerTrap(_), MissesDiagonal(..) | MissesCorner(_))
            )
        };
        let square = self.subject().1;
        square.is_some() && square == other.subject().1
            || follows(self, other)
            || follows(other, self)
    }

    const fn subject(self) -> (Idea, Option<Square>) {
        match self {
            TakesCorner(it)
            | GivesCorner(it)
            | LosesCorner(it)
            | MissesCorner(it)
            | NextToEmptyCorner(it)
            | StuckWithCorner(it)
            | SparesCorner(it) => (Idea::Corners, Some(it)),
            CedesDiagonal(..) | MissesDiagonal(..) => (Idea::Diagonals, None),
            AllowsWedge(it) | Wedges(it) | AllowsStonerTrap(it) | MissesStonerTrap(it) => {
                (Idea::Edges, Some(it))
            }
            UnbalancedEdge(..) => (Idea::Edges, None),
            GainsStableDiscs(_)
            | ConcedesStableDiscs { .. }
            | StuckWithStableDiscs { .. }
            | LosesEdge { .. } => (Idea::Stability, None),
            ForcesPass
            | MissesForcedPass
            | RunsOutOfMoves(_)
            | AllowsWipeout
            | LeavesFewMoves(_)
            | FewerMoves { .. }
            | FewSafeMoves { .. }
            | MoreReplies { .. } => (Idea::Mobility, None),
            LargerFrontier { .. }
            | BuildsWall(_)
            | BreaksWall(_)
            | NotQuiet(_)
            | Poisoned(_)
            | FlipsMoreFrontier { .. }
            | IsQuiet => (Idea::Frontier, None),
            KeepsQuietMove(it) | PoisonsReply(it) => (Idea::Frontier, Some(it)),
            AllowsQuietMove(it) | GivesAccess(it) | LosesAccess(it) | YieldsSquare(it)
            | SpoilsOwnMove(it) | GainsAccess(it) | GetsThereFirst(it) | DeniesAccess(it) => {
                (Idea::Access, Some(it))
            }
            SpendsFreeMove(it) | GivesFreeMove(it) | LosesTempo(it) | GainsTempo(it) => {
                (Idea::Tempo, Some(it))
            }
            TakesLastInRegion(it) | LosesLastInRegion(it) | LosesRegion(it) | LosesLastMove(it) => {
                (Idea::Parity, Some(it))
            }
            EntersEvenRegion(_) => (Idea::Parity, None),
            AllowsSweep { square, .. } => (Idea::Counting, Some(square)),
            OnlyWinningMove | KeepsFewerDiscs { .. } | KeepsDiscs(_) => (Idea::Counting, None),
        }
    }
}
