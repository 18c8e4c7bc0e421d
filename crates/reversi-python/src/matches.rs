use std::{
    panic,
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use pyo3::{exceptions::PyTypeError, prelude::*};
use reversi_ai::Monitor;
use reversi_arena::{
    Entrant, Fault, Match, MatchError, Openings, Player, PlayerSpec, RatingTest, Turn,
};
use reversi_core::Square;

use crate::{
    convert::{Whole, invalid, json, parse},
    game::Game,
    interrupt::{PERIOD, interruptible},
    position::Position,
    records::Record,
};

/// How long an outside engine may take to answer.
const TIMEOUT: Duration = Duration::from_secs(60);

#[derive(FromPyObject)]
pub enum Contestant {
    Spec(String),
    /// A name and a function.
    Function(String, Py<PyAny>),
}

/// Stops the games on Ctrl-C, or at the first exception that a player raises.
#[derive(Default)]
struct Brake {
    is_on: AtomicBool,
    raised: OnceLock<PyErr>,
}

impl Brake {
    /// Only the calling thread hears of Ctrl-C, so it watches while another plays the games.
    fn watch<T: Send>(
        &self,
        py: Python,
        play: impl FnOnce(&AtomicBool) -> Result<T, MatchError> + Send,
    ) -> PyResult<T> {
        let result = interruptible(py, |interrupt| {
            thread::scope(|scope| {
                let (hang_up, line) = mpsc::channel::<()>();
                let running = scope.spawn(|| {
                    let _until_the_end = hang_up;
                    play(&self.is_on)
                });
                while line.recv_timeout(PERIOD) == Err(RecvTimeoutError::Timeout) {
                    self.is_on.fetch_or(interrupt.should_stop(), Ordering::Relaxed);
                }
                running.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
            })
        })?;
        self.raised.get().map_or(result.map_err(invalid), |exception| Err(exception.clone_ref(py)))
    }
}

#[derive(Clone, Copy)]
struct Function<'a> {
    name: &'a str,
    function: &'a Py<PyAny>,
    brake: &'a Brake,
}

impl Player for Function<'_> {
    fn choose(&mut self, turn: &Turn) -> Result<Square, Fault> {
        let Self { name, function, brake } = *self;
        let answer = Python::attach(|py| {
            let answer = function.call1(py, (Game(turn.game().clone()),))?.into_bound(py);
            answer.extract::<Option<String>>().map_err(|_| {
                PyTypeError::new_err(format!("{name} returned {answer}, and not a square or None"))
            })
        });
        match answer {
            Ok(Some(square)) => {
                square.parse().map_err(|_| Fault::Failed(format!("{square:?} is not a square")))
            }
            Ok(None) => Err(Fault::Resigned),
            Err(exception) => {
                _ = brake.raised.set(exception);
                brake.is_on.store(true, Ordering::Relaxed);
                Err(Fault::Cancelled)
            }
        }
    }
}

impl Contestant {
    fn entrant<'a>(&'a self, brake: &'a Brake) -> PyResult<Entrant<'a>> {
        match self {
            Self::Spec(spec) => parse::<PlayerSpec>(spec)?.entrant(TIMEOUT).map_err(invalid),
            Self::Function(name, function) => {
                Ok(Entrant::new(name, Function { name, function, brake }))
            }
        }
    }
}

/// The standings as JSON and as text, and the games.
#[pyfunction]
pub fn play_match(
    py: Python,
    players: (Contestant, Contestant),
    games: Whole,
    start: PyRef<Position>,
    openings: Option<Vec<PyRef<Game>>>,
    seed: Option<Whole>,
    jobs: Whole,
) -> PyResult<(String, String, Vec<Record>)> {
    let (brake, mut records) = (Brake::default(), Vec::new());
    let openings = openings
        .map_or_else(Openings::default, |games| games.iter().map(|it| it.0.clone()).collect());
    let planned = Match::new(players.0.entrant(&brake)?, players.1.entrant(&brake)?);
    let planned = planned
        .games(games.capped())
        .start(start.0)
        .openings(openings)
        .jobs(jobs.capped() as usize);
    let planned = seed.into_iter().fold(planned, |it, seed| it.seed(seed.0));
    let standings = brake.watch(py, |stop| {
        planned.run_with(stop, |played, _| records.push(Record(played.record())))
    })?;
    Ok((json(&standings)?, standings.to_string(), records))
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
    let brake = Brake::default();
    let test = RatingTest::new(player.entrant(&brake)?);
    let test = test.games(games.capped()).jobs(jobs.capped() as usize);
    let test = seed.into_iter().fold(test, |it, seed| it.seed(seed.0));
    let estimate = brake.watch(py, |stop| test.run_with(stop))?;
    Ok((json(&estimate)?, estimate.to_string()))
}
