use std::{fmt, time::SystemTime};

use reversi_core::Position;
use reversi_persist::{Autosave, Record, SaveWarning, Storage};
use reversi_play::{Refusal, Session, Task, Ticket};

use crate::{
    AnalysisView, Command, Job, Reply,
    job::{Finding, Work},
    open_record::{OpenRecord, ReviewState},
    puzzles::Puzzles,
    saving::Saving,
};

/// The whole app: the saved game, any side game over it, and what the engine has found.
///
/// ```
/// use reversi_study::{Command, Study};
///
/// let mut study = Study::new(42);
/// study.apply(Command::Open(Box::new("f5d6c3".parse()?)))?;
/// study.apply(Command::Previous)?;
/// assert_eq!(study.view().status, "Move 2 of 3. White played d6. Black to move.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Study {
    /// The saved game, with the opened record as its side game.
    pub(crate) session: Session,
    pub(crate) record: Option<OpenRecord>,
    /// They lie over the record, which is there again when they are left.
    pub(crate) puzzles: Option<Puzzles>,
    pub(crate) is_analyzing: bool,
    analysis: Option<(Position, AnalysisView)>,
    /// Shown in place of the status until the next command.
    pub(crate) notice: Option<String>,
    /// Whether the game on the board has come to its end, as opposed to being returned to.
    pub(crate) has_just_ended: bool,
    /// With the session's ticket, if it is a session that wants it.
    job: Option<(Job, Option<Ticket>)>,
    /// The last number drawn for a job, a side game or a puzzle.
    serial: u64,
    saving: Saving,
    pub(crate) now: Box<dyn Fn() -> SystemTime + Send>,
}

impl Study {
    /// A new game that is saved nowhere. `entropy` is a fresh random number.
    pub fn new(entropy: u64) -> Self {
        Self::around(Session::new(entropy), entropy)
    }

    /// Resumes the game in `storage`, and saves every change to it. Any trouble with that comes
    /// from [`take_warnings`](Self::take_warnings).
    pub fn load(storage: impl Storage + Send + 'static, entropy: u64) -> Self {
        let (autosave, session) = Autosave::load(storage, entropy);
        let mut study = Self { saving: Saving::to(autosave), ..Self::around(session, entropy) };
        study.sync();
        study
    }

    /// Takes over a session, which is then saved nowhere. Any side game of its own is closed.
    pub fn around(mut session: Session, entropy: u64) -> Self {
        session.close_side_game();
        let mut study = Self {
            has_just_ended: session.game().is_over(),
            session,
            record: None,
            puzzles: None,
            is_analyzing: false,
            analysis: None,
            notice: None,
            job: None,
            serial: entropy,
            saving: Saving::default(),
            now: Box::new(SystemTime::now),
        };
        study.update_job();
        study
    }

    /// Replaces the system's clock, which a browser does not have.
    #[must_use]
    pub fn with_time(self, now: impl Fn() -> SystemTime + Send + 'static) -> Self {
        Self { now: Box::new(now), ..self }
    }

