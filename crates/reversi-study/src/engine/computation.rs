//! Each kind of work, run in short time slices so that it can be cancelled between them.

use std::time::Duration;

use reversi_ai::{
    Engine, Limits, Monitor, Search, Thinking,
    coach::{Attempt, Hint, PuzzleCollector, PuzzleFinder, ReviewOptions, Reviewer},
};
use reversi_core::{Position, Rating, Square};

use super::{drill, findings};
use crate::{
    AnalysisView, ReviewView,
    job::{Finding, Work},
};

/// The live analysis stops after this long, so that an idle game does not drain a battery.
const LONGEST_ANALYSIS: Duration = Duration::from_secs(20);

pub enum Computation {
    Search(Position, Box<Thinking>, Purpose),
    Review(Box<Reviewer>),
    NewPuzzle(Box<PuzzleFinder>),
    PuzzlesIn(Box<PuzzleCollector>),
    Attempt(Position, Square),
    /// A move that needs no search.
    Known(Square),
}

pub enum Purpose {
    /// With the time spent so far.
    Move(Duration),
    Hint,
    Solution,
    /// To judge a move in a drill, by this margin.
    Judgement(Square, u8),
    /// With the depth that was reported last, and whether that result was exact.
    Analysis(Option<(u32, bool)>),
}

pub enum Progress {
    /// There is more to do, and perhaps a partial result to report.
    Going(Option<Finding>),
    /// A job that no study would give, such as a move in a finished game, ends with no finding.
    Done(Option<Finding>),
}

impl Computation {
    pub fn new(work: Work, rating: Rating) -> Self {
        let search = |position, search, purpose| {
            Self::Search(position, Thinking::new(search).into(), purpose)
        };
        match work {
            Work::Move(request) => {
                search(request.position, Search::reply(request), Purpose::Move(Duration::ZERO))
            }
            Work::Hint(position) => search(position, Search::hint(position), Purpose::Hint),
            Work::ProvenHint(position) => {
                search(position, Search::new(position).all_moves(), Purpose::Hint)
            }
            Work::Solution(position) => search(position, Search::new(position), Purpose::Solution),
            Work::Analysis(position) => {
                let limited = Search::new(position).limits(Limits::new().time(LONGEST_ANALYSIS));
                search(position, limited.all_moves(), Purpose::Analysis(None))
            }
            Work::Review(game, imposed) => {
                let options = ReviewOptions::new().imposed(imposed).rating(rating);
                Self::Review(Reviewer::new(&game, options).into())
            }
            Work::NewPuzzle(difficulty, seed, start) => {
                Self::NewPuzzle(PuzzleFinder::new(seed).start(start).difficulty(difficulty).into())
            }
            Work::PuzzlesIn(game) => Self::PuzzlesIn(PuzzleCollector::from_game(&game).into()),
            Work::PuzzlesAmong(positions) => {
                Self::PuzzlesIn(PuzzleCollector::from_endgames(positions).into())
            }
            Work::Attempt(position, tried) => Self::Attempt(position, tried),
            Work::DrillTry { position, tried, margin } => {
                search(position, drill::analysis(position), Purpose::Judgement(tried, margin))
            }
            Work::DrillReply(known, request) => known
                .or_else(|| drill::usual_reply(request.position, request.seed))
                .map_or_else(|| Self::new(Work::Move(request), rating), Self::Known),
        }
    }

    /// Works for about `slice`. A puzzle attempt is judged in one go, since it takes only a moment.
    pub fn advance(
        &mut self,
        engine: &mut Engine,
        slice: Duration,
        monitor: &mut dyn Monitor,
    ) -> Progress {
        let deadline = &mut Deadline::after(slice, monitor);
        match self {
            Self::Search(position, thinking, purpose) => {
                let report = engine.think_until(thinking, deadline);
                if let Purpose::Move(spent) = purpose {
                    *spent += deadline.elapsed().unwrap_or_default();
                }
                let Some(report) = report else {
                    return Progress::Going(purpose.news(*position, thinking));
                };
                Progress::Done(match purpose {
                    Purpose::Move(spent) => report.best_move().map(|it| Finding::Move(it, *spent)),
                    Purpose::Hint => {
                        Hint::from_report(*position, &report).map(|hint| Finding::Hint(hint.into()))
                    }
                    Purpose::Solution => {
                        Some(Finding::Solution(report.line().into(), report.score().round()))
                    }
                    &mut Purpose::Judgement(tried, margin) => {
                        Some(Finding::Judged(drill::judge(*position, tried, margin, &report)))
                    }
                    Purpose::Analysis(_) => {
                        Some(Finding::Analysis(AnalysisView::new(*position, &report)))
                    }
                })
            }
            Self::Review(reviewer) => {
                let before = reviewer.progress().0;
                match reviewer.step(engine, deadline) {
                    Ok(Some(review)) => {
                        Progress::Done(Some(Finding::Review(ReviewView::new(&review))))
                    }
                    _ => {
                        let (done, _) = reviewer.progress();
                        Progress::Going((done > before).then_some(Finding::Reviewed(done)))
                    }
                }
            }
            Self::NewPuzzle(finder) => match finder.find(engine, deadline) {
                Ok(puzzle) => Progress::Done(Some(findings::puzzles(puzzle.as_slice()))),
                _ => Progress::Going(None),
            },
            Self::PuzzlesIn(collector) => match collector.step(engine, deadline) {
                Ok(Some(puzzles)) => Progress::Done(Some(findings::puzzles(&puzzles))),
                _ => Progress::Going(None),
            },
            Self::Attempt(position, tried) => {
                let attempt = Attempt::new(engine, *position, *tried, deadline.monitor).ok();
                Progress::Done(attempt.map(|it| Finding::Attempt(it.judgement())))
            }
            &mut Self::Known(square) => {
                Progress::Done(Some(Finding::Move(square.into(), Duration::ZERO)))
            }
        }
    }
}

impl Purpose {
    /// The analysis so far, if it has reached a depth that has not been reported yet.
    fn news(&mut self, position: Position, thinking: &Thinking) -> Option<Finding> {
        let (Self::Analysis(told), Some(report)) = (self, thinking.report()) else { return None };
        let reached = (report.depth(), report.is_exact());
        let is_news = told.replace(reached) != Some(reached);
        is_news.then(|| Finding::Analysis(AnalysisView::new(position, report)))
    }
}

/// Pauses the work at the end of a slice. The next slice carries on from there.
struct Deadline<'a> {
    monitor: &'a mut dyn Monitor,
    start: Option<Duration>,
    slice: Duration,
}

impl<'a> Deadline<'a> {
    fn after(slice: Duration, monitor: &'a mut dyn Monitor) -> Self {
        Self { start: monitor.now(), slice, monitor }
    }

    fn elapsed(&mut self) -> Option<Duration> {
        Some(self.monitor.now()?.saturating_sub(self.start?))
    }
}

impl Monitor for Deadline<'_> {
    fn should_stop(&mut self) -> bool {
        self.monitor.should_stop() || self.elapsed() > Some(self.slice)
    }

    fn now(&mut self) -> Option<Duration> {
        self.monitor.now()
    }
}
