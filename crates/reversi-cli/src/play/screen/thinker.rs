//! The engine's thread. It works on one job at a time, and drops it as soon as another is wanted.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Sender},
    },
    thread,
    time::Duration,
};

use reversi_ai::{
    Engine, Limits, Monitor, Report, Search,
    coach::{Attempt, Difficulty, Hint, Puzzle, PuzzleFinder, Review, ReviewOptions, Reviewer},
};
use reversi_core::{Game, Move, Position, Square};
use reversi_play::{Request, Task, Ticket};

use crate::seed;

/// Analysis that is left on screen stops after this, so that an idle game uses no processor.
const LONGEST_ANALYSIS: Duration = Duration::from_secs(15);

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Answer(Request),
    Analyze(Position),
    Review(Box<Game>),
    FindPuzzle(PuzzleSource),
    Judge(Position, Square),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleSource {
    Invented(Difficulty),
    Played(Box<Game>),
}

pub enum Finding {
    Move(Ticket, Move),
    Hint(Ticket, Hint),
    Analysis(Position, Report),
    Reviewing { done: usize },
    Review(Box<Game>, Review),
    Puzzle(PuzzleSource, Option<Puzzle>),
    Verdict(Position, Attempt),
}

type Cancellation = Arc<AtomicBool>;

pub struct Thinker {
    jobs: Sender<(Job, Cancellation)>,
    current: Option<(Job, Cancellation)>,
}

impl Thinker {
    pub fn spawn(post: impl Fn(Finding) + Send + 'static) -> Self {
        let (jobs, queue) = mpsc::channel::<(Job, Cancellation)>();
        thread::spawn(move || {
            let mut engine = Engine::new();
            for (job, cancelled) in queue {
                // What a cancelled search found is not its full answer.
                let post = |finding| {
                    if !cancelled.load(Ordering::Relaxed) {
                        post(finding);
                    }
                };
                if let Some(finding) = work(&mut engine, job, &cancelled, &post) {
                    post(finding);
                }
            }
        });
        Self { jobs, current: None }
    }

    /// Starts `wanted`, unless it is the job that was started last.
    pub fn work_on(&mut self, wanted: Option<Job>) {
        if self.current.as_ref().map(|(job, _)| job) == wanted.as_ref() {
            return;
        }
        if let Some((_, cancelled)) = self.current.take() {
            cancelled.store(true, Ordering::Relaxed);
        }
        self.current = wanted.map(|job| (job, Cancellation::default()));
        if let Some(order) = self.current.clone() {
            // The thread ends only by a panic, which ends the program.
            let _ = self.jobs.send(order);
        }
    }
}

/// Does a job, posting what it finds on the way, and returns its last finding.
pub fn work(
    engine: &mut Engine,
    job: Job,
    mut cancelled: &AtomicBool,
    post: &dyn Fn(Finding),
) -> Option<Finding> {
    Some(match job {
        Job::Answer(request) => match request.task() {
            Task::Move { level, seed } => {
                let search = Search::at_level(request.position(), level, seed);
                Finding::Move(request.ticket(), engine.run(search, &mut cancelled).best_move()?)
            }
            Task::Hint => {
                let hint = Hint::new(engine, request.position(), &mut cancelled)?;
                Finding::Hint(request.ticket(), hint)
            }
        },
        Job::Analyze(position) => {
            let search = Search::new(position).limits(Limits::new().time(LONGEST_ANALYSIS));
            let mut monitor = LiveAnalysis { position, cancelled, post };
            Finding::Analysis(position, engine.run(search.all_moves(), &mut monitor))
        }
        Job::Review(game) => {
            let mut reviewer = Reviewer::new(&game, ReviewOptions::new());
            loop {
                match reviewer.step(engine, &mut cancelled).ok()? {
                    Some(review) => break Finding::Review(game, review),
                    None => post(Finding::Reviewing { done: reviewer.progress().0 }),
                }
            }
        }
        Job::FindPuzzle(source) => {
            let random = seed::fresh();
            let puzzle = match &source {
                PuzzleSource::Invented(difficulty) => {
                    let mut finder = PuzzleFinder::new(random).difficulty(*difficulty);
                    finder.find(engine, &mut cancelled).ok()?
                }
                PuzzleSource::Played(game) => {
                    let puzzles = Puzzle::from_game(engine, game, &mut cancelled).ok()?;
                    puzzles.get(random as usize % puzzles.len().max(1)).cloned()
                }
            };
            Finding::Puzzle(source, puzzle)
        }
        Job::Judge(position, tried) => {
            Finding::Verdict(position, Attempt::new(engine, position, tried, &mut cancelled).ok()?)
        }
    })
}

struct LiveAnalysis<'a> {
    position: Position,
    cancelled: &'a AtomicBool,
    post: &'a dyn Fn(Finding),
}

impl Monitor for LiveAnalysis<'_> {
    fn should_stop(&mut self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    fn progress(&mut self, report: &Report) {
        (self.post)(Finding::Analysis(self.position, report.clone()));
    }
}
