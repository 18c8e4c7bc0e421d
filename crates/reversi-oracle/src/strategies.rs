//! Random boards and games for property tests.

use std::ops::RangeInclusive;

use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

use crate::{Board, Cell};

/// Runs a property `cases` times from a fixed seed.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1883);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Boards with randomly placed discs and this many empty squares. They range from evenly shared to
/// all of one colour.
pub fn scattered(empties: RangeInclusive<usize>) -> impl Strategy<Value = Board> {
    let order = Just(Vec::from_iter(0..64)).prop_shuffle();
    (order, empties, any::<Index>(), any::<bool>()).prop_map(
        |(order, empties, blacks, black_to_move)| {
            let mut cells = [Cell::Empty; 64];
            let blacks = blacks.index(65 - empties);
            for (rank, &square) in order[empties..].iter().enumerate() {
                cells[square] = if rank < blacks { Cell::Black } else { Cell::White };
            }
            Board { cells, black_to_move, is_anti: false }
        },
    )
}

/// Random games from the usual start, played until this many squares are empty or the game ends.
/// Each gives the squares played and the last board, on which the side to move may have to pass.
pub fn played(empties: RangeInclusive<usize>) -> impl Strategy<Value = (Vec<usize>, Board)> {
    played_from(Board::start(), empties)
}

fn played_from(
    start: Board,
    empties: RangeInclusive<usize>,
) -> impl Strategy<Value = (Vec<usize>, Board)> {
    (empties, vec(any::<Index>(), start.count(Cell::Empty))).prop_map(move |(empties, choices)| {
        let (mut squares, mut board) = (Vec::new(), start);
        for choice in choices.iter().skip(empties) {
            if board.is_over() {
                break;
            }
            if board.moves().is_empty() {
                board = board.pass();
            }
            let square = *choice.get(&board.moves());
            squares.push(square);
            board = board.play(square);
        }
        (squares, board)
    })
}

/// Boards of both kinds: [`scattered`] and [`played`].
pub fn boards(empties: RangeInclusive<usize>) -> impl Strategy<Value = Board> {
    prop_oneof![scattered(empties.clone()), played(empties).prop_map(|(_, board)| board)]
}

/// Boards for either goal, with at most this many empty squares. Most have holes: scattered ones,
/// or those around a smaller board, or both.
pub fn variants(empties: RangeInclusive<usize>) -> impl Strategy<Value = Board> {
    let sparse = any::<[u64; 3]>().prop_map(|[a, b, c]| a & b & c);
    let outside = (5..=8, 5..=8).prop_map(|(width, height)| {
        (0..64).filter(|it| it % 8 >= width || it / 8 >= height).map(|it| 1_u64 << it).sum::<u64>()
    });
    let holes = (prop_oneof![Just(0), sparse], prop_oneof![Just(0), outside]);
    (holes, any::<bool>()).prop_flat_map(move |((sparse, outside), is_anti)| {
        let (holes, usual) = (sparse | outside, Board::start());
        let start = Board { is_anti, ..usual.with_holes(holes & usual.bits(Cell::Empty)) };
        prop_oneof![
            scattered(empties.clone())
                .prop_map(move |it| Board { is_anti, ..it.with_holes(holes) }),
            played_from(start, empties.clone()).prop_map(|(_, board)| board),
        ]
    })
}

/// Boards of the usual game and [`variants`], in equal numbers.
pub fn any_board(empties: RangeInclusive<usize>) -> impl Strategy<Value = Board> {
    prop_oneof![boards(empties.clone()), variants(empties)]
}
