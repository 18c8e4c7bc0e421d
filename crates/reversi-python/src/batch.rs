//! Many games stepped at once. Arrays cross as bytes, so that NumPy is needed only by those who use it.

use pyo3::{prelude::*, types::PyByteArray};
use reversi_core::{Bitboard, Game, IllegalMove, Move, Outcome, Position, Square};

use crate::convert::{IllegalMoveError, invalid, parse};

const SQUARES: usize = Square::ALL.len();

/// `reversi_rs.batch.Batch` wraps this. In each position the side to move has a move.
#[pyclass(module = "reversi_rs._native")]
pub struct Batch {
    start: Position,
    positions: Vec<Position>,
}

pub type Bytes<'py> = Bound<'py, PyByteArray>;

#[pymethods]
impl Batch {
    #[new]
    fn new(start: &str, boards: Vec<String>) -> PyResult<Self> {
        let playable = |board: &str| {
            let game = Game::from_position(parse(board)?);
            game.turn().map(|_| game.position()).ok_or_else(|| invalid(IllegalMove::GameOver))
        };
        let positions = boards.iter().map(|board| playable(board)).collect::<Result<_, _>>()?;
        Ok(Self { start: playable(start)?, positions })
    }

    fn positions(&self) -> Vec<crate::position::Position> {
        self.positions.iter().copied().map(crate::position::Position).collect()
    }

    /// Plays an action of eight bytes in each game, and starts afresh those that end. For each game it returns
    /// the mover's reward as a signed byte, and whether the game ended.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<(Bytes<'py>, Bytes<'py>)> {
        let (squares, _) = actions.as_chunks();
        if squares.len() != self.positions.len() {
            return Err(invalid(format!(
                "expected {} actions, and got {}",
                self.positions.len(),
                squares.len()
            )));
        }
        let (mut rewards, mut ended) = (vec![0; squares.len()], vec![0; squares.len()]);
        let mut stepped = Vec::with_capacity(squares.len());
        for (index, (&before, &square)) in self.positions.iter().zip(squares).enumerate() {
            let action = i64::from_ne_bytes(square);
            let square = action.try_into().ok().and_then(Square::from_index);
            let square = square.ok_or_else(|| {
                invalid(format!("game {index}: the action {action} is not from 0 to 63"))
            })?;
            let refused = |reason| IllegalMoveError::new_err(format!("game {index}: {reason}"));
            let after = before.play(square).map_err(refused)?;
            if !after.legal_moves().is_empty() {
                stepped.push(after);
                continue;
            }
            stepped.push(after.play(Move::Pass).unwrap_or(self.start));
            if let Some(outcome) = after.outcome() {
                let reward = |winner| if winner == before.turn() { 1 } else { -1_i8 };
                (rewards[index], ended[index]) =
                    (Outcome::winner(outcome).map_or(0, reward) as u8, 1);
            }
        }
        self.positions = stepped;
        Ok((PyByteArray::new(py, &rewards), PyByteArray::new(py, &ended)))
    }

    /// For each game, the mover's discs and the opponent's, the legal moves, and the side to move.
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<(Bytes<'py>, Bytes<'py>, Bytes<'py>)> {
        observe(py, &self.positions)
    }
}

pub fn observe<'py>(
    py: Python<'py>,
    positions: &[Position],
) -> PyResult<(Bytes<'py>, Bytes<'py>, Bytes<'py>)> {
    let discs = |it: &Position| [it.discs(it.turn()), it.discs(!it.turn())];
    let boards = planes(py, 2 * positions.len(), positions.iter().flat_map(discs))?;
    let legal = planes(py, positions.len(), positions.iter().map(|it| it.legal_moves()))?;
    let turns = Vec::from_iter(positions.iter().map(|it| it.turn() as u8));
    Ok((boards, legal, PyByteArray::new(py, &turns)))
}

/// A byte of 0 or 1 for each square of each of `count` bitboards.
fn planes(py: Python, count: usize, bitboards: impl Iterator<Item = Bitboard>) -> PyResult<Bytes> {
    PyByteArray::new_with(py, count * SQUARES, |bytes| {
        for (plane, bitboard) in bytes.as_chunks_mut::<SQUARES>().0.iter_mut().zip(bitboards) {
            plane.copy_from_slice(bitboard.bits().to_le_bytes().map(spread).as_flattened());
        }
        Ok(())
    })
}

/// Each bit of a row in a byte of its own.
fn spread(row: u8) -> [u8; 8] {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let own_bits = (u64::from(row) * EACH_BYTE) & 0x8040_2010_0804_0201;
    ((own_bits + 0x7f * EACH_BYTE) >> 7 & EACH_BYTE).to_le_bytes()
}
