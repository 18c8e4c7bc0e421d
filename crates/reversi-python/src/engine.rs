use std::{
    mem, process,
    sync::{Mutex, MutexGuard, TryLockError},
    thread,
};

use pyo3::{exceptions::PyRuntimeError, prelude::*};
use reversi_ai::{
    Limits, Monitor, Options, Report, Search,
    coach::{Hint, Puzzle, PuzzleFinder, Review, ReviewOptions},
};
use reversi_core::{IllegalMove, Level, MoveRequest, Rating, Strength};
use reversi_study::ReviewReport;

use crate::{
    clock::{self, ClockTuple},
    convert::{Subject, Whole, duration, illegal, invalid, json, names, parse},
    game::Game,
    interrupt::{Interrupt, WAITING_PERIOD, interruptible, is_in_handler},
    language::Catalogue,
    position::Position,
    records::Record,
};

/// `reversi_rs.Engine` wraps this. Threads that share one take turns.
#[pyclass(module = "reversi_rs._native", frozen)]
pub struct Engine {
    engine: Mutex<reversi_ai::Engine>,
    process: u32,
}

/// After a fork, its lock may be held for ever and its helper threads are gone, so it cannot be touched.
impl Drop for Engine {
    fn drop(&mut self) {
        if self.is_forked() {
            mem::forget(mem::take(&mut self.engine));
        }
    }
}

fn parse_rating(points: i64) -> PyResult<Rating> {
    parse(&points.to_string())
}

#[pymethods]
impl Engine {
    #[new]
    fn new(threads: Whole, table_megabytes: Whole, book: bool) -> Self {
        let [threads, table_megabytes] = [threads, table_megabytes].map(|it| it.capped() as usize);
        let options = Options::new().threads(threads).table_megabytes(table_megabytes).book(book);
        Self { engine: reversi_ai::Engine::with_options(options).into(), process: process::id() }
    }

    /// Whether it was made in another process, and so must be replaced.
    fn is_forked(&self) -> bool {
        self.process != process::id()
    }

    #[expect(clippy::too_many_arguments, reason = "an error names the argument that caused it")]
    fn choose(
        &self,
        py: Python,
        game: Subject,
        level: &str,
        rating: Option<i64>,
        seed: Whole,
        seconds: Option<f64>,
        clock: Option<ClockTuple>,
    ) -> PyResult<String> {
        let strength = match rating {
            Some(points) => Strength::from(parse_rating(points)?),
            None => parse::<Level>(level)?.into(),
        };
        let Subject { position, last_square: last_move } = game;
        let (clock, seed) = (clock.map(clock::from_tuple).transpose()?, seed.0);
        let mut search = Search::reply(MoveRequest { position, last_move, clock, strength, seed });
        if let Some(seconds) = seconds {
            search = search.limits(Limits::new().time(duration(seconds)?));
        }
        let chosen = self.run(py, search)?.best_move();
        chosen.map(|it| it.to_string()).ok_or_else(|| illegal(IllegalMove::GameOver))
    }

    fn search(
        &self,
        py: Python,
        game: Subject,
        depth: Option<Whole>,
        nodes: Option<Whole>,
        seconds: Option<f64>,
        all_moves: bool,
    ) -> PyResult<String> {
        let time = seconds.map(duration).transpose()?;
        let limits = Limits::from_optional(depth.map(Whole::capped), nodes.map(|it| it.0), time);
        let search = Search::new(game.position).limits(limits.or_usual());
        json(&self.run(py, if all_moves { search.all_moves() } else { search })?)
    }

    fn solve(&self, py: Python, game: Subject, all_moves: bool) -> PyResult<String> {
        let search = Search::new(game.position);
        json(&self.run(py, if all_moves { search.all_moves() } else { search })?)
    }

    /// The move, its text and its reasons as JSON.
    fn hint(&self, py: Python, game: Subject) -> PyResult<String> {
        let position = game.position;
        let hint = Hint::from_report(position, &self.run(py, Search::hint(position))?);
        let hint = hint.ok_or_else(|| illegal(IllegalMove::GameOver))?;
        let reasons =
            Vec::from_iter(hint.reasons().iter().map(|it| (it.name(), it.to_string(), it)));
        json(&(hint.suggested(), hint.to_string(), reasons))
    }

