use crate::{Color, Square};

/// A fact about a move that helps to explain it. It prints as a phrase whose subject is the move.
///
/// The mover is the player who makes the move. The played line is the move followed by the engine's
/// best play, and the best line is the same for the best move. A reason against a move is true of
/// the played line and not of the best line, and one for the better move is the other way round. "Soon" means within the first few moves of a line.
///
/// ```
/// use reversi_core::{Square, coach::Reason};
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
    /// The move is proven to win, and every other move is proven not to.
    OnlyWinningMove,
    /// The move takes this corner.
    TakesCorner(Square),
    /// The opponent has to pass after the move.
    ForcesPass,
    /// The move leaves the opponent only this many replies, at most three, and another move would
    /// have left more.
    LeavesFewMoves(usize),
    /// The move gains this many [stable discs](crate::Position::stable_discs), which is at
    /// least three.
    GainsStableDiscs(usize),
    /// The move is in a region whose last square, given here, the mover fills in the played line. A
    /// region is a closed-off group of at most six empty squares.
    TakesLastInRegion(Square),
    /// The opponent can now play this corner, which it could not before.
    GivesCorner(Square),
    /// The opponent takes this corner within three turns in the played line.
    LosesCorner(Square),
    /// The move is next to this empty corner.
    NextToEmptyCorner(Square),
    /// The move is in a region whose last square, given here, the opponent fills in the played
    /// line.
    LosesLastInRegion(Square),
    /// The mover takes this corner within three turns in the best line, but not in the played line.
    MissesCorner(Square),
    /// The opponent soon controls the long diagonal between these corners.
    CedesDiagonal(Square, Square),
    /// The mover soon controls the long diagonal between these corners in the best line only.
    MissesDiagonal(Square, Square),
    /// The opponent soon plays this edge square, between two of the mover's discs.
    AllowsWedge(Square),
    /// The mover soon has an unbalanced edge: a row of five discs that starts next to a corner, on
    /// an edge that is otherwise empty. These squares are the two ends of the row.
    UnbalancedEdge(Square, Square),
    /// The opponent sets a Stoner trap that threatens this corner. The mover can capture the
    /// attacking disc only by flipping an X-square, which gives up the other corner of that edge.
    AllowsStonerTrap(Square),
    /// The opponent soon has at least five more stable discs than in the best line, and at least
    /// about 50% more.
    ConcedesStableDiscs {
        /// How many it has in the played line.
        count: usize,
        /// How many it has at the same point of the best line.
        instead: usize,
    },
    /// With perfect play, the mover ends with at least four discs fewer on one edge, and does not
    /// make up for it on the others.
    LosesEdge {
        /// The corners at its ends.
        corners: [Square; 2],
        /// How many discs the mover has on it in the played line.
        count: usize,
        /// How many it has on it in the best line.
        instead: usize,
    },
    /// The opponent soon flips all the mover's discs.
    AllowsWipeout,
    /// The mover, who has this colour, soon has to pass.
    RunsOutOfMoves(Color),
    /// The opponent soon has to pass in the best line only.
    MissesForcedPass,
    /// The mover soon has fewer legal moves than in the best line, by at least two and by at least
    /// a quarter.
    FewerMoves {
        /// The mover.
        color: Color,
        /// How many it has in the played line.
        count: usize,
        /// How many it has at the same point of the best line.
        instead: usize,
    },
    /// The mover soon has few legal moves that are not next to an empty corner.
    FewSafeMoves {
        /// The mover.
        color: Color,
        /// How many it has in the played line: two at most.
        count: usize,
        /// How many it has at the same point of the best line.
        instead: usize,
    },
    /// The opponent soon has more legal moves than in the best line, by at least two and by at
    /// least a third.
    MoreReplies {
        /// How many it has in the played line.
        count: usize,
        /// How many it has at the same point of the best line.
        instead: usize,
    },
    /// The mover soon has at least three more frontier discs than in the best line. A frontier disc
    /// is one that is next to an empty square.
    LargerFrontier {
        /// The mover.
        color: Color,
        /// How many it has in the played line.
        count: usize,
        /// How many it has at the same point of the best line.
        instead: usize,
    },
    /// The move forms a wall of this many connected frontier discs, which is at least five.
    BuildsWall(usize),
    /// The move flips this many frontier discs, while the best move is quiet: it flips none.
    NotQuiet(usize),
    /// The opponent replies with a quiet move on this square, which it would not have had after the
    /// best move.
    AllowsQuietMove(Square),
    /// The move opens this square to the opponent, who plays it within two turns.
    GivesAccess(Square),
    /// After the opponent's reply, the mover can no longer play this square, which was the best
    /// move.
    LosesAccess(Square),
    /// The opponent replies on this square, which was the mover's best.
    YieldsSquare(Square),
    /// The move uses up the free move on this square, which the best line saves for later. A free
    /// move is a safe edge square that only one side can play.
    SpendsFreeMove(Square),
    /// The opponent gains a free move on this square, and saves it for later.
    GivesFreeMove(Square),
    /// The move starts an exchange along an edge. The opponent ends it on this square, so the mover
    /// has to play next elsewhere.
    LosesTempo(Square),
    /// The opponent plays this square, the last of a region. In the best line the mover gets the
    /// last move in that region.
    LosesRegion(Square),
    /// The opponent plays the last move of the game, on this square. In the best line the mover
    /// plays last.
    LosesLastMove(Square),
    /// The mover sets a Stoner trap that threatens this corner, in the best line only.
    MissesStonerTrap(Square),
    /// The move would be quiet in one direction, but flips this many frontier discs in others. The
    /// best move flips fewer.
    Poisoned(usize),
    /// The move flips part of the opponent's wall of this many frontier discs, which is at least
    /// five. The best move leaves that wall alone.
    BreaksWall(usize),
    /// The move flips more frontier discs than the best move, which is not quiet either.
    FlipsMoreFrontier {
        /// How many it flips.
        count: usize,
        /// How many the best move flips.
        instead: usize,
    },
    /// The move takes away or poisons the mover's own move on this square, which the best line plays.
    SpoilsOwnMove(Square),
    /// The move is in a region of this many squares, an even number. The best move is in an odd one.
    EntersEvenRegion(usize),
    /// The opponent soon flips at least three discs in one move, and keeps them to the end of the game.
    /// None of its first moves in the best line keeps as many.
    AllowsSweep {
        /// Where it plays.
        square: Square,
        /// How many discs it flips and keeps.
        count: usize,
    },
    /// Fewer of the move's flips last to the end of the game than of the best move's.
    KeepsFewerDiscs {
        /// How many of its flips last.
        count: usize,
        /// How many of the best move's do.
        instead: usize,
    },
    /// The better move flips no frontier disc.
    IsQuiet,
    /// After the better move and its reply, the mover has a quiet move on this square, and soon plays it.
    KeepsQuietMove(Square),
    /// The better move makes this square legal for the mover, who soon plays it.
    GainsAccess(Square),
    /// The better move is on this square, which the opponent can play too, and does in the played line.
    GetsThereFirst(Square),
    /// The better move takes this square away from the opponent, who plays it in the played line.
    DeniesAccess(Square),
    /// After the better move, the opponent's move on this square flips more frontier discs than it
    /// does as its reply in the played line.
    PoisonsReply(Square),
    /// The better move starts an exchange along an edge, which the mover ends on this square.
    GainsTempo(Square),
    /// The better move leads to a wedge on this edge square, between two of the opponent's discs.
    Wedges(Square),
    /// The better move flips this many discs that last to the end of the game, and the move played fewer.
    KeepsDiscs(usize),
    /// Fewer discs win, and the mover takes this corner within three turns in the played line.
    StuckWithCorner(Square),
    /// Fewer discs win, and the mover soon has at least three more stable discs than in the best
    /// line.
    StuckWithStableDiscs {
        /// The mover.
        color: Color,
        /// How many it has in the played line.
        count: usize,
        /// How many it has at the same point of the best line.
        instead: usize,
    },
    /// Fewer discs win, and the opponent takes this corner within three turns in the best line only.
    SparesCorner(Square),
}

