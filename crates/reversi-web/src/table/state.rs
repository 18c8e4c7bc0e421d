//! The session with what is laid over it: a study, and the live analysis.

use reversi_core::{Position, Square};
use reversi_persist::Record;
use reversi_play::{PuzzleStage, Session, Task};

use super::{
    assignment::Need,
    study::{OpenRecord, PuzzleState, Puzzles, ReviewState, Study},
};
use crate::protocol::{Analysis, Finding, Work};

pub struct State {
    pub session: Session,
    /// There is one exactly when the session has a side game.
    pub study: Option<Study>,
    pub wants_analysis: bool,
    analysis: Option<(Position, Analysis)>,
    puzzle_seed: u64,
}

impl State {
    pub fn new(session: Session, puzzle_seed: u64) -> Self {
        Self { session, study: None, wants_analysis: false, analysis: None, puzzle_seed }
    }

    /// The engine's most pressing work.
    pub fn need(&self) -> Option<Need> {
        if let Some(request) = self.session.request() {
            let work = match request.task() {
                Task::Move { level, seed } => Work::Move(request.position(), level, seed),
                Task::Hint => Work::Hint(request.position()),
            };
            return Some((work, Some(request.ticket())));
        }
        let unfinished = self.analysis().is_none_or(|analysis| !analysis.is_final);
        let analysis = self.analyzed_position().filter(|_| unfinished).map(Work::Analysis);
        Some((self.study.as_ref().and_then(Study::work).or(analysis)?, None))
    }

    pub fn hear(&mut self, (work, ticket): &Need, finding: Finding) {
        let session = &mut self.session;
        match (finding, work, *ticket, &mut self.study) {
            (Finding::Move(answer), _, Some(ticket), _) => _ = session.answer(ticket, answer),
            (Finding::Hint(answer, words), _, Some(ticket), _) => {
                _ = session.answer(ticket, answer).map(|_| session.explain_hint(words));
            }
            (Finding::Analysis(analysis), &Work::Analysis(position), ..) => {
                self.analysis = Some((position, analysis));
            }
            (Finding::Progress(share), .., Some(Study::Record(open))) => {
                open.review = ReviewState::Running(share);
            }
            (Finding::Review(review), .., Some(Study::Record(open))) => {
                open.review = ReviewState::Done(review);
            }
            (Finding::Puzzles(found), .., Some(Study::Puzzles(puzzles))) => {
                puzzles.waiting = found.into();
                if !puzzles.start_next(session) {
                    puzzles.stage = PuzzleState::NoneInGame;
                }
            }
            (Finding::Attempt(line, remark), .., Some(Study::Puzzles(puzzles))) => {
                if let PuzzleState::Running(run) = &mut puzzles.stage {
                    _ = run.judge(session, &line, remark);
                }
            }
            _ => {}
        }
    }

    /// The analysis of the position on the board, if it is to be shown.
    pub fn analysis(&self) -> Option<&Analysis> {
        let (position, analysis) = self.analysis.as_ref()?;
        (self.analyzed_position() == Some(*position)).then_some(analysis)
    }

    pub fn open_record(&self) -> Option<&OpenRecord> {
        match &self.study {
            Some(Study::Record(open)) => Some(open),
            _ => None,
        }
    }

    pub fn puzzles(&self) -> Option<&Puzzles> {
        match &self.study {
            Some(Study::Puzzles(puzzles)) => Some(puzzles),
            _ => None,
        }
    }

    pub fn puzzle_stage(&self) -> Option<PuzzleStage> {
        Some(self.puzzles()?.run()?.stage())
    }

    /// Whether a click on a legal square plays.
    pub fn takes_moves(&self) -> bool {
        let puzzle_waits =
            self.puzzles().is_none() || self.puzzle_stage() == Some(PuzzleStage::Open);
        puzzle_waits && !self.session.game().is_over() && !self.session.is_computers_turn()
    }

    /// The game to export or review. An opened record keeps its names and notes.
    pub fn record(&self) -> Record {
        let on_board = Record::from(&self.session);
        let opened = self.open_record().map(|open| &open.record);
        opened.filter(|record| record.game() == on_board.game()).cloned().unwrap_or(on_board)
    }

    pub fn play(&mut self, square: Square) {
        match &mut self.study {
            Some(Study::Puzzles(puzzles)) => {
                if let PuzzleState::Running(run) = &mut puzzles.stage {
                    _ = run.play(&mut self.session, square);
                }
            }
            _ => _ = self.session.play(square),
        }
    }

    pub fn undo(&mut self) {
        match &mut self.study {
            Some(Study::Puzzles(puzzles)) => {
                if let PuzzleState::Running(run) = &mut puzzles.stage {
                    _ = run.take_back(&mut self.session);
                }
            }
            _ => _ = self.session.undo(),
        }
    }

    pub fn open(&mut self, record: Record, from_link: bool) {
        self.session.open_side_game(record.game().clone());
        let open = OpenRecord { record, from_link, review: ReviewState::Unasked };
        self.study = Some(Study::Record(open.into()));
    }

    pub fn close_study(&mut self) {
        self.session.close_side_game();
        self.study = None;
    }

    /// Opens the game on the board as a record, unless it is open already, and has it reviewed.
    pub fn review(&mut self) {
        if self.open_record().is_none() || !self.session.is_browsing() {
            self.open(self.record(), false);
        }
        if let Some(Study::Record(open)) = &mut self.study
            && matches!(open.review, ReviewState::Unasked)
        {
            open.review = ReviewState::Running(0.0);
        }
    }

    /// Moves on to the next of a game's puzzles, or else to a new one.
    pub fn next_puzzle(&mut self, difficulty: String) {
        if let Some(Study::Puzzles(puzzles)) = &mut self.study
            && puzzles.start_next(&mut self.session)
        {
            return;
        }
        self.new_puzzle(difficulty);
    }

    pub fn new_puzzle(&mut self, difficulty: String) {
        self.puzzle_seed = self.puzzle_seed.wrapping_add(1);
        self.find_puzzles(Work::Puzzle(difficulty.clone(), self.puzzle_seed), difficulty);
    }

    pub fn find_puzzles(&mut self, work: Work, difficulty: String) {
        self.study =
            Some(Study::Puzzles(Puzzles::find(&mut self.session, work, difficulty).into()));
    }

    /// None in a puzzle, which the scores would give away.
    fn analyzed_position(&self) -> Option<Position> {
        let shown = self.wants_analysis && self.puzzles().is_none() && self.takes_moves();
        shown.then(|| self.session.game().position())
    }
}
