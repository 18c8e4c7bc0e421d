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
    convert(&file, "transcript", &file).text();
    assert_eq!(fs::read_to_string(&file).unwrap(), "f5d6c3\nf5f6\nd3\n");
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
