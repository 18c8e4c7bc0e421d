use alloc::vec::Vec;

use reversi_core::Move;

use crate::Score;

/// The result of a search. The engine searches in iterations, each deeper or more thorough than the
/// one before, and this is the result of the last one that it completed.
///
/// There is one exception. If a search for the best move is stopped in an iteration that has
/// already found a better move, the report has that move, with its score and line as far as they
/// were known.
///
/// ```
/// use reversi_ai::{Engine, Limits};
/// use reversi_core::Position;
///
/// let report = Engine::new().analyze(Position::START, Limits::new().depth(4));
/// assert_eq!(report.moves().len(), 4);
/// assert_eq!(report.best_move(), Some(report.moves()[0].played()));
/// assert_eq!(report.line().len(), 4);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(crate) moves: Vec<ScoredMove>,
    pub(crate) score: Score,
    pub(crate) depth: u32,
    pub(crate) exact: bool,
    pub(crate) nodes: u64,
    pub(crate) stop_reason: StopReason,
}

impl Report {
    /// The move to play. It is a pass if the side to move has no legal move, and `None` if the game
    /// is over.
    pub fn best_move(&self) -> Option<Move> {
        self.line().first().copied()
    }

    /// The score of the [best move](Self::best_move) for the side to move, or the final score if
    /// the game is over.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The principal variation: the best move and the play that is expected to follow it, including
    /// passes.
    pub fn line(&self) -> &[Move] {
        self.moves.first().map_or(&[], ScoredMove::line)
    }

    /// The moves that were scored, best first. An analysis scores every legal move; other searches
    /// may score only the best. A level or a rating puts the move that it chose first, even if
    /// another scores more.
    pub fn moves(&self) -> &[ScoredMove] {
        &self.moves
    }

    /// How many moves ahead the search looked, not counting passes. It is 0 for a move from the
    /// book. A search that prunes can reach the end of the game without being
    /// [exact](Self::is_exact).
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Whether the scores are proven. After [`Search::outcome_only`](crate::Search::outcome_only),
    /// only the win, draw or loss is proven, and not the margin.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The number of nodes (positions) that all threads visited, including those of an unfinished
    /// iteration.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Why the search ended.
    pub fn stop_reason(&self) -> StopReason {
        self.stop_reason
    }
}

/// A move with its score and the play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredMove {
    /// Never empty: it starts with the move itself.
    pub(crate) line: Vec<Move>,
    pub(crate) score: Score,
    pub(crate) exact: bool,
}

impl ScoredMove {
    /// The move.
    pub fn played(&self) -> Move {
        self.line[0]
    }

    /// The score for the player who makes it.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Whether the score is proven.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// This move and the play that is expected to follow it, including passes.
    pub fn line(&self) -> &[Move] {
        &self.line
    }
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum StopReason {
    /// The search has not ended. This is a report of its progress.
    Running,
    /// The result is proven.
    Solved,
    /// The search reached its depth limit.
    Depth,
    /// The search reached its node limit.
    Nodes,
    /// The search reached its time limit, or stopped sooner to save time, for example because the
    /// move was forced.
    Time,
    /// The monitor stopped the search.
    Cancelled,
    /// The move is from the opening book, so nothing was searched.
    Book,
}
