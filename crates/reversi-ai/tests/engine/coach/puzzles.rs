use std::collections::HashSet;

use proptest::prelude::*;
use reversi_ai::{
    Limits,
    coach::{Attempt, AttemptError, Puzzle, PuzzleFinder},
};
use reversi_core::{Difficulty, IllegalMove, Position, Square};
use reversi_oracle::strategies::{any_board, played, seeded};

use super::{StopsAfter, board, game, winners};
use crate::{follow, position, small_engine};

fn find(mut finder: PuzzleFinder) -> Puzzle {
    finder.find(&mut small_engine(), &mut ()).unwrap().unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_position_is_a_puzzle_when_the_naive_solver_finds_one_winner(board in any_board(2..=6)) {
        let puzzle = Puzzle::from_position(&mut small_engine(), position(board), &mut ()).unwrap();
        let expected = match winners(&board)[..] {
            [only] if board.moves().len() > 1 => Some((only, board.solve())),
            _ => None,
        };
        prop_assert_eq!(puzzle.map(|it| (it.answer().index(), it.score().round())), expected);
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn a_game_gives_up_the_puzzles_in_it((squares, _) in played(0..=0)) {
        let game = game(&squares);
        let puzzles = Puzzle::from_game(&mut small_engine(), &game, &mut ()).unwrap();
        let late = game.placements().map(|placed| placed.before());
        for position in late.filter(|position| (4..=6).contains(&position.empties().len())) {
            let is_puzzle = position.legal_moves().len() > 1 && winners(&board(position)).len() == 1;
            prop_assert_eq!(puzzles.iter().any(|it| it.position() == position), is_puzzle);
        }
    }

    #[test]
    fn a_puzzle_is_played_out_and_each_wrong_try_refuted(seed: u64, empties in 4..=7_usize) {
        let (puzzle, mut engine) = (find(PuzzleFinder::new(seed).empties(empties)), small_engine());
        let (mut position, solver) = (puzzle.position(), puzzle.position().turn());
        prop_assert_eq!(position.empties().len(), empties);
        prop_assert_eq!(winners(&board(position)), [puzzle.answer().index()]);
        while !position.is_over() {
            let before = position;
            prop_assert_eq!(before.turn(), solver);
            for square in before.legal_moves() {
                let attempt = Attempt::new(&mut engine, before, square, &mut ()).unwrap();
                let (end, truth) = (follow(before, attempt.line()), -board(before).play(square.index()).solve());
                prop_assert!(end.is_over());
                prop_assert_eq!((end.final_score(solver), attempt.wins()), (truth, truth > 0));
                if attempt.wins() {
                    position = attempt.after();
                }
            }
            prop_assert_ne!(position, before);
        }
        prop_assert!(position.final_score(solver) > 0);
    }
}

#[test]
fn the_grade_is_how_deep_a_search_must_go() {
    for (seed, &difficulty) in (0..6).zip(Difficulty::ALL.iter().cycle()) {
        let puzzle = find(PuzzleFinder::new(seed).difficulty(difficulty));
        let depths = [1..=2, 3..=5, 6..=10];
        assert!(depths[difficulty as usize].contains(&puzzle.depth()));
        for depth in (puzzle.depth() - 1).max(1)..=10 {
            let report = small_engine().search(puzzle.position(), Limits::new().depth(depth));
            let finds_it = report.best_move() == Some(puzzle.answer().into());
            assert_eq!(finds_it, depth >= puzzle.depth(), "{puzzle:?} at {depth}");
        }
    }
}

#[test]
fn a_seed_fixes_the_puzzle_even_across_a_stop() {
    let mut engine = small_engine();
    let puzzles = Vec::from_iter((0..8).map(|seed| {
        let mut finder = PuzzleFinder::new(seed).empties(6);
        assert!(finder.find(&mut engine, &mut StopsAfter(30)).is_err());
        let puzzle = finder.find(&mut engine, &mut ()).unwrap().unwrap();
        let again = find(PuzzleFinder::new(seed).empties(6));
        assert_eq!((puzzle.position(), puzzle.depth()), (again.position(), again.depth()));
        puzzle.position()
    }));
    assert_eq!(HashSet::<&Position>::from_iter(&puzzles).len(), 8);
    assert!(puzzles.iter().any(|puzzle| puzzle.turn() != puzzles[0].turn()));
}

#[test]
fn a_kind_that_cannot_exist_is_given_up_on() {
    for finder in [
        PuzzleFinder::new(1).empties(2),
        PuzzleFinder::new(1).empties(5).difficulty(Difficulty::Hard),
    ] {
        assert_eq!(finder.clone().find(&mut small_engine(), &mut ()), Ok(None));
    }
}

#[test]
fn a_try_can_be_illegal_or_stopped() {
    let attempt =
        |square| Attempt::new(&mut small_engine(), Position::START, square, &mut StopsAfter(3));
    assert_eq!(attempt(Square::D4), Err(AttemptError::Illegal(IllegalMove::Occupied(Square::D4))));
    assert!(matches!(attempt(Square::F5), Err(AttemptError::Stopped(_))));
}
