//! What the table asks of the engine, and what it hears back.

use reversi_core::{Color, Game, Level, Move, Position, Square};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Work for the engine. It replaces any work before it.
#[derive(Debug, Serialize, Deserialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct Job {
    /// Differs from one job to the next, and comes back in each reply.
    pub id: u32,
    /// What to do.
    #[tsify(type = "unknown")]
    pub work: Work,
}

/// What a [`Job`] asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    /// The computer's move at a level, from the game's seed.
    Move(Position, Level, u64),
    /// A move to suggest, and why.
    Hint(Position),
    /// Every move's score, at each depth in turn.
    Analysis(Position),
    /// A verdict on each move.
    Review(Box<Game>),
    /// A puzzle of the named difficulty, from a seed.
    Puzzle(String, u64),
    /// The puzzles that came up in a game.
    PuzzlesIn(Box<Game>),
    /// Whether a try at a puzzle still wins.
    Attempt(Position, Square),
}

/// The result of a [`Job`], or its progress so far.
#[derive(Debug, Serialize, Deserialize, Tsify)]
pub struct Reply {
    /// The job's [`id`](Job::id).
    pub id: u32,
    /// What was found.
    #[tsify(type = "unknown")]
    pub finding: Finding,
}

/// What a [`Reply`] says. Its words are the coach's, since the table does not link the engine.
#[derive(Debug, Serialize, Deserialize)]
pub enum Finding {
    /// The computer's move.
    Move(Move),
    /// The suggested move, and the hint in words.
    Hint(Move, String),
    /// One more depth of an analysis.
    Analysis(Analysis),
    /// The share of a review that is done.
    Progress(f32),
    /// The finished review.
    Review(Review),
    /// Each puzzle's position, with the name of its difficulty.
    Puzzles(Vec<(Position, String)>),
    /// The try with perfect play after it, and the verdict in words.
    Attempt(Vec<Move>, String),
}

/// The scores of a position's moves.
#[derive(Debug, Serialize, Deserialize)]
pub struct Analysis {
    /// Best first.
    pub moves: Vec<ScoredLine>,
    /// How many discs ahead the search looked.
    pub depth: u32,
    /// Black's winning chance, from 0 to 1.
    pub black_chance: f32,
    /// Whether no deeper analysis will follow.
    pub is_final: bool,
}

/// One move of an [`Analysis`].
#[derive(Debug, Serialize, Deserialize)]
pub struct ScoredLine {
    /// The move, and the best play after it.
    pub line: Vec<Move>,
    /// Discs for the side to move.
    pub score: f32,
    /// Whether the score is proven.
    pub is_exact: bool,
}

/// A reviewed game.
#[derive(Debug, Serialize, Deserialize)]
pub struct Review {
    /// One for each disc placed.
    pub moves: Vec<Verdict>,
    /// Black's lead in discs, before each move and after the last.
    pub scores: Vec<f32>,
    /// Each side's accuracy out of 100, if it had any choice to make.
    pub accuracy: Vec<(Color, f32)>,
    /// The index of the move at which the result turned.
    pub turning_point: Option<usize>,
}

/// One move of a [`Review`].
#[derive(Debug, Serialize, Deserialize)]
pub struct Verdict {
    /// The engine's choice.
    pub best: Square,
    /// The grade's name and mark, if the move is an error.
    pub error: Option<(String, String)>,
    /// The grade, the loss and the reasons, in words.
    pub comment: String,
}
