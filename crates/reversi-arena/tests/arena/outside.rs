use std::{fs, path::Path, process::Command, thread, time::Duration};

use reversi_arena::*;
use reversi_core::{Color, Game, Position};

/// A GTP engine that logs its commands, and runs `genmove` when it is asked for a move.
fn scripted(genmove: &str, folder: &Path) -> OutsideEngine {
    let script = format!(
        r#"while read c r; do echo $c $r >>log; case $c in genmove) {genmove};; quit) exit;; *) printf "=\n\n";; esac; done"#
    );
    OutsideEngine::gtp("sh").args(["-c", &script]).dir(folder)
}

/// Whether the process whose id is in `file` ends within a generous time. A zombie has ended.
fn ends(file: &Path) -> bool {
    let id = fs::read_to_string(file).unwrap();
    (0..1000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        let state = Command::new("ps").args(["-o", "stat=", "-p", id.trim()]).output().unwrap();
        matches!(state.stdout.trim_ascii(), [] | [b'Z', ..])
    })
}

#[test]
fn a_hung_engine_is_ended_with_its_children() {
    let folder = tempfile::tempdir().unwrap();
    let engine = scripted("sleep 100 & echo $! >child; wait", folder.path());
    let mut engine = engine.timeout(Duration::from_secs(2));
    assert!(matches!(engine.choose(&Turn::new(&Game::new())), Err(Fault::Hung { .. })));
    assert!(ends(&folder.path().join("child")));
}

#[test]
fn an_engine_that_quits_leaves_no_children() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"sleep 100 & echo $! >child; printf "= resign\n\n""#;
    let mut engine = scripted(script, folder.path());
    assert!(matches!(engine.choose(&Turn::new(&Game::new())), Err(Fault::Resigned)));
    assert!(ends(&folder.path().join("child")));
}

#[test]
fn an_engine_is_told_only_what_it_does_not_know() {
    let folder = tempfile::tempdir().unwrap();
    let mut engine = scripted(r#"printf "= c4\n\n""#, folder.path());
    for transcript in ["", "c4c3", "f5d6"] {
        engine.choose(&Turn::new(&transcript.parse().unwrap())).unwrap();
    }
    let log = fs::read_to_string(folder.path().join("log")).unwrap();
    assert_eq!(
        Vec::from_iter(log.lines().skip(2)).join(", "),
        "clear_board, genmove black, play white c3, genmove black, clear_board, play black f5, play white d6, genmove black"
    );
}

#[test]
fn a_board_that_gtp_cannot_set_up_is_an_error_and_no_forfeit() {
    let folder = tempfile::tempdir().unwrap();
    let engine = Entrant::new("engine", scripted(r#"printf "= d3\n\n""#, folder.path()));
    let openings = [Game::from_position(Position::START.with_turn(Color::White))];
    let contest = Match::new(engine, Entrant::new("random", Random));
    let error = contest.openings(openings.into_iter().collect()).run().unwrap_err();
    assert!(matches!(error, MatchError::CannotPlay { fault: Fault::CustomStart, .. }), "{error}");
}

#[test]
fn an_engine_need_not_list_its_commands() {
    let script = r#"while read c r; do case $c in genmove) r="= c4";; list_commands) r="? no";; *) r="=";; esac; printf "$r\n\n"; done"#;
    let mut engine = OutsideEngine::gtp("sh").args(["-c", script]);
    assert_eq!(engine.choose(&Turn::new(&Game::new())).unwrap().to_string(), "c4");
}
