use std::{num::NonZero, thread};

use pyo3::prelude::*;
use reversi_arena::{Match, Openings, RatingTest, Sprt, Tournament};

use crate::{
    convert::{Whole, invalid, json},
    game::Game,
    players::{Contestant, contest},
    position::Position,
    records::Record,
};

/// How many cores this process may use.
#[pyfunction]
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// The standings as JSON and as text, and the games.
#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "an error names the argument that caused it")]
pub fn play_match(
    py: Python,
    players: [Contestant; 2],
    games: Whole,
    start: &Position,
    openings: Option<Vec<PyRef<Game>>>,
    sprt: Option<(f64, f64)>,
    seed: Option<Whole>,
    jobs: Whole,
) -> PyResult<(String, String, Vec<Record>)> {
    let openings = openings
        .map_or_else(Openings::default, |games| games.iter().map(|it| it.0.clone()).collect());
    let sprt = sprt.map(|(elo0, elo1)| Sprt::new(elo0, elo1)).transpose().map_err(invalid)?;
    let mut records = Vec::new();
    let standings = contest(py, &players, |entrants, stop| {
        let planned = Match::new(&entrants[0], &entrants[1]).games(games.capped()).start(start.0);
        let planned = sprt
            .into_iter()
            .fold(planned.openings(openings).jobs(jobs.capped() as usize), Match::sprt);
        let planned = seed.into_iter().fold(planned, |it, seed| it.seed(seed.0));
        planned.run_with(stop, |played, _| records.push(Record(played.record())))
    })?;
    Ok((json(&standings)?, standings.to_string(), records))
}

/// The cross table as JSON and as text, and the games.
#[pyfunction]
pub fn play_tournament(
    py: Python,
    players: Vec<Contestant>,
    games: Whole,
    start: &Position,
    gauntlet: bool,
    seed: Option<Whole>,
    jobs: Whole,
) -> PyResult<(String, String, Vec<Record>)> {
    let mut records = Vec::new();
    let table = contest(py, &players, |entrants, stop| {
        let planned = Tournament::new(entrants)
            .games(games.capped())
            .start(start.0)
            .jobs(jobs.capped() as usize);
        let planned = if gauntlet { planned.gauntlet() } else { planned };
        let planned = seed.into_iter().fold(planned, |it, seed| it.seed(seed.0));
        planned.run_with([], stop, |record, _| records.push(Record(record.clone())))
    })?;
    Ok((json(&table)?, table.to_string(), records))
}

/// The estimate as JSON and as text.
#[pyfunction]
pub fn play_rating_test(
    py: Python,
    player: Contestant,
    games: Whole,
    seed: Option<Whole>,
    jobs: Whole,
) -> PyResult<(String, String)> {
    let estimate = contest(py, &[player], |entrants, stop| {
        let test = RatingTest::new(&entrants[0]).games(games.capped()).jobs(jobs.capped() as usize);
        seed.into_iter().fold(test, |it, seed| it.seed(seed.0)).run_with(stop)
    })?;
    Ok((json(&estimate)?, estimate.to_string()))
}
