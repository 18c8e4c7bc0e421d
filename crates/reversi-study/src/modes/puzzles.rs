//! Puzzles: the one on the board, those that are queued, and the search for more.

use std::collections::VecDeque;

use reversi_core::{Difficulty, Position, Shape};
use reversi_play::{
    Board, PuzzleRun, PuzzleStage,
    Refusal::{ComputersTurn, NothingToRedo, NothingToUndo},
};
use serde::{Deserialize, Serialize};

use super::{Mode, Step, answer};
use crate::{
    Caption, Command, EditCommand, Heading, Notice, OpeningCommand, PuzzleView, Refusal,
    SideGameView, Study, View,
    job::{Finding, Work},
    refusal::require,
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Snapshot", try_from = "Snapshot")]
pub struct Puzzles {
    /// What is shown until the first puzzle has been found.
    backdrop: Board,
    run: Option<PuzzleRun>,
    series: Series,
    /// The search for puzzles, or for the win in one that came from a link. While it runs, any puzzle on the board cannot be played.
    search: Option<Work>,
    wants_solution: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Series {
    source: Option<Source>,
    /// That of the puzzle on the board.
    difficulty: Option<Difficulty>,
    waiting: VecDeque<(Position, Difficulty)>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Source {
    Game,
    History,
}

impl Puzzles {
    /// With more empty squares than this, judging a try would keep the player waiting.
    pub const LARGEST: usize = 22;

    pub fn new(backdrop: Board) -> Self {
        Self { backdrop, run: None, series: Series::default(), search: None, wants_solution: false }
    }

    fn pose(&mut self, position: Position, series: Series) -> Result<(), Refusal> {
        self.run = Some(PuzzleRun::start(position)?);
        let proof = series.difficulty.is_none().then_some(Work::Solution(position));
        (self.series, self.search, self.wants_solution) = (series, proof, false);
        require(position.empties().len() <= Self::LARGEST, Refusal::PuzzleTooLarge(Self::LARGEST))
    }

    /// Poses the next puzzle that was found, or else looks for one like the last.
    fn pose_next(&mut self, mut series: Series, seed: u64) -> Result<(), Refusal> {
        let Some((position, difficulty)) = series.waiting.pop_front() else {
            self.generate(self.difficulty().unwrap_or(Difficulty::Easy), seed);
            return Ok(());
        };
        self.pose(position, Series { difficulty: Some(difficulty), ..series })
    }

    /// Looks for a puzzle with the board and the goal that are on show.
    fn generate(&mut self, difficulty: Difficulty, seed: u64) {
        let shown = self.board().game().position();
        let start = Shape::of(shown).unwrap_or_default().start().with_goal(shown.goal());
        self.search = Some(Work::NewPuzzle(difficulty, seed, start));
    }

    /// The difficulty of the puzzle that is being generated, or else of the one on the board.
    const fn difficulty(&self) -> Option<Difficulty> {
        match self.search {
            Some(Work::NewPuzzle(difficulty, ..)) => Some(difficulty),
            _ => self.series.difficulty,
        }
    }

    fn posed(&self) -> Option<&PuzzleRun> {
        self.run.as_ref().filter(|_| self.search.is_none())
    }

    /// The puzzle, if it is at this stage.
    fn at(&mut self, stage: PuzzleStage, refusal: Refusal) -> Result<&mut PuzzleRun, Refusal> {
        self.run.as_mut().filter(|run| self.search.is_none() && run.stage() == stage).ok_or(refusal)
    }

    fn open(&mut self) -> Result<&mut PuzzleRun, Refusal> {
        require(self.posed().and_then(PuzzleRun::question).is_none(), ComputersTurn)?;
        self.at(PuzzleStage::Open, Refusal::NoPuzzle)
    }

    fn refutation(&mut self, refusal: Refusal) -> Result<&mut Board, Refusal> {
        self.at(PuzzleStage::Refuted, refusal).map(|run| &mut run.board)
    }
}

impl Mode for Puzzles {
    fn board(&self) -> &Board {
        self.run.as_ref().map_or(&self.backdrop, |run| &run.board)
    }

    fn apply(&mut self, command: &Command, study: &Study) -> Result<Step, Refusal> {
        self.wants_solution = *command == Command::Solution;
        match *command {
            Command::Play(square) => self.open()?.play(square)?,
            Command::Hint => self.open()?.board.ask_hint()?,
            Command::Solution => _ = self.at(PuzzleStage::Open, Refusal::NoPuzzle)?,
            Command::Undo => {
                self.run
                    .as_mut()
                    .filter(|_| self.search.is_none())
                    .ok_or(NothingToUndo)?
                    .take_back()?;
            }
            Command::Redo => self.refutation(NothingToRedo.into())?.redo()?,
            Command::Seek(placements) => self.refutation(Refusal::NothingOpen)?.seek(placements),
            Command::Previous => {
                self.refutation(Refusal::NothingOpen)?.undo().or(Err(Refusal::NoSuchMove))?
            }
            Command::Next => {
                self.refutation(Refusal::NothingOpen)?.redo().or(Err(Refusal::NoSuchMove))?
            }
            Command::OpenPuzzle(position) => self.pose(position, Series::default())?,
            Command::NextPuzzle => self.pose_next(self.series.clone(), study.serial)?,
            Command::NewPuzzle(difficulty) => self.generate(difficulty, study.serial),
            Command::PuzzlesFromGame => {
                self.search = Some(Work::PuzzlesIn(
                    study.state.studied().record(false).game().clone().into(),
                ));
            }
            Command::PuzzlesFromHistory => {
                self.search = Some(Work::PuzzlesAmong(study.players_positions()?))
            }
            Command::Analysis(true)
            | Command::Review
            | Command::Edit(EditCommand::Begin)
            | Command::Opening(OpeningCommand::Explore(true)) => return Err(Refusal::SpoilsPuzzle),
            _ => return Ok(Step::Pass),
        }
        Ok(Step::Done)
    }

    fn work(&self) -> Option<Work> {
        let Some(run) = self.posed() else { return self.search.clone() };
        let position = run.board.game().position();
        match run.question() {
            Some((position, tried)) => Some(Work::Attempt(position, tried)),
            None if self.wants_solution => Some(Work::Solution(position)),
            None => run.board.request().map(|_| Work::ProvenHint(position)),
        }
    }

    fn receive(&mut self, finding: Finding, study: &Study) -> Result<Step, Refusal> {
        let source = match self.search {
            Some(Work::PuzzlesIn(_)) => Some(Source::Game),
            Some(Work::PuzzlesAmong(_)) => Some(Source::History),
            _ => None,
        };
        match (finding, &mut self.run) {
            (Finding::Puzzles(found), run) if found.is_empty() => {
                let notice = match source {
                    Some(Source::History) => Notice::NoPuzzleInHistory,
                    Some(Source::Game) => Notice::NoPuzzleInGame,
                    None => Notice::NoPuzzleOnBoard,
                };
                self.search = None;
                return Ok(if run.is_some() {
                    Step::Tell(notice)
                } else {
                    Step::Leave(Some(notice))
                });
            }
            (Finding::Puzzles(found), _) => {
                self.pose_next(
                    Series { source, difficulty: None, waiting: found.into() },
                    study.serial,
                )?;
            }
            (Finding::Attempt(judgement), Some(run)) => run.judge(judgement)?,
            (Finding::Hint(advice), Some(run)) => answer(&mut run.board, advice)?,
            (Finding::Solution(_, margin), Some(run)) if self.search.is_some() => {
                self.search = None;
                if margin <= 0 {
                    return Ok(Step::Leave(Some(Notice::CannotWin(
                        run.board.game().start().turn(),
                    ))));
                }
            }
            (Finding::Solution(line, margin), _) => {
                self.wants_solution = false;
                return Ok(Step::Tell(Notice::Solution { line, margin }));
            }
            _ => return Err(Refusal::LATE_REPLY),
        }
        Ok(Step::Done)
    }

    fn draw(&self, view: &mut View, side: &mut SideGameView, _: &Study) {
        let (run, more) = (self.posed(), self.series.waiting.len());
        let is_at = |stage| run.is_some_and(|run| run.stage() == stage);
        let detail = match run.and(self.series.source) {
            None => Caption::WinAgainstPerfectDefence,
            Some(Source::Game) => Caption::FromThisGame { more },
            Some(Source::History) => Caption::FromYourGames { more },
        };
        match run {
            Some(run) => view.set_status(None, &run.status()),
            None => view.status = Notice::LookingForPuzzle.into(),
        }
        side.heading = Heading::new(Caption::Puzzle, detail);
        side.is_stepping = is_at(PuzzleStage::Refuted);
        side.length = if side.is_stepping { self.board().line().placements().len() } else { 0 };
        side.puzzle = Some(PuzzleView {
            start: match self.search {
                Some(Work::Solution(position)) => Some(position),
                _ => run.map(|run| run.board.game().start()),
            },
            difficulty: self.difficulty(),
            is_refuted: side.is_stepping,
            is_solved: is_at(PuzzleStage::Solved),
            verdict: run.and_then(PuzzleRun::judgement).cloned().map(Into::into),
        });
    }
}

/// A puzzle comes back at its first position.
#[derive(Serialize, Deserialize)]
struct Snapshot {
    start: Option<Position>,
    series: Series,
}

impl From<Puzzles> for Snapshot {
    fn from(Puzzles { run, series, .. }: Puzzles) -> Self {
        Self { start: run.map(|run| run.board.game().start()), series }
    }
}

impl TryFrom<Snapshot> for Puzzles {
    type Error = Refusal;

    fn try_from(Snapshot { start, series }: Snapshot) -> Result<Self, Refusal> {
        let mut puzzles = Self::new(reversi_core::Game::new().into());
        puzzles.pose(start.ok_or(Refusal::NoPuzzle)?, series).map(|()| puzzles)
    }
}
