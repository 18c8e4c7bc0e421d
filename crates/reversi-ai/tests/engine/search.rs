use reversi_ai::*;
use reversi_core::{Move, Position, Symmetry};

use crate::{follow, self_play, small_engine};

#[test]
fn every_kernel_visits_the_same_nodes() {
    for (empties, limits) in [(44, Limits::new().depth(9)), (18, Limits::new())] {
        let start = self_play(3, empties);
        let [portable, fastest] = [true, false].map(|portable| {
            Engine::with_options(Options::new().portable(portable)).search(start, limits)
        });
        assert_eq!(portable, fastest);
    }
}

/// Each search reads its root's patterns afresh, so this also checks their incremental update.
#[test]
fn a_level_that_prunes_nothing_agrees_with_minimax() {
    fn minimax(engine: &mut Engine, position: Position, depth: u32) -> Score {
        if depth == 1 || position.is_over() {
            return engine.search(position, Limits::new().depth(1)).score();
        }
        if let Ok(passed) = position.play(Move::Pass) {
            return -minimax(engine, passed, depth);
        }
        let children = position.legal_moves().iter().flat_map(|square| position.play(square));
        children.map(|child| -minimax(engine, child, depth - 1)).max().unwrap()
    }
    let mut engine = small_engine();
    for seed in 0..6 {
        let start = self_play(seed, 20 + 6 * seed as usize);
        let search =
            Search::at_level(start, reversi_core::Level::Expert, 0).limits(Limits::new().depth(4));
        for scored in engine.run(search, &mut ()).moves() {
            assert_eq!(
                scored.score(),
                -minimax(&mut engine, start.play(scored.played()).unwrap(), 3)
            );
        }
    }
}

#[test]
fn the_evaluation_is_the_same_for_a_turned_board() {
    let start = self_play(5, 31);
    let scores = Symmetry::ALL[..4]
        .iter()
        .map(|&turn| small_engine().search(start.transform(turn), Limits::new().depth(1)).score());
    let scores = Vec::from_iter(scores);
    assert_eq!(scores, [scores[0]; 4]);
}

#[test]
fn an_analysis_has_every_move_best_first_with_a_playable_line() {
    let start = self_play(1, 40);
    let report = small_engine().analyze(start, Limits::new().depth(7));
    assert_eq!(
        (report.depth(), report.stop_reason(), report.is_exact()),
        (7, StopReason::Depth, false)
    );
    assert!(report.moves().is_sorted_by_key(|scored| -scored.score()));
    let squares = report.moves().iter().flat_map(|scored| scored.played().square());
    assert_eq!(reversi_core::Bitboard::from_iter(squares), start.legal_moves());
    for scored in report.moves() {
        assert_eq!(follow(start, scored.line()).empties().len(), 33);
    }
}

#[test]
fn a_cleared_engine_is_like_a_new_one() {
    let (start, limits) = (self_play(2, 17), Limits::new());
    let mut engine = small_engine();
    let first = engine.search(start, limits);
    assert!(engine.search(start, limits).nodes() < first.nodes());
    engine.clear();
    assert_eq!(engine.search(start, limits), first);
}

#[test]
fn weights_files_are_checked() {
    let bytes = include_bytes!("../../weights.bin");
    assert!(bytes.len() <= 4_000_000);
    let error = Weights::from_bytes(&bytes[..1000]).unwrap_err();
    assert!(matches!(error, WeightsError::WrongSize { found: 1000, .. }));

    let search = |weights| {
        Engine::with_options(Options::new().weights(weights))
            .search(Position::START, Limits::new().depth(5))
    };
    assert_eq!(search(Weights::from_bytes(bytes).unwrap()), search(Weights::default()));

    let mut garbled = bytes.to_vec();
    garbled[64..].reverse();
    assert!(search(Weights::from_bytes(&garbled).unwrap()).best_move().is_some());
}
