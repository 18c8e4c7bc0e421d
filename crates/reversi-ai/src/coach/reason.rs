use reversi_core::{Color, Square};

/// A fact about a move that helps to explain it. It prints as a phrase whose subject is the move.
///
/// What speaks against a move is true of its line and not of the best line, which is what "instead"
/// refers to. "Soon" means within a few moves of the line.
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
    /// The mover takes this corner within three turns in the best line, and not in its own.
    MissesCorner(Square),
    /// The opponent soon controls the long diagonal between these corners.
    CedesDiagonal(Square, Square),
    /// The mover soon controls the long diagonal between these corners in the best line only.
    MissesDiagonal(Square, Square),
    /// The opponent soon plays this edge square, between two of the mover's discs.
    AllowsWedge(Square),
    /// The mover soon has an edge of five discs, from the one square to the other, that starts next
    /// to a corner and is otherwise empty.
    UnbalancedEdge(Square, Square),
    /// The opponent springs a Stoner trap that threatens this corner.
    AllowsStonerTrap(Square),
    /// The opponent soon has at least five more stable discs, and half as many again.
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
    /// The mover soon has clearly fewer legal moves.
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
    /// The opponent soon has clearly more legal moves.
    MoreReplies {
        /// How many it has in the played line.
        count: usize,
        /// How many it has at the same point of the best line.
        instead: usize,
    },
    /// The mover soon has at least three more frontier discs, which touch an empty square.
    LargerFrontier {
        /// The mover.
        color: Color,
        /// How many it has in the played line.
        count: usize,
        /// How many it has at the same point of the best line.
        instead: usize,
    },
    /// It becomes part of this many touching frontier discs of the mover's: at least five.
    BuildsWall(usize),
    /// It flips this many discs that touch an empty square, and the best move flips none.
    NotQuiet(usize),
    /// The opponent replies on this square, which is a quiet move only after this one.
    AllowsQuietMove(Square),
    /// The opponent replies on this square, which it could not play before.
    GivesAccess(Square),
    /// After the reply, the mover can no longer play this square, which was the best.
    LosesAccess(Square),
    /// The opponent replies on this square, which was the mover's best.
    YieldsSquare(Square),
    /// It is on this edge square, which the opponent cannot play, and which the best line keeps.
    SpendsFreeMove(Square),
    /// The opponent gains this edge square, which the mover cannot play, and keeps it for later.
    GivesFreeMove(Square),
    /// It starts a run of moves along an edge, which the opponent ends on this square.
    LosesTempo(Square),
    /// The opponent fills this last square of a region, which the mover closes in the best line.
    LosesRegion(Square),
    /// The opponent ends the game on this square, and the mover ends it in the best line.
    LosesLastMove(Square),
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
        }
    }

    /// Whether it says much the same as `other`: it has the same idea, or is about the same square.
    pub(super) fn repeats(self, other: Self) -> bool {
        let ((idea, square), (other_idea, other_square)) = (self.subject(), other.subject());
        idea == other_idea
            || square.is_some() && square == other_square
            || self.follows_from(other)
            || other.follows_from(self)
    }

    /// Facts of two ideas that are one event on the board.
    fn follows_from(self, other: Self) -> bool {
        use Reason::*;
        matches!(
            (self, other),
            (MoreReplies { .. }, GivesAccess(_))
                | (LosesLastMove(_), RunsOutOfMoves(_) | MissesForcedPass)
        )
    }

    fn subject(self) -> (Idea, Option<Square>) {
        use Reason::*;
        match self {
            OnlyWinningMove => (Idea::Result, None),
            TakesCorner(it) | GivesCorner(it) | LosesCorner(it) | MissesCorner(it) => {
                (Idea::Corner, Some(it))
            }
            NextToEmptyCorner(it) | AllowsStonerTrap(it) => (Idea::Corner, Some(it)),
            CedesDiagonal(..) | MissesDiagonal(..) => (Idea::Diagonal, None),
            AllowsWedge(it) => (Idea::Edge, Some(it)),
            UnbalancedEdge(..) => (Idea::Edge, None),
            GainsStableDiscs(_) | ConcedesStableDiscs { .. } | LosesEdge { .. } => {
                (Idea::Stability, None)
            }
            ForcesPass | MissesForcedPass | RunsOutOfMoves(_) | AllowsWipeout => {
                (Idea::Mobility, None)
            }
            LeavesFewMoves(_) | FewerMoves { .. } | FewSafeMoves { .. } | MoreReplies { .. } => {
                (Idea::Mobility, None)
            }
            LargerFrontier { .. } | BuildsWall(_) | NotQuiet(_) => (Idea::Frontier, None),
            AllowsQuietMove(it) | GivesAccess(it) | LosesAccess(it) | YieldsSquare(it) => {
                (Idea::Access, Some(it))
            }
            SpendsFreeMove(it) | GivesFreeMove(it) | LosesTempo(it) => (Idea::Tempo, Some(it)),
            TakesLastInRegion(it) | LosesLastInRegion(it) | LosesRegion(it) | LosesLastMove(it) => {
                (Idea::Parity, Some(it))
            }
        }
    }
}

#[derive(PartialEq)]
enum Idea {
    Result,
    Corner,
    Diagonal,
    Edge,
    Stability,
    Mobility,
    Frontier,
    Access,
    Tempo,
    Parity,
}
