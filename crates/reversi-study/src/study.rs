use std::{fmt, mem, time::SystemTime};

use reversi_core::{Position, Rating};
use reversi_persist::{Autosave, MemoryStorage, News, Record, SaveWarning, Storage};
use reversi_play::{Board, Message, PlayerRating, Session};

use crate::{
    AnalysisView, Command, Job, Notice, Refusal, Reply,
    clocks::Stopwatch,
    exploring::Exploring,
    history::OpenHistory,
    job::{Finding, Work},
    library::OpenLibrary,
    modes::OwnGame,
    saving::Store,
    state::State,
    survey::Survey,
};

/// The state of the whole app: the saved game, any side game, and what the engine has found.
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
    pub(crate) state: State,
    /// A number for the next change to use as a mode's id, or as a seed.
    pub(crate) serial: u64,
    job: Option<Job>,
    jobs_begun: u32,
    analysis: Option<(Position, AnalysisView)>,
    pub(crate) exploring: Exploring,
    pub(crate) history: Option<OpenHistory>,
    pub(crate) library: Option<OpenLibrary>,
    pub(crate) lists_read: u32,
    pub(crate) store: Box<Store>,
    pub(crate) warnings: Vec<SaveWarning>,
    pub(crate) news: Option<News>,
    /// Whether the game was over when it came onto the board, so that its ending is no news.
    pub(crate) is_ending_old: bool,
    pub(crate) now: Box<dyn Fn() -> SystemTime + Send>,
    pub(crate) stopwatch: Stopwatch,
}

impl Study {
    /// A new game that is saved only in memory. `entropy` is a fresh random number.
    pub fn new(entropy: u64) -> Self {
        Self::load(MemoryStorage::default(), entropy)
    }

    /// Resumes the game in `storage`, and saves every change to it. `entropy` is a fresh random
    /// number. [`take_warnings`](Self::take_warnings) reports any problems with the storage.
    pub fn load(storage: impl Storage + Send + 'static, entropy: u64) -> Self {
        let has_no_clock = cfg!(all(target_family = "wasm", target_os = "unknown"));
        let now = if has_no_clock { || SystemTime::UNIX_EPOCH } else { SystemTime::now };
        let (autosave, session) = Autosave::load(storage, entropy);
        let mut study = Self {
            state: State::new(OwnGame { session }),
            serial: entropy,
            job: None,
            jobs_begun: entropy as u32,
            analysis: None,
            exploring: Exploring::default(),
            history: None,
            library: None,
            lists_read: 0,
            stopwatch: Stopwatch::new(now(), &autosave),
            store: Box::new(autosave),
            warnings: Vec::new(),
            news: None,
            is_ending_old: false,
            now: Box::new(now),
        };
        study.store.leave_study();
        study.merge();
        study
    }

    /// Sets the function that tells the time, in place of the system clock. The time runs the
    /// game's clocks and dates the history. A browser needs this, because Rust has no system clock
    /// there.
    #[must_use]
    pub fn with_time_source(self, now: impl Fn() -> SystemTime + Send + 'static) -> Self {
        Self { stopwatch: self.stopwatch.restarted(now()), now: Box::new(now), ..self }
    }

