//! What a side game is there for.

use std::collections::VecDeque;

use reversi_core::{Game, Position};
use reversi_persist::Record;
use reversi_play::{PuzzleRun, Session};

use crate::protocol::{Review, Work};

pub enum Study {
    Record(Box<OpenRecord>),
    Puzzles(Box<Puzzles>),
}

pub struct OpenRecord {
    pub record: Record,
    pub from_link: bool,
    pub review: ReviewState,
}

pub enum ReviewState {
    Unasked,
    /// With the share that is done.
    Running(f32),
    Done(Review),
}

pub struct Puzzles {
    pub stage: PuzzleState,
    /// The name of the difficulty on the board, or of the one being looked for.
    pub difficulty: String,
    /// Whether the puzzle on the board came up in the player's game.
    pub from_game: bool,
    /// That game's other puzzles.
    pub waiting: VecDeque<(Position, String)>,
}

pub enum PuzzleState {
    Finding(Work),
    NoneInGame,
    Running(Box<PuzzleRun>),
}

impl Study {
    pub fn work(&self) -> Option<Work> {
        match self {
            Self::Record(open) => matches!(open.review, ReviewState::Running(_))
                .then(|| Work::Review(open.record.game().clone().into())),
            Self::Puzzles(puzzles) => match &puzzles.stage {
                PuzzleState::Finding(work) => Some(work.clone()),
                PuzzleState::NoneInGame => None,
                PuzzleState::Running(run) => {
                    run.question().map(|(position, square)| Work::Attempt(position, square))
                }
            },
        }
    }
}

impl Puzzles {
    /// Holds the board still while the engine does `work`.
    pub fn find(session: &mut Session, work: Work, difficulty: String) -> Self {
        session.open_side_game(Game::from_position(session.game().position()));
        let from_game = matches!(work, Work::PuzzlesIn(_));
        Self { stage: PuzzleState::Finding(work), difficulty, from_game, waiting: VecDeque::new() }
    }

    /// Starts the next puzzle that is waiting, if there is one.
    pub fn start_next(&mut self, session: &mut Session) -> bool {
        let Some((position, difficulty)) = self.waiting.pop_front() else { return false };
        self.stage = PuzzleState::Running(PuzzleRun::start(session, position).into());
        self.difficulty = difficulty;
        true
    }

    pub fn run(&self) -> Option<&PuzzleRun> {
        match &self.stage {
            PuzzleState::Running(run) => Some(run),
            PuzzleState::Finding(_) | PuzzleState::NoneInGame => None,
        }
    }
}
