use reversi_core::{Color, Game};
use reversi_persist::{Format, Record, Tag};
use serde_json::{from_value, json, to_value};

use crate::{BLACK_STUCK, WIPEOUT, only, record, write};

#[test]
fn a_record_from_any_format_survives_whole() {
    let stuck = BLACK_STUCK.parse::<Game>().unwrap().position().with_turn(Color::Black);
    let ggf_moves = "B[D3/1.25/0.5]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]";
    for record in [
        only("[Black \"b\"]\n[Annotator \"a\"]\n[Result \"20-44\"]\n1. f5?! $4 {why} d6"),
        only("(;GM[2]PB[b]RE[W+R]US[someone];B[f5]C[two\nlines]LB[a1:x];W[d6])"),
        only(format!("(;GM[Othello]KM[0]TI[5:00]{ggf_moves};)")),
        only(format!("(;GM[Othello]{ggf_moves}B[PA//3]W[E3];)")),
        only(format!("{stuck}; PA:-12;")),
        only(write(&[record(WIPEOUT)], Format::Wthor)),
    ] {
        let text = serde_json::to_string(&record).unwrap();
        assert_eq!(serde_json::from_str::<Record>(&text).unwrap(), record, "{text}");
    }
}

#[test]
fn fields_may_be_left_out_and_text_is_made_safe() {
    let read: Record = from_value(json!({"game": "f5", "tags": {"black": "a\x1b[2J"}})).unwrap();
    assert_eq!(read, record("f5").with_tag(Tag::Black, "a\u{fffd}[2J"));
    assert_eq!(to_value(&read).unwrap()["game"], "f5");
}

#[test]
fn what_no_file_could_hold_is_refused() {
    let other_tag = |name| json!({"other_tags": [{"format": "sgf", "name": name, "value": "f5"}]});
    for (fields, cause) in [
        (json!({"game": "f5f5"}), "move 2: f5 is already taken"),
        (json!({"moves": "f5"}), "unknown field `moves`"),
        (json!({"game": "f5", "pass_pending": true}), "forced pass"),
        (json!({"game": "f5", "notes": {"1": {}}}), "the index 1"),
        (json!({"game": "f5", "notes": {"0": {"marks": ["d6"]}}}), "\"d6\" is not a mark"),
        (json!({"stated_score": 65}), "the score 65"),
        (json!({"move_scores": [["a1", 0]]}), "a1 flips no discs"),
        (json!({"variations": [{"moves": "f5a1"}]}), "variation 1: move 2: a1 flips no discs"),
        (json!({"variations": [{"moves": "f5", "notes": {"1": {}}}]}), "the index 1"),
        (other_tag("B"), "cannot be the name"),
        (other_tag("X[];B"), "cannot be the name"),
    ] {
        let error = from_value::<Record>(fields).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn variations_are_listed_only_where_there_are_some() {
    assert_eq!(to_value(record("f5")).unwrap().get("variations"), None);
    let json = json!({"game": "f5d6", "variations": [
        {"moves": "f5f6e6", "notes": {"1": {"marks": ["!"]}}}, {"moves": "f5f6c4"}
    ]});
    let expected = only("[Event \"\"] 1. f5 d6 (1... f6! 2. e6 (2. c4))");
    assert_eq!(from_value::<Record>(json).unwrap(), expected);
}