    /// Carries out a command, and saves.
    ///
    /// # Errors
    ///
    /// If the command does not apply in the present state. Nothing changes.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.check(&command)?;
        self.obey(command)?;
        self.notice = None;
        self.sync();
        Ok(())
    }

    /// What the engine should be working on now. Work on any other job can be dropped.
    pub fn job(&self) -> Option<&Job> {
        self.job.as_ref().map(|(job, _)| job)
    }

    /// Takes a reply from the engine, and saves if it was a move.
    ///
    /// # Errors
    ///
    /// If it does not answer the present [`job`](Self::job). That is usual and harmless: the player
    /// has moved on since. Nothing changes.
    pub fn receive(&mut self, reply: Reply) -> Result<(), Refusal> {
        let current = self.job.clone().filter(|(job, _)| job.id == reply.id);
        let (job, ticket) = current.ok_or(Refusal::VoidTicket)?;
        match (job.work, ticket, reply.finding) {
            (Work::Move(..), Some(ticket), Finding::Move(played)) => {
                self.session.answer(ticket, played)?;
                self.has_just_ended = self.session.game().is_over();
                self.saving.save(&mut self.session);
            }
            (Work::Hint(_) | Work::ProvenHint(_), Some(ticket), Finding::Hint(hint, words)) => {
                self.board_mut().answer(ticket, hint)?;
                self.board_mut().explain_hint(words);
            }
            (Work::Analysis(position), _, Finding::Analysis(analysis)) => {
                self.analysis = Some((position, analysis));
            }
            (Work::Review(_), _, finding) => {
                self.record.as_mut().ok_or(Refusal::VoidTicket)?.receive(finding)?;
            }
            (_, _, finding) => {
                let puzzles = self.puzzles.as_mut().ok_or(Refusal::VoidTicket)?;
                self.notice = puzzles.receive(finding, &self.session)?;
                self.puzzles.take_if(|puzzles| puzzles.is_empty());
            }
        }
        self.update_job();
        Ok(())
    }

    /// Takes in the results of other running copies, and tries again if the last save failed.
    /// Call it whenever another copy may have written, and before the program ends.
    pub fn sync(&mut self) {
        self.saving.save(&mut self.session);
        self.update_job();
    }

    /// What the player has yet to be told about the save. A trouble that lasts is told once.
    pub fn take_warnings(&mut self) -> Vec<SaveWarning> {
        self.saving.take_warnings()
    }

    /// The session whose game is on the board.
    pub fn board(&self) -> &Session {
        self.puzzles.as_ref().and_then(Puzzles::board).unwrap_or(&self.session)
    }

    /// The game on the board as a record. One that was opened keeps its names and notes, for as
    /// long as it is not played on.
    pub fn record(&self) -> Record {
        let on_board = Record::from(self.board());
        let opened = self.record.as_ref().map(|open| &open.record);
        opened.filter(|record| record.game() == on_board.game()).cloned().unwrap_or(on_board)
    }

    pub(crate) fn board_mut(&mut self) -> &mut Session {
        self.puzzles.as_mut().and_then(Puzzles::board_mut).unwrap_or(&mut self.session)
    }

    pub(crate) fn is_saved(&self) -> bool {
        !self.saving.is_failing()
    }

    pub(crate) fn draw_number(&mut self) -> u64 {
        self.serial = self.serial.wrapping_add(1);
        self.serial
    }

    /// The analysis of the position on the board, if it is wanted and has begun.
    pub(crate) fn analysis(&self) -> Option<&AnalysisView> {
        let (position, analysis) = self.analysis.as_ref()?;
        (self.position_to_analyze() == Some(*position)).then_some(analysis)
    }

    fn position_to_analyze(&self) -> Option<Position> {
        let is_wanted = self.is_analyzing && self.puzzles.is_none() && self.check_turn().is_ok();
        is_wanted.then(|| self.session.game().position())
    }

    /// A job keeps its id for as long as it is needed.
    fn update_job(&mut self) {
        let need = self.need();
        if need.as_ref().map(|(work, ticket)| (work, ticket))
            != self.job.as_ref().map(|(job, ticket)| (&job.work, ticket))
        {
            let id = self.draw_number() as u32;
            self.job = need.map(|(work, ticket)| (Job { id, work }, ticket));
        }
    }

    /// The engine's most pressing work.
    fn need(&self) -> Option<(Work, Option<Ticket>)> {
        if let Some(work) = self.puzzles.as_ref().and_then(Puzzles::work) {
            return Some((work, None));
        }
        if let Some(request) = self.board().request() {
            let work = match request.task() {
                Task::Move { level, seed } => Work::Move(request.position(), level, seed),
                Task::Hint if self.puzzles.is_some() => Work::ProvenHint(request.position()),
                Task::Hint => Work::Hint(request.position()),
            };
            return Some((work, Some(request.ticket())));
        }
        let work = match &self.record {
            Some(OpenRecord { review: ReviewState::Running(_), record, .. }) => {
                Work::Review(record.game().clone().into())
            }
            _ if self.analysis().is_some_and(|analysis| analysis.is_final) => return None,
            _ => Work::Analysis(self.position_to_analyze()?),
        };
        Some((work, None))
    }
}

impl fmt::Debug for Study {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Study").field("board", self.board()).finish_non_exhaustive()
    }
}
