//! Testing a move generator.

use pyo3::{exceptions::PyAssertionError, prelude::*, types::PyMapping};
use reversi_ai::Monitor;
use reversi_arena::Check;
use reversi_core::{Bitboard, Move, Square};

use crate::{
    convert::{Played, Subject, Whole, invalid},
    interrupt::{Interrupt, interruptible},
    position::Position,
};

/// So many moves take a few milliseconds, after which it looks whether to stop.
const UNBROKEN_DEPTH: u32 = 7;
/// A game has no more moves and passes than this.
const DEEPEST: u64 = 128;

/// Counts the leaves of the game tree at this depth, as `reversi perft` does.
#[pyfunction]
#[pyo3(signature = (depth, start=None))]
pub fn perft(py: Python, depth: Whole, start: Option<Subject>) -> PyResult<u64> {
    if depth.0 > DEEPEST {
        return Err(invalid(format!("a depth is at most {DEEPEST}")));
    }
    let start = start.map_or(reversi_core::Position::START, |it| it.position);
    interruptible(py, |interrupt| leaves(start, depth.capped(), interrupt))
}

fn leaves(position: reversi_core::Position, depth: u32, interrupt: &mut Interrupt) -> u64 {
    if interrupt.should_stop() {
        return 0;
    }
    if depth <= UNBROKEN_DEPTH || position.is_over() {
        return reversi_core::perft(position, depth);
    }
    let moves = position.legal_moves().iter().map(Move::Place).chain([Move::Pass]);
    moves.flat_map(|it| position.play(it)).map(|next| leaves(next, depth - 1, interrupt)).sum()
}

/// Tests a function from a `Position` to a dictionary of its legal moves, each with the discs that it
/// flips. It returns how many positions were tried, or raises `AssertionError` with a small position
/// in which the function is wrong. With `variants`, it also tries other boards.
#[pyfunction]
#[pyo3(signature = (generator, *, seed=0, variants=false))]
pub fn check(generator: &Bound<PyAny>, seed: u64, variants: bool) -> PyResult<usize> {
    let (check, mut raised) = (Check::new().seed(seed), None);
    let result = if variants { check.variants() } else { check }.run(|position| {
        let moves = raised.is_none().then(|| moves_of(generator, position));
        moves.and_then(|it| it.map_err(|error| raised = Some(error)).ok()).unwrap_or_default()
    });
    raised.map_or(result.map_err(|error| PyAssertionError::new_err(error.to_string())), Err)
}

fn moves_of(
    generator: &Bound<PyAny>,
    position: reversi_core::Position,
) -> PyResult<Vec<(Square, Bitboard)>> {
    let square = |it: Bound<PyAny>| it.extract::<Played>()?.square();
    let read = |item: Bound<PyAny>| {
        let flips = item.get_item(1)?.try_iter()?.map(|disc| square(disc?));
        Ok((square(item.get_item(0)?)?, flips.collect::<PyResult<_>>()?))
    };
    generator
        .call1((Position(position),))?
        .cast::<PyMapping>()?
        .items()?
        .into_iter()
        .map(read)
        .collect()
}
