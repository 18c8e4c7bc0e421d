//! Each kind of work, cut into steps between which it can be dropped.

use reversi_ai::{
    Engine, Limits, Search, Thinking,
    coach::{Attempt, Hint, Puzzle, PuzzleFinder, ReviewOptions, Reviewer},
};
use reversi_core::{Game, Position, Square};
use wasm_bindgen::JsError;

use super::{clock::Clock, findings};
use crate::protocol::{Finding, Work};

/// Some tens of milliseconds: how long a search goes on after it is replaced.
const SLICE_NODES: u64 = 100_000;
/// Where a live analysis stops, so that a page left open does not drain a battery.
const ANALYSIS_NODES: u64 = 150_000_000;

pub enum Task {
    Move(Thinking),
    Hint(Position, Thinking),
    Analysis { position: Position, thinking: Thinking, told: Option<(u32, bool)> },
    Review(Box<Reviewer>),
    Puzzle(PuzzleFinder),
    PuzzlesIn(Box<Game>),
    Attempt(Position, Square),
}

pub enum Step {
    /// There is more to do, and perhaps something to tell already.
    Going(Option<Finding>),
    Done(Finding),
}

impl Task {
    pub fn new(work: Work) -> Result<Self, JsError> {
        Ok(match work {
            Work::Move(position, level, seed) => {
                Self::Move(Thinking::new(Search::at_level(position, level, seed)))
            }
            Work::Hint(position) => Self::Hint(position, Thinking::new(Search::hint(position))),
            Work::Analysis(position) => {
                let search = Search::new(position).limits(Limits::new().nodes(ANALYSIS_NODES));
                Self::Analysis { position, thinking: Thinking::new(search.all_moves()), told: None }
            }
            Work::Review(game) => Self::Review(Reviewer::new(&game, ReviewOptions::new()).into()),
            Work::Puzzle(difficulty, seed) => {
                Self::Puzzle(PuzzleFinder::new(seed).difficulty(difficulty.parse()?))
            }
            Work::PuzzlesIn(game) => Self::PuzzlesIn(game),
            Work::Attempt(position, square) => Self::Attempt(position, square),
        })
    }

    pub fn step(&mut self, engine: &mut Engine) -> Result<Step, JsError> {
        let mut slice = |thinking| engine.think_with(thinking, SLICE_NODES, &mut Clock);
        let game_over = || JsError::new("the game is over");
        Ok(match self {
            Self::Move(thinking) => match slice(thinking) {
                Some(report) => {
                    Step::Done(Finding::Move(report.best_move().ok_or_else(game_over)?))
                }
                None => Step::Going(None),
            },
            Self::Hint(position, thinking) => match slice(thinking) {
                Some(report) => {
                    let hint = Hint::from_report(*position, &report).ok_or_else(game_over)?;
                    Step::Done(Finding::Hint(hint.suggested(), hint.to_string()))
                }
                None => Step::Going(None),
            },
            Self::Analysis { position, thinking, told } => match slice(thinking) {
                Some(report) => Step::Done(findings::analysis(*position, &report)),
                None => Step::Going(thinking.report().and_then(|report| {
                    let reached = (report.depth(), report.is_exact());
                    let is_news = told.replace(reached) != Some(reached);
                    is_news.then(|| findings::analysis(*position, report))
                })),
            },
            Self::Review(reviewer) => match reviewer.step(engine, &mut Clock)? {
                Some(review) => Step::Done(findings::review(&review)),
                None => {
                    let (done, total) = reviewer.progress();
                    Step::Going(Some(Finding::Progress(done as f32 / total as f32)))
                }
            },
            Self::Puzzle(finder) => match finder.step(engine, &mut Clock)? {
                Some(puzzle) => Step::Done(findings::puzzles(&[puzzle])),
                None => Step::Going(None),
            },
            Self::PuzzlesIn(game) => {
                Step::Done(findings::puzzles(&Puzzle::from_game(engine, game, &mut Clock)?))
            }
            Self::Attempt(position, square) => {
                let attempt = Attempt::new(engine, *position, *square, &mut Clock)?;
                Step::Done(Finding::Attempt(attempt.line().into(), attempt.to_string()))
            }
        })
    }
}
