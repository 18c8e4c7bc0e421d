use std::{
    io::Cursor,
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use pyo3::{prelude::*, types::PyType};
use reversi_core::{Color, Outcome};
use reversi_persist::{Diagram, ReadError, RecordReader, StatedResult, Tag};

use crate::{
    convert::{self, invalid, json, os_error},
    game::Game,
    writing::note_input,
};

/// A game with what a file says about it. It keeps the comments and variations that it was read with.
///
/// Give `winner` for a game that ended early, by resignation or on time.
#[pyclass(module = "reversi_rs", eq)]
#[derive(PartialEq)]
pub struct Record(pub reversi_persist::Record);

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (game, *, black=None, white=None, event=None, date=None, winner=None))]
    fn new(
        game: &Bound<PyAny>,
        black: Option<&str>,
        white: Option<&str>,
        event: Option<&str>,
        date: Option<&str>,
        winner: Option<&str>,
    ) -> PyResult<Self> {
        let tags =
            [(Tag::Black, black), (Tag::White, white), (Tag::Event, event), (Tag::Date, date)];
        let given = tags.into_iter().filter_map(|(tag, text)| Some((tag, text?)));
        let record = match game.cast::<Self>() {
            Ok(record) => record.borrow().0.clone(),
            Err(_) => Game::of(game)?.0.into(),
        };
        let record = given.fold(record, |record, (tag, text)| record.with_tag(tag, text));
        let Some(winner) = winner else { return Ok(Self(record)) };
        Ok(Self(record.with_result(StatedResult::Outcome(Outcome::Win(convert::parse(winner)?)))))
    }

    /// A copy of its main line.
    #[getter]
    fn game(&self) -> Game {
        Game(self.0.game().clone())
    }

    /// The name of black's player.
    #[getter]
    fn black(&self) -> Option<&str> {
        self.0.player(Color::Black)
    }

    /// The name of white's player.
    #[getter]
    fn white(&self) -> Option<&str> {
        self.0.player(Color::White)
    }

    /// The tournament.
    #[getter]
    fn event(&self) -> Option<&str> {
        self.0.tag(Tag::Event)
    }

    /// When it was played, as the file wrote it.
    #[getter]
    fn date(&self) -> Option<&str> {
        self.0.tag(Tag::Date)
    }

    /// The year of that date.
    #[getter]
    fn year(&self) -> Option<u16> {
        self.0.year()
    }

    /// Who won, on the board or else as the file states. It is `None` in a draw, or if that is unknown.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        self.0.outcome().and_then(Outcome::winner).map(Color::name)
    }

    /// The record in a format such as `"pgn"`, `"sgf"` or `"ggf"`.
    fn to_text(&self, format: &str) -> PyResult<String> {
        self.0.to_text(convert::parse(format)?).map_err(invalid)
    }

    fn _repr_svg_(&self) -> String {
        Diagram::from(&self.0).to_svg()
    }

    fn __repr__(&self) -> String {
        format!("<Record {}>", reversi_study::Heading::of(&self.0))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, (Game,), String)> {
        Ok((py.get_type::<Self>(), (Game(reversi_core::Game::new()),), json(&self.0)?))
    }

    fn __setstate__(&mut self, state: &str) -> PyResult<()> {
        self.0 = serde_json::from_str(state).map_err(invalid)?;
        Ok(())
    }
}

type Reader = Box<dyn Iterator<Item = Result<reversi_persist::Record, ReadError>> + Send>;

/// The records of a file or a text, read one at a time.
///
/// One that cannot be read raises `ValueError`, and the next call goes on with the record after it.
#[pyclass(module = "reversi_rs", frozen)]
pub struct Records(Mutex<Reader>);

#[pymethods]
impl Records {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Record>> {
        py.check_signals()?;
        let next = self.0.lock().unwrap_or_else(PoisonError::into_inner).next();
        next.transpose().map(|record| record.map(Record)).map_err(invalid)
    }
}

/// Reads a file of games or positions, in any format. WTHOR's files of names are found beside it.
#[pyfunction]
pub fn read(py: Python, path: PathBuf) -> PyResult<Records> {
    let reader = RecordReader::open(&path).map_err(|error| os_error(py, error, &path))?;
    note_input(&path);
    Ok(Records(Mutex::new(Box::new(reader))))
}

/// Reads games or positions from a text, in any format.
#[pyfunction]
pub fn parse(text: String) -> Records {
    Records(Mutex::new(Box::new(RecordReader::new(Cursor::new(text)))))
}
