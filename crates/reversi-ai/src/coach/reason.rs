use core::fmt;

use reversi_core::Square;

/// A fact about a move that helps to explain it. It prints as a phrase whose subject is the move.
///
/// ```
/// use reversi_ai::coach::Reason;
/// use reversi_core::Square;
///
/// let reason = Reason::GivesCorner(Square::H8);
/// assert_eq!(format!("g7 {reason}"), "g7 gives away the h8 corner");
/// assert_eq!(reason.name(), "gives_corner");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Reason {
    /// The solver has proven that it wins and that none of the other moves does.
    OnlyWinningMove,
    /// It is played on this corner.
    TakesCorner(Square),
    /// The opponent has no reply, and the game goes on.
    ForcesPass,
    /// The opponent has only this many replies, at most three, where another move left it more.
    LeavesFewMoves(usize),
    /// The mover has this many more [stable discs](reversi_core::Position::stable_discs) than
    /// before: at least three.
    GainsStableDiscs(usize),
    /// It is played in a region, a closed-off group of at most six empty squares, whose last square
    /// the mover fills in the engine's line. This is that square.
    TakesLastInRegion(Square),
    /// The opponent can now play this corner, which it could not before.
    GivesCorner(Square),
    /// The opponent takes this corner within its next three turns in the engine's line.
    LosesCorner(Square),
    /// It touches this corner, which is empty.
    NextToEmptyCorner(Square),
    /// It is played in a region whose last square the opponent fills in the engine's line. This is
    /// that square.
    LosesLastInRegion(Square),
}

impl Reason {
    /// The kind of reason, in snake case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OnlyWinningMove => "only_winning_move",
            Self::TakesCorner(_) => "takes_corner",
            Self::ForcesPass => "forces_pass",
            Self::LeavesFewMoves(_) => "leaves_few_moves",
            Self::GainsStableDiscs(_) => "gains_stable_discs",
            Self::TakesLastInRegion(_) => "takes_last_in_region",
            Self::GivesCorner(_) => "gives_corner",
            Self::LosesCorner(_) => "loses_corner",
            Self::NextToEmptyCorner(_) => "next_to_empty_corner",
            Self::LosesLastInRegion(_) => "loses_last_in_region",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OnlyWinningMove => f.write_str("is the only winning move"),
            Self::TakesCorner(_) => f.write_str("takes a corner"),
            Self::ForcesPass => f.write_str("leaves the opponent no move"),
            Self::LeavesFewMoves(1) => f.write_str("leaves the opponent only one move"),
            Self::LeavesFewMoves(count) => write!(f, "leaves the opponent only {count} moves"),
            Self::GainsStableDiscs(count) => write!(f, "gains {count} stable discs"),
            Self::TakesLastInRegion(_) => f.write_str("gets the last move in its region"),
            Self::GivesCorner(corner) => write!(f, "gives away the {corner} corner"),
            Self::LosesCorner(corner) => write!(f, "soon loses the {corner} corner"),
            Self::NextToEmptyCorner(corner) => write!(f, "plays next to the empty {corner} corner"),
            Self::LosesLastInRegion(last) => {
                write!(f, "loses the last move in its region ({last})")
            }
        }
    }
}
