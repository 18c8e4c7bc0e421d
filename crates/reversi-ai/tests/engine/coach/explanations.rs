//! Every explanation goes before the naive checker.

use std::collections::BTreeSet;

use reversi_ai::{
    Limits,
    coach::{Reason, explain, explain_better},
};
use reversi_core::{Game, Goal, Move, Position, Shape, Square::*};

use super::checker::confirms;
use crate::{finished_game, played_from, small_engine};

/// Checks what is said of every move but the best in these games, and returns the kinds of reason.
fn check_games(games: impl Iterator<Item = Game>) -> BTreeSet<&'static str> {
    let (mut engine, mut kinds) = (small_engine(), BTreeSet::new());
    for placed in games.flat_map(|game| Vec::from_iter(game.placements())) {
        let position = placed.before();
        let report = engine.analyze(position, Limits::new().depth(6).exact_from(11));
        for scored in &report.moves()[1..] {
            let (played, best) = (scored.line(), report.line());
            let found = explain(position, played, best);
            let names = BTreeSet::from_iter(found.iter().map(|it| it.reason().name()));
            assert!(found.len() <= 2 && names.len() == found.len());
            for it in found.iter().chain(&explain_better(position, played, best)) {
                kinds.insert(it.reason().name());
                assert!(confirms(position, played, best, it), "{position} {played:?}: {it}");
                assert!(!confirms(position, best, played, it), "{position} {best:?}: {it}");
                assert!(!it.squares().is_empty());
            }
        }
    }
    kinds
}

#[test]
fn what_is_said_of_any_move_is_true_and_not_true_of_the_best() {
    let kinds = check_games((0..12).map(finished_game));
    // A few kinds are too rare to count on in so few games.
    assert!(kinds.len() >= 40, "{kinds:?}");
}

#[test]
fn a_variant_gets_only_reasons_that_are_true_and_apt_there() {
    let [most, fewest] = Goal::ALL.map(|goal| {
        let starts = ["6x6", "octagon", "7x5"].map(|it| it.parse::<Shape>().unwrap().start());
        check_games(starts.into_iter().map(|start| played_from(start.with_goal(goal), 1)))
    });
    assert!(most.contains("loses_corner") && !most.contains("unbalanced_edge"), "{most:?}");
    assert!(fewest.contains("stuck_with_corner") && !fewest.contains("loses_corner"), "{fewest:?}");
}

#[test]
fn a_wipeout_comes_first() {
    let position = "d3c3b3d2e1d6d7".parse::<Game>().unwrap().position();
    let (played, best) = ([E3, F4].map(Move::from), [C5, B6].map(Move::from));
    let found = &explain(position, &played, &best)[0];
    assert_eq!(found.reason(), Reason::AllowsWipeout);
    assert!(confirms(position, &played, &best, found));
}

#[test]
fn lines_that_cannot_be_compared_explain_nothing() {
    let legal = [F5, D6].map(Move::from);
    for other in [&[][..], &[Move::Pass], &[A1.into()], &legal, &[D3.into(), H8.into()]] {
        assert_eq!(explain(Position::START, &legal, other), []);
        assert_eq!(explain(Position::START, other, &legal), []);
    }
}
