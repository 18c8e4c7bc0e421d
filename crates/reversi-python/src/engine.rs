use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use reversi_ai::{
    Limits, Options, Report, Search,
    coach::{Hint, Review, ReviewOptions},
};
use reversi_core::{IllegalMove, Level, MoveRequest, Rating, Strength};
use reversi_study::ReviewReport;

use crate::{
    clock::{self, ClockTuple},
    convert::{Subject, Whole, duration, illegal, invalid, json, parse},
    interrupt::interruptible,
    records::Record,
};

/// `reversi_rs.Engine` wraps this. Threads that share one take turns.
#[pyclass(module = "reversi_rs._native", frozen)]
pub struct Engine(Mutex<reversi_ai::Engine>);

fn parse_rating(points: i64) -> PyResult<Rating> {
    parse(&points.to_string())
}

#[pymethods]
impl Engine {
    #[new]
    fn new(threads: Whole, table_megabytes: Whole, book: bool) -> Self {
        let [threads, table_megabytes] = [threads, table_megabytes].map(|it| it.capped() as usize);
        let options = Options::new().threads(threads).table_megabytes(table_megabytes).book(book);
        Self(reversi_ai::Engine::with_options(options).into())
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

    fn hint(&self, py: Python, game: Subject) -> PyResult<(String, String)> {
        let position = game.position;
        let hint = Hint::from_report(position, &self.run(py, Search::hint(position))?);
        hint.map(|it| (it.suggested().to_string(), it.to_string()))
            .ok_or_else(|| illegal(IllegalMove::GameOver))
    }

    fn evaluate(&self, py: Python, game: Subject) -> f32 {
        let position = game.position;
        py.detach(|| self.engine().evaluate(position).discs())
    }

    fn likelihoods(&self, py: Python, game: Subject, rating: i64) -> PyResult<Vec<(String, f32)>> {
        let (position, last_move, rating) =
            (game.position, game.last_square, parse_rating(rating)?);
        let likelihoods = py.detach(|| self.engine().likelihoods(position, last_move, rating));
        Ok(likelihoods.iter().map(|(square, chance)| (square.to_string(), chance)).collect())
    }

    /// The review as JSON, as a table and as a page.
    fn review(
        &self,
        py: Python,
        record: &Record,
        depth: Whole,
    ) -> PyResult<(String, String, String)> {
        let (game, options) = (record.0.game(), ReviewOptions::at_depth(depth.capped()));
        let review = interruptible(py, |interrupt| {
            Review::new(&mut self.engine(), game, options, interrupt)
        })?;
        let review = review.map_err(invalid)?;
        let report = ReviewReport::new(1, record.0.clone(), review);
        let page = format!("{}{}", ReviewReport::HTML_HEAD, report.html());
        Ok((json(&report)?, report.to_string(), page))
    }

    fn clear(&self, py: Python) {
        py.detach(|| self.engine().clear());
    }
}

impl Engine {
    /// Wait for this only without the GIL, which the thread that has it needs in order to see Ctrl-C.
    fn engine(&self) -> MutexGuard<'_, reversi_ai::Engine> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self, py: Python, search: Search) -> PyResult<Report> {
        interruptible(py, |interrupt| self.engine().run(search, interrupt))
    }
}
