//! The words for each reason, and the small pieces of English that the coach's sentences share.

use core::fmt;

use super::reason::Reason;

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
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
            Self::MissesCorner(corner) => {
                write!(f, "misses the chance to take the {corner} corner")
            }
            Self::CedesDiagonal(from, to) => {
                write!(f, "lets the opponent control the {from}-{to} diagonal")
            }
            Self::MissesDiagonal(from, to) => {
                write!(f, "misses the chance to control the {from}-{to} diagonal")
            }
            Self::AllowsWedge(square) => write!(f, "lets the opponent wedge at {square}"),
            Self::UnbalancedEdge(from, to) => {
                write!(f, "leads to an unbalanced edge ({from}-{to})")
            }
            Self::AllowsStonerTrap(corner) => {
                write!(f, "walks into a Stoner trap on the {corner} corner")
            }
            Self::ConcedesStableDiscs { count, instead } => {
                write!(f, "gives the opponent {count} stable discs instead of {}", Number(instead))
            }
            Self::LosesEdge { corners: [from, to], count, instead } => {
                let discs = Count(count, "disc");
                write!(f, "ends with {discs} on the {from}-{to} edge instead of {instead}")
            }
            Self::AllowsWipeout => f.write_str("lets the opponent take every disc"),
            Self::RunsOutOfMoves(color) => write!(f, "forces {color} to pass"),
            Self::MissesForcedPass => f.write_str("misses the chance to force a pass"),
            Self::FewerMoves { color, count, instead } => {
                write!(f, "leaves {color} with {} instead of {instead}", Count(count, "move"))
            }
            Self::FewSafeMoves { color, count: 0, .. } => {
                write!(f, "leaves {color} only moves that are next to an empty corner")
            }
            Self::FewSafeMoves { color, count, instead } => {
                let moves = Count(count, "move");
                write!(
                    f,
                    "leaves {color} with {moves} away from the empty corners instead of {instead}"
                )
            }
            Self::MoreReplies { count, instead } => {
                write!(f, "gives the opponent {count} moves instead of {}", Number(instead))
            }
            Self::LargerFrontier { color, count, instead } => {
                write!(
                    f,
                    "leaves {color} with {count} frontier discs instead of {}",
                    Number(instead)
                )
            }
            Self::BuildsWall(length) => write!(f, "builds a wall of {length} discs"),
            Self::NotQuiet(count) => {
                write!(f, "flips {} when there is a quiet move", Count(count, "frontier disc"))
            }
            Self::AllowsQuietMove(square) => write!(f, "allows the quiet reply {square}"),
            Self::GivesAccess(square) => write!(f, "gives the opponent access to {square}"),
            Self::LosesAccess(square) => write!(f, "loses access to {square}"),
            Self::YieldsSquare(square) => write!(f, "lets the opponent get to {square} first"),
            Self::SpendsFreeMove(_) => f.write_str("uses up a free move that could have waited"),
            Self::GivesFreeMove(square) => write!(f, "gives the opponent a free move at {square}"),
            Self::LosesTempo(last) => {
                write!(f, "loses a tempo, as the opponent gets the last move on that edge ({last})")
            }
            Self::LosesRegion(last) => {
                write!(f, "gives the opponent the last move in the region around {last}")
            }
            Self::LosesLastMove(last) => {
                write!(f, "gives up parity: the opponent gets the last move ({last})")
            }
            Self::MissesStonerTrap(corner) => {
                write!(f, "misses a Stoner trap on the {corner} corner")
            }
            Self::Poisoned(count) => {
                write!(
                    f,
                    "is poisoned: it flips {} in another direction",
                    Count(count, "frontier disc")
                )
            }
            Self::BreaksWall(length) => {
                write!(f, "breaks through the opponent's wall of {length} discs")
            }
            Self::FlipsMoreFrontier { count, instead } => {
                write!(f, "flips {count} frontier discs when {instead} would do")
            }
            Self::SpoilsOwnMove(square) => write!(f, "spoils a good move of its own at {square}"),
            Self::EntersEvenRegion(size) => {
                write!(f, "opens an even region of {size} squares when there is an odd one")
            }
            Self::AllowsSweep { square, count } => {
                write!(f, "lets {square} flip {count} discs for good")
            }
            Self::KeepsFewerDiscs { count, instead } => {
                write!(f, "flips {} for good instead of {instead}", Count(count, "disc"))
            }
            Self::IsQuiet => f.write_str("is quiet: it flips no frontier disc"),
            Self::KeepsQuietMove(square) => write!(f, "keeps a quiet move in hand at {square}"),
            Self::GainsAccess(square) => write!(f, "gains access to {square}"),
            Self::GetsThereFirst(_) => f.write_str("takes a square that the opponent wants too"),
            Self::DeniesAccess(square) => write!(f, "denies the opponent access to {square}"),
            Self::PoisonsReply(square) => write!(f, "poisons the reply {square}"),
            Self::GainsTempo(last) => {
                write!(f, "gains a tempo, by getting the last move on that edge ({last})")
            }
            Self::Wedges(square) => write!(f, "gets a wedge at {square}"),
            Self::KeepsDiscs(count) => write!(f, "flips {} for good", Count(count, "disc")),
            Self::StuckWithCorner(corner) => {
                write!(f, "ends up with the {corner} corner, which can never be flipped")
            }
            Self::StuckWithStableDiscs { color, count, instead } => {
                write!(f, "leaves {color} with {count} stable discs instead of {}", Number(instead))
            }
            Self::SparesCorner(corner) => {
                write!(f, "misses the chance to make the opponent take the {corner} corner")
            }
        }
    }
}

/// `no moves`, `1 move`, `2 moves`.
struct Count(usize, &'static str);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(0, noun) => write!(f, "no {noun}s"),
            Self(1, noun) => write!(f, "1 {noun}"),
            Self(count, noun) => write!(f, "{count} {noun}s"),
        }
    }
}

/// `none`, `1`, `2`.
struct Number(usize);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 0 { f.write_str("none") } else { self.0.fmt(f) }
    }
}

/// Items with spaces between them, as in `f5 d6 pass c3`.
pub struct Spaced<'a, T>(pub &'a [T]);

impl<T: fmt::Display> fmt::Display for Spaced<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .enumerate()
            .try_for_each(|(index, item)| write!(f, "{}{item}", if index == 0 { "" } else { " " }))
    }
}

/// Items joined as `a`, `a and b` or `a, b and c`.
pub struct List<'a, T>(pub &'a [T]);

impl<T: fmt::Display> fmt::Display for List<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, item)| match index {
            0 => write!(f, "{item}"),
            _ if index + 1 == self.0.len() => write!(f, " and {item}"),
            _ => write!(f, ", {item}"),
        })
    }
}

/// The first two reasons. A late move can have five, which nobody wants in one sentence.
pub(super) fn most_important<T>(reasons: &[T]) -> List<'_, T> {
    List(&reasons[..reasons.len().min(2)])
}
