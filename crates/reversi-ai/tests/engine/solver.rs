use proptest::prelude::*;
use reversi_ai::*;
use reversi_core::{Game, Move, Position};
use reversi_oracle::strategies::*;

use crate::{follow, position, self_play, small_engine};

/// Plain alpha-beta on the public rules: a second oracle, quick enough for the solver's upper tiers.
pub fn alpha_beta(position: Position, mut alpha: i32, beta: i32) -> i32 {
    if position.is_over() {
        return position.final_score(position.turn());
    }
    let squares = position.legal_moves().iter().map(Move::Place);
    let mut children =
        Vec::from_iter(squares.chain([Move::Pass]).flat_map(|played| position.play(played)));
    children.sort_by_cached_key(|child| child.legal_moves().len());
    for child in children {
        alpha = alpha.max(-alpha_beta(child, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

pub fn assert_solves(engine: &mut Engine, start: Position, expected: i32) {
    let report = engine.solve(start);
    assert_eq!(report.score(), Score::from_discs(expected), "{start}");
    assert_eq!((report.is_exact(), report.stop_reason()), (true, StopReason::Solved));
    let end = follow(start, report.line());
    assert!(end.is_over(), "{start}");
    assert_eq!(end.final_score(start.turn()), expected, "{start}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_endgames_match_the_naive_solver(board in any_board(0..=6)) {
        assert_solves(&mut small_engine(), position(board), board.solve());
    }

    #[test]
    fn every_move_gets_its_true_score(board in any_board(1..=5)) {
        let report = small_engine().analyze(position(board), Limits::new());
        prop_assert!(report.moves().is_sorted_by_key(|scored| -scored.score()));
        let mut found = Vec::from_iter(report.moves().iter().flat_map(|scored| {
            Some((scored.played().square()?.index(), scored.score().round()))
        }));
        found.sort();
        let expected = Vec::from_iter(board.moves().into_iter().map(|at| (at, -board.play(at).solve())));
        prop_assert_eq!(found, expected);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn larger_endgames_match_alpha_beta(board in any_board(7..=13)) {
        let start = position(board);
        let expected = alpha_beta(start, -64, 64);
        assert_solves(&mut small_engine(), start, expected);

        let outcome = small_engine().run(Search::new(start).outcome_only(), &mut ());
        prop_assert_eq!(outcome.score().round(), i32::signum(expected));
        if let Some(best) = outcome.best_move() {
            let after = -alpha_beta(start.play(best).unwrap(), -1, 1);
            prop_assert_eq!(after.signum(), i32::signum(expected));
        }
    }
}

#[test]
fn a_stuck_side_passes_and_a_finished_game_has_no_move() {
    let stuck: Position = format!("OX{} X", "-".repeat(62)).parse().unwrap();
    let report = small_engine().solve(stuck);
    assert_eq!((report.best_move(), report.score().round()), (Some(Move::Pass), -64));

    let wipeout = "d3c3b3d2e1d6d7e3f4".parse::<Game>().unwrap().position();
    let report = small_engine().solve(wipeout);
    assert_eq!((report.best_move(), report.score().round(), report.is_exact()), (None, -64, true));
}

#[test]
fn threads_and_table_size_do_not_change_the_score() {
    let mut engines = [(1, 0), (2, 16), (8, 16), (8, 0)].map(|(threads, megabytes)| {
        Engine::with_options(Options::new().threads(threads).table_megabytes(megabytes))
    });
    for seed in 0..8 {
        let start = self_play(seed, 16 + seed as usize / 2);
        let expected = Engine::new().solve(start).score().round();
        for engine in &mut engines {
            assert_solves(engine, start, expected);
        }
    }
}

/// These are large enough for selective passes and for sharing between threads. `alpha_beta` gave
/// the scores, but takes too long to do so in every run.
#[test]
fn large_endgames_have_their_known_scores() {
    for (board, expected) in [
        ("--OOOOO---OOOOO--XXOOOOO-XXOOOXX-OOOOXXX-OOOOXXO--OXXXX---OXO--- X", 0),
        ("--OXXO-----XXXX-OOXXOXOX-OXXXOO-OOOOXXOO-OOOXOOO--XXXX----XXXX-- O", -10),
        ("-----X---XXXXXO-OOXXXOO-OOOOOXO-OOOXXXXOOOOOOXOX--OOOO----OOO--- X", 2),
    ] {
        let start: Position = board.parse().unwrap();
        for threads in [1, 4] {
            let mut engine = Engine::with_options(Options::new().threads(threads));
            let outcome = engine.run(Search::new(start).outcome_only(), &mut ());
            assert_eq!(outcome.score().round(), i32::signum(expected), "{start}");
            assert_solves(&mut engine, start, expected);
        }
    }
}

#[test]
fn wipe_outs_and_near_ones_are_proven_in_few_nodes() {
    for (board, expected) in [
        ("OOO--O--OOOXO---OOOOOO--OOOXOX--OOXOX---OXOXXX--OOOXX---OOOOO--- X", -64),
        ("---XXXXX-O--XXXX-OOOXXXX--OOXXXX---OXXXX-OOOOXXX--O-XOXX---O---X X", 64),
        ("---O---X-OOOOOOX--OOOOXX---OOOXX--OOOXXX--OOXXXX---OOOXO--XOO-XX X", 62),
    ] {
        let start: Position = board.parse().unwrap();
        assert!(small_engine().search(start, Limits::new().nodes(500_000)).is_exact(), "{start}");
        assert_solves(&mut small_engine(), start, expected);
    }
}
