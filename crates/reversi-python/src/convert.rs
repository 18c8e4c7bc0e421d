//! Between Rust's values and errors, and Python's.

use std::{fmt::Display, io, path::Path, str::FromStr, time::Duration};

use pyo3::{
    exceptions::{PyOSError, PyOverflowError, PyValueError},
    prelude::*,
};
use reversi_core::{IllegalMove, Move, Square};
use serde::Serialize;

use crate::{game::Game, position::Position};

pyo3::create_exception!(
    reversi_rs,
    IllegalMoveError,
    PyValueError,
    "A move that breaks the rules."
);

pub fn illegal(reason: IllegalMove) -> PyErr {
    IllegalMoveError::new_err(reason.to_string())
}

pub fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn parse<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    text.parse().map_err(invalid)
}

pub fn parse_square<T: FromStr>(name: &str) -> PyResult<T> {
    name.parse().map_err(|_| invalid(format!("{name:?} is not a square from a1 to h8")))
}

/// The action number that OpenSpiel gives to a pass.
pub const PASS: usize = Square::ALL.len();

/// A square's name, `"pass"`, or an action number.
pub struct Played(pub Move);

impl FromPyObject<'_, '_> for Played {
    type Error = PyErr;

    fn extract(played: Borrowed<PyAny>) -> PyResult<Self> {
        if let Ok(name) = played.extract::<&str>() {
            return parse_square(name).map(Self);
        }
        let Whole(action) = played.extract()?;
        let square = action.try_into().ok().and_then(Square::from_index).map(Move::Place);
        let found = square.or((action == PASS as u64).then_some(Move::Pass));
        found.map(Self).ok_or_else(|| invalid(format!("the action {action} is not from 0 to 63")))
    }
}

impl Played {
    pub fn square(self) -> PyResult<Square> {
        self.0.square().ok_or_else(|| invalid("a pass is not a square"))
    }
}

/// An `OSError` with its `errno` and its `filename`, which our own errors have only in their text.
pub fn os_error(py: Python, error: io::Error, path: &Path) -> PyErr {
    use io::ErrorKind::*;
    let name = match error.kind() {
        NotFound => "ENOENT",
        PermissionDenied => "EACCES",
        IsADirectory => "EISDIR",
        NotADirectory => "ENOTDIR",
        StorageFull => "ENOSPC",
        ReadOnlyFilesystem => "EROFS",
        _ => "EIO",
    };
    match py.import("errno").and_then(|errno| errno.getattr(name)?.extract::<i32>()) {
        Ok(errno) => PyOSError::new_err((errno, error.to_string(), path.as_os_str().to_owned())),
        Err(error) => error,
    }
}

pub fn duration(seconds: f64) -> PyResult<Duration> {
    Duration::try_from_secs_f64(seconds)
        .map_err(|_| invalid(format!("expected 0 or more seconds, and got {seconds}")))
}

pub fn names(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// Results cross as JSON, and become dataclasses on the other side.
pub fn json(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(invalid)
}

/// What a question is about: a `Position`, or anything that `Game` accepts.
pub struct Subject {
    pub position: reversi_core::Position,
    pub last_square: Option<Square>,
}

impl FromPyObject<'_, '_> for Subject {
    type Error = PyErr;

    fn extract(subject: Borrowed<PyAny>) -> PyResult<Self> {
        // As a game, a position would lose a pass that it is about to make.
        if let Ok(position) = subject.cast::<Position>() {
            return Ok(Self { position: position.get().0, last_square: None });
        }
        let Game(game) = Game::of(&subject)?;
        Ok(Self { position: game.position(), last_square: game.last_square() })
    }
}

/// A count or a seed. Python's own error for a negative one would be an `OverflowError`.
pub struct Whole(pub u64);

impl FromPyObject<'_, '_> for Whole {
    type Error = PyErr;

    fn extract(number: Borrowed<PyAny>) -> PyResult<Self> {
        number.extract().map(Self).map_err(|error: PyErr| {
            match error.is_instance_of::<PyOverflowError>(number.py()) {
                true => invalid(format!("{} is negative or too large", *number)),
                false => error,
            }
        })
    }
}

impl Whole {
    /// Where it is a limit, anything larger means the same.
    pub fn capped(self) -> u32 {
        self.0.try_into().unwrap_or(u32::MAX)
    }
}
