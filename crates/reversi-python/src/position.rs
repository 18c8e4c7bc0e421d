use pyo3::{prelude::*, types::PyType};
use reversi_core::{Color, Game, Outcome, Shape};
use reversi_persist::Diagram;

use crate::convert::{Played, illegal, invalid, names, parse};

/// The discs on the board and the side to move. It never changes, so it can be a dictionary's key.
///
/// `board` is 64 of `X`, `O`, `-` and `H` for a hole, from a1 to h8, and then `X` or `O` for the side
/// to move. The word `anti` follows if the fewest discs win. Without it, this is the usual start.
#[pyclass(module = "reversi_rs", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Position(pub reversi_core::Position);

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (board=None))]
    fn new(board: Option<&str>) -> PyResult<Self> {
        if board.is_some_and(|text| text.parse::<Game>().is_ok_and(|it| it.last().is_some())) {
            return Err(invalid("this is a transcript and not a board: make a Game of it"));
        }
        board.map_or(Ok(reversi_core::Position::START), parse).map(Self)
    }

    /// The side to move, even if it has no legal move.
    #[getter]
    fn turn(&self) -> &'static str {
        self.0.turn().name()
    }

    /// The squares that the side to move may play.
    #[getter]
    fn legal_moves(&self) -> Vec<String> {
        names(self.0.legal_moves())
    }

    /// The squares that are not part of the board.
    #[getter]
    fn holes(&self) -> Vec<String> {
        names(self.0.holes())
    }

    /// Whether the `"most"` discs win, or the `"fewest"`.
    #[getter]
    fn goal(&self) -> &'static str {
        self.0.goal().name()
    }

    /// How many squares are empty.
    #[getter]
    fn empties(&self) -> usize {
        self.0.empties().len()
    }

    /// Whether the side to move has no legal move, and the other side has one.
    #[getter]
    fn must_pass(&self) -> bool {
        self.0.must_pass()
    }

    /// Whether neither side can move.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// Who has won. It is `None` in a draw, and while the game goes on.
    #[getter]
    pub fn winner(&self) -> Option<&'static str> {
        self.0.outcome().and_then(Outcome::winner).map(Color::name)
    }

    /// How many discs a colour has.
    pub fn count(&self, color: &str) -> PyResult<usize> {
        Ok(self.0.count(parse(color)?))
    }

    /// The colour of the disc on a square, if there is one.
    pub fn color_at(&self, square: Played) -> PyResult<Option<&'static str>> {
        Ok(self.0.color_at(square.square()?).map(Color::name))
    }

    /// A colour's discs as 64 bits, with a1 in the lowest and h1 in the eighth.
    fn bitboard(&self, color: &str) -> PyResult<u64> {
        Ok(self.0.discs(parse(color)?).bits())
    }

    /// The discs that a move would flip, which are none if it is illegal.
    fn flips(&self, square: Played) -> PyResult<Vec<String>> {
        Ok(names(self.0.flips(square.square()?)))
    }

    /// The position after a square is played, or after `"pass"` where that is forced.
    #[pyo3(signature = (played, /))]
    fn play(&self, played: Played) -> PyResult<Self> {
        self.0.play(played.0).map(Self).map_err(illegal)
    }

    /// One fixed choice among the eight ways to turn or mirror the board, for finding duplicates.
    fn canonical(&self) -> Self {
        Self(self.0.canonical())
    }

    /// The board as lines of text.
    fn diagram(&self) -> String {
        Diagram::new(self.0).with_legal_moves().to_string()
    }

    fn _repr_svg_(&self) -> String {
        Diagram::new(self.0).with_legal_moves().to_svg()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Position('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }
}

#[pyfunction]
pub fn list_boards() -> Vec<String> {
    names(Shape::choices())
}
