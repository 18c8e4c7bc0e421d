use std::{fs, path::Path};

use crate::{
    PGN,
    program::{Run, run},
};

fn convert(input: &Path, format: &str, output: &Path) -> Run {
    run(&["convert", input.to_str().unwrap(), "--to", format, "-o", output.to_str().unwrap()], "")
}

#[test]
fn a_file_is_converted_in_place_through_every_format() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games");
    fs::write(&file, PGN.replace("a1", "f6")).unwrap();
    for format in ["ggf", "sgf", "wthor", "pgn"] {
        convert(&file, format, &file).text();
    }
    assert!(fs::read_to_string(&file).unwrap().contains("[Black \"Club Beta\"]"));
    let moves = run(&["convert", file.to_str().unwrap(), "--to", "transcript"], "");
    assert_eq!(moves.text(), "f5d6c3\nf5f6\nd3\n");
    assert_eq!(moves.err, "reversi: left out of the output: names\n");
}

#[test]
fn after_a_bad_record_a_new_file_gets_the_rest_and_an_old_one_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new] = ["old", "new"].map(|name| folder.path().join(name));
    fs::write(&old, PGN).unwrap();
    assert_eq!(convert(&old, "transcript", &old).status, Some(1));
    assert_eq!(convert(&old, "transcript", &new).status, Some(1));
    assert_eq!(fs::read_to_string(&old).unwrap(), PGN);
    assert_eq!(fs::read_to_string(&new).unwrap(), "f5d6c3\nd3\n");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_game_that_the_format_cannot_hold_is_named() {
    let board = run(&["convert", "f5", "--to", "board"], "");
    let done = run(&["convert", "-", "--to", "wthor"], board.text());
    assert_eq!((done.status, done.out.as_str()), (Some(1), ""));
    assert!(done.err.contains("wthor cannot hold a game with a custom start"), "{}", done.err);
}

#[test]
fn diagrams_show_the_last_position() {
    let text = run(&["convert", "f5", "--to", "diagram", "--legal-moves"], "");
    assert!(text.text().contains("\n4 - - - O X . - -\n"));
    assert!(run(&["convert", "f5", "--to", "svg"], "").text().ends_with("</svg>\n"));
    assert!(run(&["convert", "f5\nd3", "--to", "svg"], "").err.contains("choose one with --game"));
}

#[test]
fn what_wthor_would_misstate_is_said_once() {
    let done = run(&["convert", "-", "--to", "wthor"], PGN.replace("a1", "f6"));
    let counts = ["names in other files", "result open"].map(|it| done.err.matches(it).count());
    assert_eq!((done.status, counts), (Some(0), [1, 1]), "{}", done.err);
    assert_eq!(run(&["convert", "d3c3b3d2e1d6d7e3f4", "--to", "wthor"], "").err, "");
}

#[test]
#[cfg(target_os = "linux")]
fn a_conversion_that_is_killed_leaves_no_draft() {
    use std::{
        io::Write,
        process::{Command, Stdio},
    };

    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(crate::program::REVERSI);
    command.args(["convert", "-", "--to", "ggf", "-o", "games.ggf"]).current_dir(&folder);
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so the program has begun once this is written.
    child.stdin.as_mut().unwrap().write_all("f5d6c3\n".repeat(20_000).as_bytes()).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn variations_cross_from_pgn_to_sgf_and_back() {
    let moves = "1. f5 d6 (1... f6!? {parallel} 2. e6) 2. c3 *";
    let sgf = run(&["convert", "-", "--to", "sgf"], format!("[Black \"Alpha\"] {moves}"));
    let pgn = run(&["convert", "-", "--to", "pgn"], sgf.text());
    assert!(pgn.text().contains(moves) && pgn.text().contains("Alpha"), "{}", pgn.out);
    assert_eq!((&*sgf.err, &*pgn.err), ("", ""));
}

#[test]
fn a_fault_in_a_variation_is_named_once_by_each_command_and_fails_nothing() {
    let pgn = "[Event \"a\"] 1. d3 *\n[Event \"b\"]\n1. f5 d6 (1... a1) *";
    let warning = "standard input: record 2, line 3, column 16: move 2: a1 flips no discs";
    for command in ["convert - --to sgf", "analyze - --depth 1", "review - --depth 1"] {
        let done = run(&Vec::from_iter(command.split(' ')), pgn);
        assert_eq!((done.status, done.err.matches(warning).count()), (Some(0), 1), "{}", done.err);
    }
    assert_eq!(run(&["convert", "-", "--to", "sgf", "--game", "1"], pgn).err, "");
}

#[test]
fn games_are_turned_mirrored_and_numbered() {
    let convert = |options: &str| {
        crate::program::run(
            &Vec::from_iter("convert d3c5".split(' ').chain(options.split(' '))),
            "",
        )
    };
    assert_eq!(convert("--to transcript --first-move f5").text(), "f5d6\n");
    assert_eq!(convert("--to transcript --turn 180").text(), "e6f4\n");
    for (options, moves) in [("--turn 90", "f4d3"), ("--turn 270", "c5e6"), ("--mirror", "e3f5")] {
        assert!(
            convert(&format!("--to transcript {options}"))
                .text()
                .ends_with(&format!("X;{moves}\n"))
        );
    }
    assert!(
        convert("--to transcript --first-move a1").err.contains("cannot be turned to open on a1")
    );
    assert!(convert("--to diagram --numbers").text().contains("5  -  -  2  X  O  -  -  -"));
    assert!(convert("--to svg --numbers").text().contains(">2</text>"));
    assert_eq!(convert("--to pgn --numbers").status, Some(1));
}

#[test]
fn a_link_or_a_fen_may_be_typed() {
    for typed in [
        "https://example.org/hamlite.html?kifu=f5&ai=off",
        "hamlite.html?kifu=f5",
        "8/8/8/3ppp2/3Pp3/8/8/8 w",
    ] {
        let board = crate::program::run(&["convert", typed, "--to", "board"], "");
        assert!(board.text().contains("OX------XXX"), "{typed}");
    }
}
