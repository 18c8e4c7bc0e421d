//! Whole arrays of positions: their planes, their symmetries and their scores. Arrays cross as bytes.

use pyo3::{prelude::*, types::PyByteArray};
use reversi_ai::{Limits, Options, Search, evaluate_all, search_all};
use reversi_core::{Bitboard, Color, PositionBuilder, Square, Symmetry};

use crate::{
    batch::{Bytes, observe},
    convert::{Subject, Whole, invalid},
    interrupt::{idle, interruptible, watched},
    position::Position,
};

/// An engine's table is cleared after every few hundred positions, which a larger one would slow.
const SEARCH_TABLE_MEGABYTES: usize = 1;
const SOLVE_TABLE_MEGABYTES: usize = 8;

fn bare(games: Vec<Subject>) -> Vec<reversi_core::Position> {
    games.into_iter().map(|it| it.position).collect()
}

#[pyfunction]
pub fn to_planes(
    py: Python<'_>,
    games: Vec<Subject>,
) -> PyResult<(Bytes<'_>, Bytes<'_>, Bytes<'_>)> {
    observe(py, &bare(games))
}

/// `discs` has two bitboards for each position: the mover's and its opponent's.
#[pyfunction]
pub fn from_planes(discs: &[u8], turns: &[u8], start: &Position) -> PyResult<Vec<Position>> {
    let empty = PositionBuilder::from(start.0).remove(!start.0.holes());
    let position = |(index, (discs, &turn)): (usize, (&[u8; 16], &u8))| {
        let both = u128::from_le_bytes(*discs);
        let [own, other] = [both as u64, (both >> 64) as u64].map(Bitboard::from_bits);
        if let Some(square) = ((own & other) | ((own | other) & start.0.holes())).iter().next() {
            return Err(invalid(format!("board {index}: {square} has two discs, or is a hole")));
        }
        let turn = if turn == 0 { Color::Black } else { Color::White };
        Ok(Position(empty.place(turn, own).place(!turn, other).turn(turn).build()))
    };
    discs.as_chunks().0.iter().zip(turns).enumerate().map(position).collect()
}

/// For each symmetry, the square that each square of this board goes to. A hole has -1.
#[pyfunction]
pub fn symmetry_targets(start: &Position) -> Vec<Vec<i8>> {
    let target = |square: Square, symmetry| match start.0.holes().contains(square) {
        true => -1,
        false => start.0.transform_square(square, symmetry).index() as i8,
    };
    Symmetry::ALL.map(|symmetry| Square::ALL.map(|square| target(square, symmetry)).into()).into()
}

#[pyfunction]
pub fn evaluate_positions(
    py: Python<'_>,
    games: Vec<Subject>,
    threads: Whole,
) -> PyResult<Bytes<'_>> {
    let (positions, options) = (bare(games), Options::new().threads(threads.capped() as usize));
    let scores = interruptible(py, |_| evaluate_all(&positions, options))?;
    Ok(PyByteArray::new(py, &Vec::from_iter(scores.iter().flat_map(|it| it.discs().to_ne_bytes()))))
}

/// The scores, the best actions and whether each is exact, and then any scores of every move.
#[pyfunction]
pub fn search_positions(
    py: Python<'_>,
    games: Vec<Subject>,
    limits: Option<(Option<Whole>, Option<Whole>)>,
    all_moves: bool,
    threads: Whole,
) -> PyResult<[Bytes<'_>; 4]> {
    let table = if limits.is_some() { SEARCH_TABLE_MEGABYTES } else { SOLVE_TABLE_MEGABYTES };
    let options = Options::new().threads(threads.capped() as usize).table_megabytes(table);
    let limits = limits.map_or_else(Limits::new, |(depth, nodes)| {
        Limits::from_optional(depth.map(Whole::capped), nodes.map(|it| it.0), None).or_usual()
    });
    let search = |game: Subject| Search::new(game.position).limits(limits);
    let searches = Vec::from_iter(
        games.into_iter().map(search).map(|it| if all_moves { it.all_moves() } else { it }),
    );
    let reports =
        watched(py, |stop| search_all(&searches, options, stop), idle)?.unwrap_or_default();

    let mut arrays: [Vec<u8>; 4] = Default::default();
    for report in reports {
        let [scores, actions, exact, moves] = &mut arrays;
        scores.extend(report.score().discs().to_ne_bytes());
        actions
            .push(report.best_move().and_then(|it| it.square()).map_or(-1, |it| it.index() as i8)
                as u8);
        exact.push(report.is_exact().into());
        if all_moves {
            let mut row = [f32::NAN; Square::ALL.len()];
            for scored in report.moves() {
                scored
                    .played()
                    .square()
                    .into_iter()
                    .for_each(|it| row[it.index()] = scored.score().discs());
            }
            moves.extend(row.map(f32::to_ne_bytes).as_flattened());
        }
    }
    Ok(arrays.map(|bytes| PyByteArray::new(py, &bytes)))
}
