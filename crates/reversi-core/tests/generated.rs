//! The input that users' own property tests and fuzzers get.
#![cfg(all(feature = "arbitrary", feature = "proptest"))]

use std::collections::HashSet;

use arbitrary::Unstructured;
use proptest::{collection::vec, prelude::*, strategy::ValueTree, test_runner::TestRunner};
use reversi_core::{Game, Position};

fn samples<S: Strategy>(strategy: S) -> Vec<S::Value> {
    let mut runner = TestRunner::new(reversi_oracle::strategies::seeded(1));
    Vec::from_iter((0..2000).map(|_| strategy.new_tree(&mut runner).unwrap().current()))
}

fn fuzzed<T: for<'a> arbitrary::Arbitrary<'a>>() -> Vec<T> {
    let inputs = samples(vec(any::<u8>(), 0..120));
    inputs.iter().map(|bytes| Unstructured::new(bytes).arbitrary().unwrap()).collect()
}

#[test]
fn positions_are_valid_and_varied() {
    for positions in [samples(any::<Position>()), fuzzed()] {
        assert!(positions.iter().all(|&it| it.to_string().parse() == Ok(it) && !it.is_variant()));
        let sizes = HashSet::<usize>::from_iter(positions.iter().map(|it| it.empties().len()));
        assert!(sizes.len() > 58 && positions.iter().any(|it| it.is_over()));
        assert!(positions.iter().any(|it| it.must_pass()));
    }
}

#[test]
fn games_are_legal_and_have_passes_and_ends() {
    for games in [samples(any::<Game>()), fuzzed()] {
        assert!(games.iter().all(|game| game.to_string().parse().as_ref() == Ok(game)));
        assert!(games.iter().flat_map(Game::placements).any(|placed| placed.forced_pass()));
        assert!(games.iter().any(Game::is_over));
    }
}