    fn evaluate(&self, py: Python, game: Subject) -> PyResult<f32> {
        self.with(py, |engine, _| engine.evaluate(game.position).discs())
    }

    fn likelihoods(&self, py: Python, game: Subject, rating: i64) -> PyResult<Vec<(String, f32)>> {
        let rating = parse_rating(rating)?;
        let likelihoods =
            self.with(py, |engine, _| engine.likelihoods(game.position, game.last_square, rating))?;
        Ok(likelihoods.iter().map(|(square, chance)| (square.to_string(), chance)).collect())
    }

    fn puzzle(
        &self,
        py: Python,
        start: Subject,
        difficulty: Option<&str>,
        seed: Whole,
    ) -> PyResult<Option<PuzzleTuple>> {
        let finder = PuzzleFinder::new(seed.0).start(start.position);
        let mut finder =
            difficulty.map(parse).transpose()?.into_iter().fold(finder, PuzzleFinder::difficulty);
        let found = self.with(py, |engine, interrupt| finder.find(engine, interrupt))?;
        Ok(found.map_err(invalid)?.as_ref().map(puzzle_tuple))
    }

    fn puzzles_in(&self, py: Python, game: &Game) -> PyResult<Vec<PuzzleTuple>> {
        let found =
            self.with(py, |engine, interrupt| Puzzle::from_game(engine, &game.0, interrupt))?;
        Ok(found.map_err(invalid)?.iter().map(puzzle_tuple).collect())
    }

    /// The review as JSON, as a table and as a page.
    fn review(
        &self,
        py: Python,
        record: &Record,
        depth: Option<Whole>,
        rating: Option<i64>,
        language: &Catalogue,
    ) -> PyResult<(String, String, String)> {
        let options =
            depth.map_or_else(ReviewOptions::new, |it| ReviewOptions::at_depth(it.capped()));
        let options =
            rating.map(parse_rating).transpose()?.into_iter().fold(options, ReviewOptions::rating);
        let (game, options) = (record.0.game(), options.imposed(record.0.imposed_moves()));
        let review =
            self.with(py, |engine, interrupt| Review::new(engine, game, options, interrupt))?;
        let review = review.map_err(invalid)?;
        let report = ReviewReport::new(1, record.0.clone(), review).in_language(&language.0);
        let page = format!("{}{}", report.html_head(), report.html());
        Ok((json(&report)?, report.to_string(), page))
    }

    fn clear(&self, py: Python) -> PyResult<()> {
        self.with(py, |engine, _| engine.clear())
    }
}

type PuzzleTuple = (Position, String, i32, Vec<String>, &'static str);

fn puzzle_tuple(it: &Puzzle) -> PuzzleTuple {
    (
        Position(it.position()),
        it.answer().to_string(),
        it.score().round(),
        names(it.line()),
        it.difficulty().name(),
    )
}

impl Engine {
    /// Waits for its turn without the GIL, for as long as nothing interrupts it.
    fn lock(&self, interrupt: &mut Interrupt) -> Option<MutexGuard<'_, reversi_ai::Engine>> {
        loop {
            match self.engine.try_lock() {
                Ok(engine) => return Some(engine),
                Err(TryLockError::Poisoned(engine)) => return Some(engine.into_inner()),
                // The search that a handler interrupted cannot end before the handler does.
                Err(TryLockError::WouldBlock) if is_in_handler() || interrupt.should_stop() => {
                    return None;
                }
                Err(TryLockError::WouldBlock) => thread::sleep(WAITING_PERIOD),
            }
        }
    }

    fn with<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&mut reversi_ai::Engine, &mut Interrupt) -> T + Send,
    ) -> PyResult<T> {
        let result =
            interruptible(py, |interrupt| Some(work(&mut *self.lock(interrupt)?, interrupt)))?;
        result.ok_or_else(|| {
            PyRuntimeError::new_err("a signal handler cannot use an engine that is searching")
        })
    }

    fn run(&self, py: Python, search: Search) -> PyResult<Report> {
        self.with(py, |engine, interrupt| engine.run(search, interrupt))
    }
}