    /// Runs the player's clock up to now, carries out a command, and saves.
    ///
    /// # Errors
    ///
    /// If the command does not apply in the present state. Nothing but the clock changes.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        if self.run_clock() {
            return Err(Refusal::ChangedElsewhere);
        }
        let next = self.state_after(&command)?;
        self.history.take_if(|_| command == Command::History(true));
        self.news = None;
        self.stopwatch.followed_at = None;
        self.pause_other_copies(&next);
        self.commit(next);
        Ok(())
    }

    /// Checks whether [`apply`](Self::apply) would accept a command, by carrying it out on a copy.
    /// Use it to disable a button, for example.
    ///
    /// # Errors
    ///
    /// The refusal that the command would get.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        self.state_after(command).map(drop)
    }

    /// What the player should be asked before a command is applied, if it would keep a win from
    /// being rated.
    pub fn warning(&self, command: &Command) -> Option<Message<Notice>> {
        let next = self.state.own.is_unaided().then(|| self.state_after(command))?.ok()?;
        let game = &next.own.session.saved().game;
        let aid = game.aid.filter(|_| game.id == self.session().saved().game.id);
        aid.map(|aid| Notice::WouldBeAided(aid).into())
    }

    fn state_after(&self, command: &Command) -> Result<State, Refusal> {
        let mut next = self.state.clone();
        next.apply(command, self).map(|()| next)
    }

    /// What the engine should be working on now. Work on any other job can be dropped.
    pub const fn job(&self) -> Option<&Job> {
        self.job.as_ref()
    }

    /// Takes a reply from the engine, and saves what it changes.
    ///
    /// # Errors
    ///
    /// If the reply does not answer the current [`job`](Self::job). That is normal when the player
    /// has done something since, and you can ignore it. The reply then has no effect.
    pub fn receive(&mut self, Reply { id, finding }: Reply) -> Result<(), Refusal> {
        // Another copy may have made the computer's move already.
        if matches!(finding, Finding::Move(..)) {
            self.sync()
        } else {
            _ = self.run_clock()
        }
        self.job.as_ref().filter(|job| job.id == id).ok_or(Refusal::LATE_REPLY)?;
        // The next game to review may have the same moves, and is still a new job.
        self.job.take_if(|_| matches!(finding, Finding::Review(_)));
        match finding {
            Finding::Analysis(analysis) => {
                self.analysis = Some((self.board().game().position(), analysis))
            }
            finding if self.state.top().work().is_some() => {
                let (mut next, is_progress) =
                    (self.state.clone(), matches!(finding, Finding::Reviewed(_)));
                let step = next.top_mut().receive(finding, self)?;
                next.take(step, self)?;
                if is_progress { self.state = next } else { self.commit(next) }
            }
            Finding::Review(review) => {
                match self.state.survey.as_mut().filter(|it| it.work().is_some()) {
                    Some(survey) => survey.receive(&review),
                    None => self.store_accuracy(&review),
                }
            }
            _ => {}
        }
        self.refresh();
        Ok(())
    }

    /// The board of the mode on top: the player's own game, or a side game.
    pub fn board(&self) -> &Board {
        self.state.top().board()
    }

    /// The player's own game, with the tally and the rating.
    pub const fn session(&self) -> &Session {
        &self.state.own.session
    }

    /// The game on the board as a record. An opened record is returned whole, with its names, its
    /// notes and all its variations.
    pub fn record(&self) -> Record {
        self.state.top().record(true)
    }

    /// Makes `next` the state, and saves it.
    pub(crate) fn commit(&mut self, next: State) {
        let before = mem::replace(&mut self.state, next);
        self.serial = self.serial.wrapping_add(2);
        self.is_ending_old |= before.top_id() != self.state.top_id();
        self.keep_modes(&before);
        self.state.own.note_replay(&mut self.store);
        self.merge();
    }

    /// The analysis of the position on the board, if it is wanted and has begun.
    pub(crate) fn analysis(&self) -> Option<&AnalysisView> {
        let (position, analysis) = self.analysis.as_ref()?;
        (self.position_to_analyze() == Some(*position)).then_some(analysis)
    }

    fn position_to_analyze(&self) -> Option<Position> {
        let is_wanted = self.state.is_analyzing && self.state.top().allows_help();
        (is_wanted && self.board().players_turn().is_ok()).then(|| self.board().game().position())
    }

    /// Works out what follows from a change. A job keeps its id for as long as it is needed.
    pub(crate) fn refresh(&mut self) {
        // Analysis that was left on must not become help in a game that is rated.
        self.state.is_analyzing &= !(self.state.side.is_empty() && self.state.own.is_unaided());
        self.is_ending_old &= self.board().outcome().is_some();
        self.update_explorer();
        self.update_history();
        self.update_library();
        let work = self.work().filter(|_| self.follower_delay_left().is_none());
        if work.as_ref() != self.job.as_ref().map(|job| &job.work) {
            self.jobs_begun = self.jobs_begun.wrapping_add(1);
            let own = self.session().player_rating().map(PlayerRating::even_opponent);
            let rating = own.or(self.session().settings().rating()).unwrap_or(Rating::HARD);
            self.job = work.map(|work| Job { id: self.jobs_begun, work, rating });
        }
    }

    /// The engine's most pressing work.
    fn work(&self) -> Option<Work> {
        let is_analyzed = self.analysis().is_some_and(|analysis| analysis.is_final);
        let analysis = self.position_to_analyze().filter(|_| !is_analyzed).map(Work::Analysis);
        let in_background = || {
            self.state
                .survey
                .as_ref()
                .and_then(Survey::work)
                .or_else(|| self.history.as_ref()?.work())
        };
        self.state.top().work().or_else(in_background).or(analysis)
    }
}

impl fmt::Debug for Study {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Study").field("board", self.board()).finish_non_exhaustive()
    }
}
