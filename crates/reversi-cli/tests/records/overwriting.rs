//! `-o` that names the input.

use std::fs;

use crate::program::{Run, run};

const GAMES: &str = "[Black \"Alpha\"]\n1. f5 d6 *\n[Black \"Beta\"]\n1. d3 c3 *\n";

/// Runs a command from a file onto that file, and returns what the file then holds.
fn in_place(command: &str, text: &str) -> (Run, String) {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join("games"), folder.path().join(".").join("games"));
    fs::write(&input, text).unwrap();
    let paths = [input.to_str().unwrap(), "-o", output.to_str().unwrap()];
    let done = run(&Vec::from_iter(command.split(' ').chain(paths)), "");
    (done, fs::read_to_string(input).unwrap())
}

#[test]
fn what_would_be_lost_is_named_and_only_force_loses_it() {
    let variation = "[Event \"Open\"] 1. f5 d6 (1... f6) *";
    for (command, text, lost) in [
        ("review --depth 1", GAMES, "the games"),
        ("review --depth 1 --to ggf", variation, "variations"),
        ("review --depth 1 --to pgn --game 1", GAMES, "the other games"),
        ("review --depth 1 --to ggf", "(;GM[Othello]B[f5/33];)", "the evaluations that it has"),
        ("convert --to diagram", GAMES, "the games"),
        ("convert --to pgn --game 1", GAMES, "the other games"),
        ("convert --to pgn --game 2", GAMES, "the other games"),
        ("convert --to pgn --player beta", GAMES, "the other games"),
        ("convert --to pgn --move 1", GAMES, "the later moves"),
        ("convert --to pgn --empties 59", GAMES, "the later moves"),
        ("convert --to transcript", GAMES, "names"),
        ("convert --to ggf", variation, "variations"),
        (
            "convert --to pgn",
            &variation.replace("f6", "a1"),
            "the parts of variations that could not be read",
        ),
        ("convert --to transcript", "# my games\nf5", "text between the games"),
    ] {
        let (refused, kept) = in_place(command, text);
        assert_eq!((refused.status, &*kept), (Some(1), text), "{command}");
        assert!(refused.err.contains(&format!("would lose {lost}:")), "{}", refused.err);

        let (forced, replaced) = in_place(&format!("{command} --force"), text);
        assert!(forced.status == Some(0) && replaced != text, "{command}: {}", forced.err);
    }
}

#[test]
fn a_rewrite_that_loses_nothing_needs_no_force() {
    for (command, part) in [
        ("convert --to sgf", "PB[Beta]"),
        ("convert --to ggf --move 2", "PB[Beta]"),
        ("review --depth 1 --to pgn", "accuracy"),
    ] {
        let (done, rewritten) = in_place(command, GAMES);
        assert_eq!((done.text(), &*done.err), ("", ""));
        assert!(rewritten.contains("Alpha") && rewritten.contains(part), "{rewritten}");
    }
}

#[test]
fn the_name_files_of_the_input_are_part_of_it() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["club.wtb", "club.JOU"].map(|name| folder.path().join(name));
    let [games, names] = paths.each_ref().map(|path| path.to_str().unwrap());
    run(&["convert", "-", "--to", "wthor", "-o", games], GAMES).text();
    let refused = run(&["convert", games, "--to", "pgn", "-o", names], "");
    assert!(refused.err.contains("would lose the names"), "{}", refused.err);
    assert!(run(&["convert", games, "--to", "pgn"], "").text().contains("Beta"));
}

#[test]
fn a_match_does_not_play_for_a_file_that_it_cannot_add_to() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.txt");
    let utf16 = Vec::from_iter("\u{feff}f5d6\n".encode_utf16().flat_map(u16::to_le_bytes));
    fs::write(&path, &utf16).unwrap();
    let refused = run(&["match", "random", "random", "--save", path.to_str().unwrap()], "");
    assert_eq!((refused.status, &*refused.out), (Some(1), ""));
    assert_eq!(fs::read(path).unwrap(), utf16);
}
