use reversi_core::{Game, Position};
use serde_json::json;

use crate::program::{BLACK_IS_STUCK, WIPEOUT, follow, plodding_game, run};

#[test]
fn every_move_gets_a_score_and_a_legal_line_best_first() {
    let position = "f5d6c3".parse::<Game>().unwrap().position();
    for limit in [["--depth", "3"], ["--move-time", "5"]] {
        let analysis = run(&[&["analyze", "f5d6c3", "--json"], &limit[..]].concat(), "").json();
        let moves = analysis[0]["moves"].as_array().unwrap();
        assert_eq!(moves.len(), position.legal_moves().len());
        assert!(moves.is_sorted_by_key(|scored| -scored["score"].as_f64().unwrap()));
        for scored in moves {
            assert_eq!([&scored["line"][0], &scored["exact"]], [&scored["move"], &json!(false)]);
            assert!((0.0..=1.0).contains(&scored["chance"].as_f64().unwrap()));
            follow(position, &scored["line"]);
        }
    }
}

#[test]
fn an_endgame_is_exact_and_each_line_ends_at_its_score() {
    let position = plodding_game(true, 10).position();
    let analysis = run(&["analyze", &position.to_string(), "--json", "--threads", "2"], "").json();
    for scored in analysis[0]["moves"].as_array().unwrap() {
        let end = follow(position, &scored["line"]);
        assert!(end.is_over() && scored["exact"] == true);
        assert_eq!(scored["score"], end.final_score(position.turn()));
    }
    assert!(run(&["analyze", &position.to_string()], "").text().contains("line (exact)"));
}

#[test]
fn a_stuck_side_passes_and_a_finished_game_has_no_moves() {
    let passed = BLACK_IS_STUCK.concat().parse::<Game>().unwrap().position();
    let stuck: Position = passed.with_turn(!passed.turn());
    let input = format!("{stuck}\n{}\n", WIPEOUT.concat());
    let analyses = run(&["analyze", "-", "--depth", "2", "--json"], &input).json();
    assert_eq!(analyses[0]["moves"][0]["move"], "pass");
    assert_eq!([&analyses[1]["move"], &analyses[1]["moves"]], [&json!(null), &json!([])]);
    assert!(run(&["analyze", "-", "--depth", "2"], &input).text().contains("Final score"));
}

#[test]
fn a_rating_adds_likelihoods_that_sum_to_one() {
    let passed = BLACK_IS_STUCK.concat().parse::<Game>().unwrap().position();
    for input in ["f5d6c3", &passed.with_turn(!passed.turn()).to_string()] {
        let analysis =
            run(&["analyze", input, "--depth", "2", "--rating", "1500", "--json"], "").json();
        let moves = analysis[0]["moves"].as_array().unwrap().iter();
        let sum: f64 = moves.map(|scored| scored["likelihood"].as_f64().unwrap()).sum();
        assert!((sum - 1.0).abs() < 1e-4);
    }
}
