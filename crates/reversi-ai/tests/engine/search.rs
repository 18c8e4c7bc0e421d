use reversi_ai::*;
use reversi_core::{Game, Move, Position, Square};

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
        let search = Search::at_strength(start, reversi_core::Level::Expert, 0)
            .limits(Limits::new().depth(4));
        for scored in engine.run(search, &mut ()).moves() {
            assert_eq!(
                scored.score(),
                -minimax(&mut engine, start.play(scored.played()).unwrap(), 3)
            );
        }
    }
}

#[test]
fn the_static_score_is_the_leaf_of_a_search_but_for_a_tempo() {
    let mut engine = small_engine();
    for seed in 0..30 {
        let start = self_play(seed, 2 * seed as usize + 2);
        for scored in engine.analyze(start, Limits::new().depth(1)).moves() {
            if scored.played() != Move::Pass {
                let leaf = engine.evaluate(start.play(scored.played()).unwrap());
                assert!((scored.score().discs() + leaf.discs()).abs() < 1.5, "{start}");
            }
        }
        engine.clear();
    }
    let wiped_out: Game = "d3c3b3d2e1d6d7e3f4".parse().unwrap();
    assert_eq!(engine.evaluate(wiped_out.position()).round().abs(), 64);
}

#[test]
fn a_forced_wipe_out_is_exact_at_any_depth() {
    let start = "d3c3b3d2e1d6d7".parse::<Game>().unwrap().position();
    for depth in [2, 3, 8] {
        let report = small_engine().analyze(start, Limits::new().depth(depth));
        let [.., better, worst] = report.moves() else { panic!("too few moves") };
        assert_eq!((worst.played(), worst.score().round()), (Square::E3.into(), -64));
        assert!(worst.is_exact() && !better.is_exact() && !report.is_exact());
    }
}

#[test]
fn the_fixed_workload_repeats_on_a_used_engine() {
    let mut engine = small_engine();
    let first = engine.bench();
    assert_eq!(first.searches(), 20);
    assert_eq!(engine.bench(), first);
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
