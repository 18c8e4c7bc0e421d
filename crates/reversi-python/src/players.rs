//! Python's functions as players. The games run on other threads, and hand each turn to the caller's.

use std::{
    iter,
    sync::{
        Mutex, PoisonError,
        atomic::AtomicBool,
        mpsc::{self, Receiver, Sender},
    },
    time::Duration,
};

use pyo3::{exceptions::PyTypeError, prelude::*};
use reversi_arena::{Entrant, Fault, MatchError, Player, PlayerSpec, Turn};
use reversi_core::Square;

use crate::{
    convert::{Played, Whole, invalid, parse},
    game::Game,
    interrupt::{WAITING_PERIOD, interruptible, watched},
};

/// How long an outside engine may take to answer.
const TIMEOUT: Duration = Duration::from_secs(60);
/// How long a batch waits for one more turn.
const PATIENCE: Duration = Duration::from_micros(500);

#[derive(FromPyObject)]
pub enum Contestant {
    Spec(String),
    /// A name, a function from a list of games to their moves, and the most games to give it.
    Function(String, Py<PyAny>, usize),
}

/// A turn for the contestant with this index, and where to send its move.
type Question = (usize, reversi_core::Game, Sender<Result<Square, Fault>>);

#[derive(Clone)]
struct Function(usize, Sender<Question>);

impl Player for Function {
    fn choose(&mut self, turn: &Turn) -> Result<Square, Fault> {
        let (reply, answer) = mpsc::channel();
        _ = self.1.send((self.0, turn.game().clone(), reply));
        // A question is dropped only after an exception, which ends the games.
        answer.recv().unwrap_or(Err(Fault::Cancelled))
    }
}

fn entrant_of(spec: &str) -> PyResult<Entrant<'static>> {
    parse::<PlayerSpec>(spec)?.entrant(TIMEOUT).map_err(invalid)
}

/// Has `play` run games between the contestants, until Ctrl-C or the first exception of a function.
pub fn contest<T: Send>(
    py: Python,
    contestants: &[Contestant],
    play: impl FnOnce(Vec<Entrant<'static>>, &AtomicBool) -> Result<T, MatchError> + Send,
) -> PyResult<T> {
    let (ask, questions) = mpsc::channel();
    let entrant = |(index, contestant): (usize, &Contestant)| match contestant {
        Contestant::Spec(spec) => entrant_of(spec),
        Contestant::Function(name, ..) => Ok(Entrant::new(name, Function(index, ask.clone()))),
    };
    let entrants = contestants.iter().enumerate().map(entrant).collect::<PyResult<_>>()?;
    let (questions, mut has_raised) = (Mutex::new(questions), false);
    let serve = || {
        let waiting =
            gather(&questions.lock().unwrap_or_else(PoisonError::into_inner), contestants);
        if waiting.is_empty() || has_raised {
            return Ok(());
        }
        // There is no answer while Python is exiting.
        let result = Python::try_attach(|py| answer(py, contestants, waiting)).unwrap_or(Ok(()));
        has_raised = result.is_err();
        result
    };
    watched(py, |stop| play(entrants, stop), serve)?.map_err(invalid)
}

fn gather(questions: &Receiver<Question>, contestants: &[Contestant]) -> Vec<Question> {
    let Ok(first) = questions.recv_timeout(WAITING_PERIOD) else { return Vec::new() };
    let size = if let Contestant::Function(_, _, size) = contestants[first.0] { size } else { 1 };
    iter::once(first)
        .chain(iter::from_fn(|| questions.recv_timeout(PATIENCE).ok()))
        .take(size.max(1))
        .collect()
}

fn answer(py: Python, contestants: &[Contestant], waiting: Vec<Question>) -> PyResult<()> {
    for (index, contestant) in contestants.iter().enumerate() {
        let Contestant::Function(name, function, size) = contestant else { continue };
        for batch in
            Vec::from_iter(waiting.iter().filter(|it| it.0 == index)).chunks((*size).max(1))
        {
            let games = Vec::from_iter(batch.iter().map(|it| Game(it.1.clone())));
            let moves =
                function.bind(py).call1((games,))?.try_iter()?.collect::<PyResult<Vec<_>>>()?;
            if moves.len() != batch.len() {
                return Err(invalid(format!(
                    "{name} returned {} moves for {} games",
                    moves.len(),
                    batch.len()
                )));
            }
            for ((.., reply), played) in batch.iter().zip(moves) {
                _ = reply.send(square_of(name, &played)?);
            }
        }
    }
    Ok(())
}

fn square_of(name: &str, played: &Bound<PyAny>) -> PyResult<Result<Square, Fault>> {
    match played.extract::<Played>().and_then(Played::square) {
        Ok(square) => Ok(Ok(square)),
        Err(_) if played.is_none() => Ok(Err(Fault::Resigned)),
        Err(error) if error.is_instance_of::<PyTypeError>(played.py()) => {
            Err(PyTypeError::new_err(format!("{name} returned {played}, and not a square or None")))
        }
        Err(_) => Ok(Err(Fault::Failed(format!("{played:?} is not a square")))),
    }
}

/// The move of a player that `reversi match` takes. It is started afresh, so only `seed` matters.
#[pyfunction]
pub fn ask_player(py: Python, spec: &str, game: &Game, seed: Whole) -> PyResult<String> {
    let (entrant, turn) = (entrant_of(spec)?, &game.0);
    let square =
        interruptible(py, |_| entrant.player().choose(&Turn::new(turn).with_seed(seed.0)))?;
    square.map(|it| it.to_string()).map_err(|fault| invalid(format!("{spec} {fault}")))
}
