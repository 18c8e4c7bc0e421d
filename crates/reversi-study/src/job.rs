//! What a study asks of the engine, and what it hears back.

use std::time::Duration;

use reversi_core::{
    Difficulty, Game, Move, MoveRequest, Position, Rating, Square,
    coach::{Advice, Explanation, Judgement},
};
use reversi_play::{Request, Task};
use serde::{Deserialize, Serialize};

use crate::{AnalysisView, ReviewView};

/// Work that a [`Study`](crate::Study) needs the engine to do. A new job replaces the one before
/// it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub(crate) id: u32,
    pub(crate) work: Work,
    /// The player's rating, or an estimate. A review's remarks are about players of this strength.
    pub(crate) rating: Rating,
}

impl Job {
    /// A number that differs from one job to the next.
    pub const fn id(&self) -> u32 {
        self.id
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    Move(MoveRequest),
    Hint(Position),
    /// A hint from an exact search, because the position is a puzzle.
    ProvenHint(Position),
    /// Every move's score, at each depth in turn.
    Analysis(Position),
    /// A game, and how many of its moves were imposed.
    Review(Box<Game>, usize),
    /// A puzzle to generate from a seed, in games from this start.
    NewPuzzle(Difficulty, u64, Position),
    PuzzlesIn(Box<Game>),
    /// Positions in which the player was to move.
    PuzzlesAmong(Vec<Position>),
    /// Whether a try at a puzzle still wins.
    Attempt(Position, Square),
    Solution(Position),
    /// Whether a move in a drill loses more than so many discs.
    DrillTry {
        position: Position,
        tried: Square,
        margin: u8,
    },
    /// The other side's move in a drill: the square if it is given, or else the book's, or else this.
    DrillReply(Option<Square>, MoveRequest),
}

impl From<Request> for Work {
    fn from(request: Request) -> Self {
        match request.task() {
            Task::Move { .. } => Self::Move(request.into()),
            Task::Hint => Self::Hint(request.position()),
        }
    }
}

/// The result of a [`Job`], or its progress so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub(crate) id: u32,
    pub(crate) finding: Finding,
}

impl Reply {
    /// Whether this reply makes a move on the board. A front end may delay such a reply until the
    /// player's own move has been shown.
    pub const fn places_discs(&self) -> bool {
        matches!(self.finding, Finding::Move(..) | Finding::Attempt(..))
    }
}

/// What the engine found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// The move, and how long the engine thought.
    Move(Move, Duration),
    Hint(Advice),
    Analysis(AnalysisView),
    /// How many moves of a review are done.
    Reviewed(usize),
    Review(ReviewView),
    Puzzles(Vec<(Position, Difficulty)>),
    Attempt(Judgement),
    /// Perfect play, and its margin.
    Solution(Vec<Move>, i32),
    /// What is wrong with a move in a drill, if anything is.
    Judged(Option<Slip>),
}

/// A move that a drill has rejected.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    pub tried: Square,
    pub better: Square,
    pub loss: f32,
    pub explanation: Option<Explanation>,
    /// How play would go on.
    pub line: Vec<Move>,
}
