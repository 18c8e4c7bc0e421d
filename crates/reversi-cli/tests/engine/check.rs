use reversi_oracle::Board;

use crate::program::run;

#[test]
fn the_cases_are_the_oracles() {
    for case in run(&["check", "--cases", "--variants"], "").json() {
        let board = Board::read(case["board"].as_str().unwrap());
        let name = |square: usize| reversi_core::Square::ALL[square].to_string();
        assert_eq!(case["moves"].as_object().unwrap().len(), board.moves().len());
        for square in board.moves() {
            let flips = Vec::from_iter(board.flips(square).into_iter().map(name));
            assert_eq!(case["moves"][name(square)], serde_json::json!(flips));
        }
    }
}

#[test]
#[cfg(unix)]
fn a_broken_generator_is_reported_with_its_line_and_what_it_said() {
    let start = reversi_core::Position::START.to_string();
    for (script, words) in [
        (
            "read b; echo oops >&2; exit 3",
            "crashed (exit status: 3, after \"oops\", when it was given",
        ),
        ("read b; printf 'd3 \\033[2J\\n'; read b", "answered \"d3 \\u{1b}[2J\" to"),
        ("read b; read b", "hung: no answer to"),
    ] {
        let timeout = if words.starts_with("hung") { "200ms" } else { "60s" };
        let run = run(&["check", "--timeout", timeout, "--", "sh", "-c", script], "");
        assert!(
            run.status == Some(1) && run.out.contains(words) && run.out.contains(&start),
            "{}",
            run.out
        );
    }
    let stubborn = run(
        &["check", "--", "sh", "-c", "while read b; do echo E6=E5 d3=d4 f5=e5 c4=d4; done"],
        "",
    );
    assert!(
        stubborn.out.contains("expected  -\nanswered  d3=d4 c4=d4 f5=e5 e6=e5"),
        "{}",
        stubborn.out
    );
    assert!(run(&["check", "--", "./no-such-program"], "").err.contains("cannot run"));
}

#[test]
#[ignore = "needs python3"]
fn the_manuals_generator_passes() {
    let manual = include_str!("../../../../docs/fuzzing.md");
    let (_, code) = manual.split_once("```python").unwrap();
    let passed = run(&["check", "--", "python3", "-c", code.split_once("```").unwrap().0], "");
    assert!(passed.text().contains("is right in all"));
}
