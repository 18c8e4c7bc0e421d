use reversi_oracle::Board;
use serde_json::json;

use crate::program::*;

/// The game in which both sides play their first legal square, with six squares left.
fn endgame() -> Board {
    (0..54).fold(Board::start(), |board, _| {
        let board = if board.moves().is_empty() { board.pass() } else { board };
        board.play(board.moves()[0])
    })
}

#[test]
fn it_gives_the_naive_solvers_scores() {
    let board = endgame();
    let [row] = &run(&["solve", &board.to_string(), "--all-moves", "--json"], "").json()[..] else {
        panic!()
    };
    assert_eq!((&row["score"], &row["exact"]), (&json!(board.solve()), &json!(true)));
    assert_eq!(row["move"], row["line"][0]);
    assert_eq!(row["moves"].as_array().unwrap().len(), board.moves().len().max(1));

    let wld = run(&["solve", &board.to_string(), "--wld", "--json"], "").json();
    assert_eq!(wld[0]["score"], board.solve().signum());
}

#[test]
fn a_stuck_side_passes_and_a_finished_game_has_no_move() {
    let input = format!("OX{} X\n", "-".repeat(62));
    assert_eq!(run(&["solve", "-", "--json"], input).json()[0]["move"], "pass");
    let over = run(&["solve", &WIPEOUT.concat(), "--json"], "").json();
    assert_eq!((&over[0]["move"], &over[0]["score"]), (&json!(null), &json!(-64)));
}

#[test]
fn a_wrong_stated_score_is_named_and_the_rest_are_solved() {
    let (board, score) = (endgame(), endgame().solve());
    let wrong = if score == 0 { 2 } else { 0 };
    let result = run(&["solve", "-"], format!("{board}; {wrong:+};\n{board}; {score:+};\n"));
    assert_eq!(result.status, Some(1));
    assert!(result.err.contains(&format!(
        "record 1: the input states {wrong:+}, but perfect play scores {score:+}"
    )));
    assert_eq!(result.out.lines().count(), 4, "a heading, two rows and the totals");
}

#[cfg(unix)]
#[test]
fn an_interrupt_prints_the_best_so_far_as_unproven() {
    use std::{
        io::{BufRead, BufReader, Write},
        process::{Command, Stdio},
        time::Duration,
    };

    use reversi_core::Position;

    // A signal that comes between two positions just ends the program, so try until one does not.
    let interrupt_after = |pause| {
        let mut command = Command::new(REVERSI);
        command.args(["solve", "-", "--threads", "2"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        write!(child.stdin.take().unwrap(), "{}\n{}\n", endgame(), Position::START).unwrap();
        let mut rows = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        rows.nth(1).unwrap();
        std::thread::sleep(pause);
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        (rows.next(), child.wait().unwrap().code())
    };
    let mut attempts = (0..8).map(|attempt| interrupt_after(Duration::from_millis(50 << attempt)));
    let (row, status) = attempts.find(|(row, _)| row.is_some()).unwrap();
    assert!(row.unwrap().contains("(unproven, depth"));
    assert_eq!(status, Some(1));
}