impl Reason {
    /// The name of this kind of reason in snake case, such as `gives_corner`.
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
            Self::MissesCorner(_) => "misses_corner",
            Self::CedesDiagonal(..) => "cedes_diagonal",
            Self::MissesDiagonal(..) => "misses_diagonal",
            Self::AllowsWedge(_) => "allows_wedge",
            Self::UnbalancedEdge(..) => "unbalanced_edge",
            Self::AllowsStonerTrap(_) => "allows_stoner_trap",
            Self::ConcedesStableDiscs { .. } => "concedes_stable_discs",
            Self::LosesEdge { .. } => "loses_edge",
            Self::AllowsWipeout => "allows_wipeout",
            Self::RunsOutOfMoves(_) => "runs_out_of_moves",
            Self::MissesForcedPass => "misses_forced_pass",
            Self::FewerMoves { .. } => "fewer_moves",
            Self::FewSafeMoves { .. } => "few_safe_moves",
            Self::MoreReplies { .. } => "more_replies",
            Self::LargerFrontier { .. } => "larger_frontier",
            Self::BuildsWall(_) => "builds_wall",
            Self::NotQuiet(_) => "not_quiet",
            Self::AllowsQuietMove(_) => "allows_quiet_move",
            Self::GivesAccess(_) => "gives_access",
            Self::LosesAccess(_) => "loses_access",
            Self::YieldsSquare(_) => "yields_square",
            Self::SpendsFreeMove(_) => "spends_free_move",
            Self::GivesFreeMove(_) => "gives_free_move",
            Self::LosesTempo(_) => "loses_tempo",
            Self::LosesRegion(_) => "loses_region",
            Self::LosesLastMove(_) => "loses_last_move",
            Self::MissesStonerTrap(_) => "misses_stoner_trap",
            Self::Poisoned(_) => "poisoned",
            Self::BreaksWall(_) => "breaks_wall",
            Self::FlipsMoreFrontier { .. } => "flips_more_frontier",
            Self::SpoilsOwnMove(_) => "spoils_own_move",
            Self::EntersEvenRegion(_) => "enters_even_region",
            Self::AllowsSweep { .. } => "allows_sweep",
            Self::KeepsFewerDiscs { .. } => "keeps_fewer_discs",
            Self::IsQuiet => "is_quiet",
            Self::KeepsQuietMove(_) => "keeps_quiet_move",
            Self::GainsAccess(_) => "gains_access",
            Self::GetsThereFirst(_) => "gets_there_first",
            Self::DeniesAccess(_) => "denies_access",
            Self::PoisonsReply(_) => "poisons_reply",
            Self::GainsTempo(_) => "gains_tempo",
            Self::Wedges(_) => "wedges",
            Self::KeepsDiscs(_) => "keeps_discs",
            Self::StuckWithCorner(_) => "stuck_with_corner",
            Self::StuckWithStableDiscs { .. } => "stuck_with_stable_discs",
            Self::SparesCorner(_) => "spares_corner",
        }
    }
}
