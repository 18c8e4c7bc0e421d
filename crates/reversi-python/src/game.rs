use pyo3::{exceptions::PyTypeError, prelude::*, types::PyType};
use reversi_core::{Color, Move, Placement, Shape, TranscriptError, TranscriptFault};
use reversi_openings::Opening;
use reversi_persist::{Diagram, Record};

use crate::{
    convert::{IllegalMoveError, PASS, Played, illegal, invalid, names, parse},
    position::Position,
    records,
};

/// A position with the moves that led to it. A side with no legal move passes automatically.
///
/// `start` is a transcript such as `"f5d6"`, a list of squares or action numbers, a `Position`, a `Record`, or a game to copy. Without it,
/// this is a new game, on the `board` that has a size such as `"6x6"` or a name in `BOARDS`. The
/// `goal` is `"most"` or `"fewest"`, and says which number of discs wins.
#[pyclass(module = "reversi_rs", eq)]
#[derive(PartialEq)]
pub struct Game(pub reversi_core::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (start=None, *, board=None, goal=None))]
    fn new(
        start: Option<&Bound<PyAny>>,
        board: Option<&str>,
        goal: Option<&str>,
    ) -> PyResult<Self> {
        let game = match (start, board) {
            (Some(_), Some(_)) => return Err(invalid("give a start or a board, and not both")),
            (Some(start), None) => Self::of(start)?.0,
            (None, board) => {
                reversi_core::Game::from_position(board.map_or(Ok(Shape::USUAL), parse)?.start())
            }
        };
        Ok(Self(game.with_goal(goal.map_or(Ok(game.start().goal()), parse)?)))
    }

    /// The squares played, as `f5d6`. An unusual start comes before them, as `BOARD;`.
    #[getter]
    fn transcript(&self) -> String {
        self.0.to_string()
    }

    /// The squares played, with no passes.
    #[getter]
    fn moves(&self) -> Vec<String> {
        names(self.0.placements().map(Placement::square))
    }

    /// The moves as action numbers, with 64 for a pass. This is OpenSpiel's history of the game.
    #[getter]
    fn actions(&self) -> Vec<usize> {
        let with_pass = |it: Placement| {
            [it.square().index()].into_iter().chain(it.forced_pass().then_some(PASS))
        };
        self.0.placements().flat_map(with_pass).collect()
    }

    /// The position that it began from.
    #[getter]
    fn start(&self) -> Position {
        Position(self.0.start())
    }

    /// The position now.
    #[getter]
    fn position(&self) -> Position {
        Position(self.0.position())
    }

    /// Whose move it is, or `None` once the game is over.
    #[getter]
    fn turn(&self) -> Option<&'static str> {
        self.0.turn().map(Color::name)
    }

    /// The squares that can be played, which are none only when the game is over.
    #[getter]
    fn legal_moves(&self) -> Vec<String> {
        names(self.0.legal_moves())
    }

    /// Whether neither side can move.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// Who has won. It is `None` in a draw, and while the game goes on.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        self.position().winner()
    }

    /// The name of the last opening that it has reached.
    #[getter]
    fn opening(&self) -> Option<&'static str> {
        Opening::last_in(&self.0).map(Opening::name)
    }

    /// How many discs a colour has.
    fn count(&self, color: &str) -> PyResult<usize> {
        self.position().count(color)
    }

    /// The colour of the disc on a square, or `None` if it is empty.
    fn color_at(&self, square: Played) -> PyResult<Option<&'static str>> {
        self.position().color_at(square)
    }

    /// Places a disc, and returns the discs that it flipped.
    fn play(&mut self, square: Played) -> PyResult<Vec<String>> {
        Ok(names(self.0.play(square.0).map_err(illegal)?.flipped()))
    }

    /// Takes back the last move and returns its square, or `None` if there is no move.
    fn undo(&mut self) -> Option<String> {
        self.0.undo().map(|placed| placed.square().to_string())
    }

    /// Plays the move that was undone last and returns its square, or `None` if there is none.
    fn redo(&mut self) -> Option<String> {
        self.0.redo().map(|placed| placed.square().to_string())
    }

    /// An independent copy of the game.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// The board as lines of text.
    fn diagram(&self) -> String {
        self.picture().to_string()
    }

    fn _repr_svg_(&self) -> String {
        self.picture().to_svg()
    }

    fn __str__(&self) -> String {
        self.transcript()
    }

    fn __repr__(&self) -> String {
        format!("Game('{}')", self.0)
    }

    /// The undone moves are kept too, so the state is how many of them have been played.
    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,), (usize,)) {
        let mut whole = self.0.clone();
        whole.seek(usize::MAX);
        (py.get_type::<Self>(), (whole.to_string(),), (self.0.placements().len(),))
    }

    fn __setstate__(&mut self, state: (usize,)) {
        self.0.seek(state.0);
    }
}

impl Game {
    pub fn of(start: &Bound<PyAny>) -> PyResult<Self> {
        if let Ok(game) = start.cast::<Self>() {
            Ok(game.try_borrow()?.copy())
        } else if let Ok(position) = start.cast::<Position>() {
            Ok(Self(reversi_core::Game::from_position(position.get().0)))
        } else if let Ok(record) = start.cast::<records::Record>() {
            Ok(Self(record.try_borrow()?.0.game().clone()))
        } else if let Ok(transcript) = start.extract::<&str>() {
            transcript.parse().map(Self).map_err(unplayable)
        } else if let Ok(moves) = start.try_iter() {
            let mut game = reversi_core::Game::new();
            let mut may_pass = false;
            for (number, played) in (1..).zip(moves) {
                let Played(played) = played?.extract()?;
                // A game has made its forced passes already.
                may_pass = match game.play(played) {
                    Ok(placed) => placed.forced_pass(),
                    Err(_) if may_pass && played == Move::Pass => false,
                    Err(reason) => {
                        return Err(IllegalMoveError::new_err(format!("move {number}: {reason}")));
                    }
                };
            }
            Ok(Self(game))
        } else {
            let found = start.get_type().name()?;
            Err(PyTypeError::new_err(format!(
                "expected a Game, a Position, a Record, a transcript or a list of moves, and got {found}"
            )))
        }
    }

    fn picture(&self) -> Diagram {
        Diagram::from(&Record::from(self.0.clone())).with_legal_moves()
    }
}

fn unplayable(error: TranscriptError) -> PyErr {
    match error.fault() {
        TranscriptFault::Illegal(_) => IllegalMoveError::new_err(error.to_string()),
        TranscriptFault::BareBoard => {
            invalid("this is a board and not a transcript: make a Position of it")
        }
        _ => invalid(error),
    }
}
