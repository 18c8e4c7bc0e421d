//! Studies, and commands that must not replace a file with less than it held.

use std::fs;

use crate::{WIPEOUT, home::Home};

fn with_a_game() -> Home {
    let home = Home::new();
    home.play("play --opponent human", WIPEOUT);
    home
}

#[track_caller]
fn assert_spares(home: &Home, command: &str, file: &str) {
    let before = fs::read(home.path(file)).unwrap();
    let printed = home.run(&format!("{command} {file}"), "");
    assert!(
        printed.code == Some(1) && printed.errors.contains(file),
        "{command}: {}",
        printed.errors
    );
    assert_eq!(fs::read(home.path(file)).unwrap(), before, "{command}");
}

#[test]
fn a_file_is_replaced_by_more_and_never_by_less_without_force() {
    let commands = [
        "backup",
        "history -o",
        "history --json -o",
        "history --to pgn -o",
        "history --to sgf -o",
        "history --to wthor -o",
    ];
    for command in commands {
        let (home, file) =
            (with_a_game(), if command.contains("wthor") { "mine.wtb" } else { "mine" });
        for moves in ["", &format!("new\n{WIPEOUT}")] {
            home.play("play", moves);
            assert_eq!(home.run(&format!("{command} {file}"), "").code, Some(0), "{command}");
            home.play("history --accuracy", "");
        }
        let elsewhere = format!("--data-dir new {command}");
        assert_spares(&home, &elsewhere, file);
        fs::write(home.path("notes"), "[Event \"Lesson\"]\n1. f5 {mine} *").unwrap();
        assert_spares(&home, command, "notes");
        assert_eq!(home.run(&format!("{elsewhere} {file} --force"), "").code, Some(0), "{command}");
    }
}

#[test]
fn no_command_writes_over_the_files_of_a_data_folder() {
    let home = with_a_game();
    let commands = [
        "convert f5 --to pgn -o",
        "review f5 --to json -o",
        "match easy easy --save",
        "--data-dir new backup",
        "studies -o",
    ];
    for command in commands {
        ["history.jsonl", "save.json"].iter().for_each(|file| assert_spares(&home, command, file));
    }
}

#[test]
fn status_counts_the_history_when_the_save_is_gone() {
    let home = with_a_game();
    fs::remove_file(home.path("save.json")).unwrap();
    assert_eq!(home.status()["tally"]["two_players"]["black"], 1);
    assert!(!home.path("save.json").exists());
}

#[test]
fn studies_are_listed_renamed_reopened_exported_and_deleted() {
    let home = Home::new();
    assert!(home.play("studies", "").contains("There are no studies"));
    home.play("play", "open f5d6\nc3\nopen c4\ne3\nstudies f5d6\nstudy 1 name Tiger ideas\n");
    assert_eq!(home.play("studies --json", "").lines().count(), 2);
    let pgn = home.play("studies tiger --to pgn", "");
    assert!(
        pgn.contains("[Event \"Tiger ideas\"]") && pgn.contains("c3") && !pgn.contains("e3"),
        "{pgn}"
    );
    assert!(home.play("play", "studies tiger\nstudy 1\nmoves\n").contains("\nf5d6c3\n"));
    // A number means the study that was listed under it, wherever that has moved since.
    home.play("play", "studies c4\nopen e6\nf4\nstudy 1 delete\n");
    let list = home.play("studies", "");
    assert!(list.contains("Tiger ideas") && list.contains("e6") && !list.contains("c4"), "{list}");
}

#[test]
fn a_review_of_an_exported_game_does_not_grade_its_imposed_moves() {
    let home = Home::new();
    home.play("play --opponent human --start xot", "resign\nexport xot.pgn\n");
    let review: serde_json::Value =
        serde_json::from_str(&home.play("review xot.pgn --depth 1 --json", "")).unwrap();
    assert_eq!(review["moves"][7]["grade"], "imposed");
}

#[test]
fn a_game_is_deleted_from_the_history_and_the_tally() {
    let home = with_a_game();
    home.play("play", "history 1 delete\n");
    assert_eq!(
        (home.play("history --json", ""), &home.status()["tally"]["two_players"]["black"]),
        (String::new(), &0.into())
    );
}

#[test]
fn the_game_that_was_listed_is_the_one_deleted_even_if_its_number_has_changed() {
    let home = with_a_game();
    home.play("play", format!("new\ne6\nf4\ne3\nf6\ng5\nd6\ne7\nf5\nc5\nnew\n{WIPEOUT}"));
    let mut running = home.start("play");
    running.send("history\n");
    running.read_to("   3  ");
    home.play("play", "history 1 delete\n");
    running.send("history 2 delete\n");
    running.read_to("Deleted game 2");
    let left = home.play("history --json", "");
    assert!(left.contains("d3c3") && !left.contains("e6f4"), "{left}");
}

#[test]
fn status_shows_the_results_on_a_board_that_is_no_longer_chosen() {
    let home = Home::new();
    home.play("play --board 6x6 --level easy", "c2\nresign\nboard 8x8\n");
    let status = home.play("status", "");
    let variant = "on the 6x6 board, where the most discs win\neasy         0 wins, 1 loss";
    assert!(status.contains(variant), "{status}");
}
