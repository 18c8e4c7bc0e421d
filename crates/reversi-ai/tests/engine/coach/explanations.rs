//! Every explanation goes before the naive checker.

use std::collections::BTreeSet;

use reversi_ai::{
    Limits,
    coach::{Reason, explain},
};
use reversi_core::{Game, Move, Position, Square::*};

use super::checker::confirms;
use crate::{finished_game, small_engine};

#[test]
fn what_is_said_of_any_move_is_true_and_not_true_of_the_best() {
    let (mut engine, mut kinds) = (small_engine(), BTreeSet::new());
    for placed in (0..12).flat_map(|seed| Vec::from_iter(finished_game(seed).placements())) {
        let position = placed.before();
        let report = engine.analyze(position, Limits::new().depth(6).exact_from(11));
        for scored in &report.moves()[1..] {
            let (played, best) = (scored.line(), report.line());
            let found = explain(position, played, best);
            let names = BTreeSet::from_iter(found.iter().map(|it| it.reason().name()));
            assert!(found.len() <= 2 && names.len() == found.len());
            kinds.extend(names);
            for it in &found {
                assert!(confirms(position, played, best, it), "{position} {played:?}: {it}");
                assert!(!confirms(position, best, played, it), "{position} {best:?}: {it}");
                assert!(!it.squares().is_empty());
            }
        }
    }
    // A few kinds are too rare to count on in so few games.
    assert!(kinds.len() >= 22, "{kinds:?}");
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
