//! The eight images of a position get the same answers.

use proptest::prelude::*;
use reversi_ai::*;
use reversi_core::{Move, Position, Symmetry};
use reversi_oracle::strategies::*;

use crate::{position, small_engine};

/// Each move's score, by the position that it leads to, whichever way that is turned.
fn outcomes(start: Position, report: &Report) -> Vec<(String, Score)> {
    let after = |played: Move| start.play(played).unwrap().canonical().to_string();
    report.moves().iter().map(|scored| (after(scored.played()), scored.score())).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn all_images_get_the_same_scores(board in boards(8..=58), depth in 1..=7u32) {
        let limits = Limits::new().depth(depth);
        let answers = Symmetry::ALL.map(|symmetry| {
            let image = position(board).transform(symmetry);
            let (search, analysis) = (small_engine().search(image, limits), small_engine().analyze(image, limits));
            let nodes = [search.nodes(), analysis.nodes()];
            (small_engine().evaluate(image), outcomes(image, &search), outcomes(image, &analysis), nodes)
        });
        for answer in &answers {
            prop_assert_eq!(answer, &answers[0]);
        }
    }
}

#[test]
fn the_four_first_moves_get_one_score() {
    let report = small_engine().analyze(Position::START, Limits::new().depth(11));
    let scores = Vec::from_iter(report.moves().iter().map(ScoredMove::score));
    assert_eq!(scores, [report.score(); 4]);
}

#[test]
fn a_game_keeps_the_use_of_the_table_in_any_image() {
    let (start, limits) = (crate::self_play(1, 40), Limits::new().depth(10));
    let mut engine = small_engine();
    let first = engine.search(start, limits);
    for symmetry in Symmetry::ALL {
        assert!(engine.search(start.transform(symmetry), limits).nodes() < first.nodes() / 2);
    }
}
