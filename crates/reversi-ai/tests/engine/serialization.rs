//! Results survive JSON, and JSON that no engine could have written is refused.

use std::fmt::Debug;

use reversi_ai::{coach::*, *};
use reversi_core::{Game, Level, Position, Square};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, from_value, json, to_value};

use crate::{finished_game, self_play, small_engine};

fn survives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
}

/// Asserts that `value` is refused by a rule of its own once `part` is put at `pointer`.
fn is_refused<T: Serialize + DeserializeOwned + Debug>(value: &T, pointer: &str, part: Value) {
    let mut json = to_value(value).unwrap();
    *json.pointer_mut(pointer).unwrap() = part;
    let error = from_value::<T>(json).unwrap_err().to_string();
    assert!(error.contains(" must "), "{pointer}: {error}");
}

fn review(game: &Game) -> Review {
    let options = ReviewOptions::at_depth(3).solving_nodes(0);
    Review::new(&mut small_engine(), game, options, &mut ()).unwrap()
}

#[test]
fn scores_are_discs_and_names_are_in_snake_case() {
    assert_eq!(to_value(Score::from_discs(-6)).unwrap(), json!(-6));
    assert_eq!(from_value::<Score>(json!(4)).unwrap(), Score::from_discs(4));
    assert_eq!(from_value::<Score>(json!(0.251)).unwrap().discs(), 0.25);
    assert!(from_value::<Score>(json!(1e12)).is_err());
    [i32::MIN, 0, i32::MAX].map(Score::from_discs).iter().for_each(survives);

    assert_eq!(to_value(StopReason::Cancelled).unwrap(), json!("cancelled"));
    assert_eq!(to_value(Reason::ForcesPass).unwrap(), json!("forces_pass"));
    assert_eq!(to_value(Reason::GivesCorner(Square::H8)).unwrap(), json!({"gives_corner": "h8"}));

    let fields = json!({"searches": 20, "nodes": 5000, "checksum": 7});
    let benchmark: Benchmark = from_value(fields.clone()).unwrap();
    assert_eq!((benchmark.searches(), benchmark.nodes(), benchmark.checksum()), (20, 5000, 7));
    assert_eq!(to_value(benchmark).unwrap(), fields);
}

#[test]
fn every_result_of_some_whole_games_survives() {
    let mut engine = small_engine();
    let with_a_pass = "d3c3b3b2f5a3a1c1e3".parse().unwrap();
    for game in (0..4).map(finished_game).chain([with_a_pass]) {
        survives(&review(&game));
        let after = game.placements().flat_map(|placed| placed.before().play(placed.square()));
        for position in after {
            let report = engine.analyze(position, Limits::new().depth(3));
            survives(&report);
            survives(&Hint::from_report(position, &report));
            survives(&engine.search(position, Limits::new().nodes(2000)));
            survives(&engine.run(Search::at_strength(position, Level::Easy, 1), &mut ()));
        }
    }
    for seed in 0..4 {
        let puzzle = PuzzleFinder::new(seed).find(&mut engine, &mut ()).unwrap().unwrap();
        survives(&puzzle);
        for square in puzzle.position().legal_moves() {
            survives(&Attempt::new(&mut engine, puzzle.position(), square, &mut ()).unwrap());
        }
    }
}

#[test]
fn a_result_that_breaks_its_rules_is_refused() {
    let mut engine = small_engine();
    let report = engine.analyze(self_play(0, 40), Limits::new().depth(2));
    is_refused(&report, "/moves/1/line", json!([]));
    is_refused(&report, "/score", json!(99));

    let review = review(&"f5d6c3d3".parse().unwrap());
    is_refused(&review, "/moves/0/played/line", json!([]));
    is_refused(&review, "/moves/0/played/line", json!(["f5", "a1"]));
    is_refused(&review, "/moves/0/played/score", json!(99));
    is_refused(&review, "/moves/0/best/square", json!("a1"));
    is_refused(&review, "/moves/1", to_value(&review.moves()[0]).unwrap());

    let puzzle = PuzzleFinder::new(1).find(&mut engine, &mut ()).unwrap().unwrap();
    is_refused(&puzzle, "/line", json!([]));
    is_refused(&puzzle, "/score", json!(0));
    is_refused(&puzzle, "/position", to_value(Position::START.play(Square::D3).unwrap()).unwrap());

    let attempt = Attempt::new(&mut engine, puzzle.position(), puzzle.answer(), &mut ()).unwrap();
    is_refused(&attempt, "/line", json!([]));
    is_refused(&attempt, "/replies", json!(["d4"]));

    let hint = json!({"suggested": "pass", "score": 0, "reasons": ["forces_pass"]});
    assert!(from_value::<Hint>(hint).unwrap_err().to_string().contains("no reasons"));
}
