//! Files as a shell hands them over, and writes that fail part of the way.

use std::{
    collections::BTreeMap,
    fs,
    process::{Command, Output},
};

use reversi_core::Color;
use reversi_persist::{Record, RecordReader};
use tempfile::TempDir;

use crate::program::REVERSI;

/// Runs a script in `folder`, in which `reversi` is the program.
fn shell(folder: &TempDir, script: &str) -> Output {
    let script = format!(r#"reversi() {{ "$0" "$@"; }}; {script}"#);
    Command::new("sh").args(["-c", &script, REVERSI]).current_dir(folder).output().unwrap()
}

/// Runs a command that can make no file longer than this many blocks, as if the disk were full.
fn with_room_for(blocks: usize, folder: &TempDir, command: &str) -> Output {
    shell(folder, &format!("ulimit -f {blocks}; {command}"))
}

fn contents(folder: &TempDir) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries
        .map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap()))
        .collect()
}

fn games(folder: &TempDir, name: &str) -> Vec<Record> {
    RecordReader::open(folder.path().join(name)).unwrap().map(Result::unwrap).collect()
}

/// A folder with `new.pgn`, whose games each have names of their own.
fn folder_of_games() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let game = |number| format!("[Event \"e{number}\"] [Black \"b{number}\"] 1. f5 d6 33-31\n");
    fs::write(folder.path().join("new.pgn"), String::from_iter((0..60).map(game))).unwrap();
    folder
}

#[test]
fn a_file_that_the_shell_has_opened_is_written_from_where_it_stands() {
    let folder = tempfile::tempdir().unwrap();
    let script = "echo earlier >log
        reversi convert f5 --to transcript -o /dev/stdout >>log
        reversi convert d3 --to transcript -o /dev/stderr 2>>log
        reversi convert c4 --to transcript -o /dev/fd/3 3>>log
        reversi convert e6 --to transcript -o /dev/null";
    assert!(shell(&folder, script).status.success());
    assert_eq!(contents(&folder)["log"], b"earlier\nf5\nd3\nc4\n");
}

#[test]
fn the_input_is_known_by_any_name() {
    let folder = folder_of_games();
    shell(&folder, "ln -s new.pgn link; ln new.pgn twin");
    let before = contents(&folder);
    for files in ["new.pgn -o link", "link -o new.pgn", "twin -o new.pgn", "- -o new.pgn <new.pgn"]
    {
        let done = shell(&folder, &format!("reversi convert --to board {files}"));
        assert!(String::from_utf8_lossy(&done.stderr).contains("is the input"), "{done:?}");
        assert_eq!(contents(&folder), before);
    }
}

#[test]
fn a_write_that_fails_at_any_point_leaves_the_old_files_whole() {
    for command in [
        "reversi convert new.pgn --to sgf -o old.wtb",
        "reversi convert new.pgn --to ggf -o new.pgn",
        "reversi review new.pgn --depth 1 --game 1 --to html -o old.wtb",
        "reversi convert new.pgn --to wthor -o old.wtb",
    ] {
        let folder = folder_of_games();
        shell(&folder, r#"reversi convert '[Black "Old"] 1. d3' --to wthor -o old.wtb"#);
        let before = contents(&folder);
        let mut failures = 0;
        while let done = with_room_for(failures, &folder, command)
            && !done.status.success()
        {
            assert!(String::from_utf8_lossy(&done.stderr).contains("cannot write"), "{done:?}");
            assert!(contents(&folder) == before, "{command}, with {failures} blocks");
            failures += 1;
        }
        assert!(failures > 1 && contents(&folder) != before, "{command}");
    }
}

#[test]
fn names_that_do_not_fit_cost_neither_the_old_games_nor_their_names() {
    let folder = folder_of_games();
    shell(&folder, "reversi convert new.pgn --to wthor -o WTHOR.wtb");
    let before = contents(&folder);
    let command = r#"reversi convert '[Black "New"] 1. d3' --to wthor -o WTHOR.wtb"#;
    assert!(!with_room_for(1, &folder, command).status.success());
    assert_eq!(contents(&folder), before);
    assert_eq!(games(&folder, "WTHOR.wtb")[59].player(Color::Black), Some("b59"));
}

#[test]
fn a_match_that_runs_out_of_room_leaves_whole_games() {
    for format in ["transcript", "ggf", "pgn"] {
        let folder = tempfile::tempdir().unwrap();
        shell(&folder, &format!("reversi convert f5d6 --to {format} -o games"));
        let command = "reversi match random random --openings f5 --seed 1 --save games";
        for blocks in 1..=4 {
            assert_eq!(with_room_for(blocks, &folder, command).status.code(), Some(1));
            let saved = games(&folder, "games");
            assert_eq!(saved[0].game().to_string(), "f5d6");
            assert!(saved[1..].iter().all(|record| record.game().is_over()), "{format}");
        }
    }
}

#[test]
fn a_save_that_fails_leaves_the_one_before() {
    let folder = tempfile::tempdir().unwrap();
    let play = |square| format!("echo {square} | reversi play --opponent human --data-dir .");
    shell(&folder, &play("f5"));
    let before = contents(&folder);
    let done = with_room_for(0, &folder, &play("d6"));
    assert!(String::from_utf8_lossy(&done.stderr).contains("not being saved"), "{done:?}");
    assert_eq!(contents(&folder), before);
}

#[test]
fn input_that_is_also_the_output_is_neither_read_for_ever_nor_lost() {
    let folder = folder_of_games();
    // It is longer than a pipe and the reader's buffer together.
    shell(&folder, "for i in 1 2 3 4 5 6 7; do cat new.pgn new.pgn >more; mv more new.pgn; done");
    let before = contents(&folder);
    for (command, cause) in [
        ("reversi convert new.pgn --to pgn >>new.pgn", "is also the output"),
        ("reversi convert - --to pgn <new.pgn >>new.pgn", "is also the output"),
        ("reversi convert new.pgn --to pgn -o /dev/fd/3 3>>new.pgn", "is also the output"),
        ("reversi opening new.pgn >>new.pgn", "is also the output"),
        ("cat new.pgn | reversi convert - --to transcript -o new.pgn", "would lose"),
        ("head -3 new.pgn | reversi convert - --to pgn -o new.pgn", "did not come through"),
    ] {
        let done = shell(&folder, &format!("ulimit -f 20000; {command}"));
        assert!(String::from_utf8_lossy(&done.stderr).contains(cause), "{done:?}");
        assert!(contents(&folder) == before, "{command}");
    }
    shell(&folder, "ulimit -f 20000; cat new.pgn | reversi convert - --to pgn >>new.pgn");
    assert_eq!(games(&folder, "new.pgn").len(), 2 * 60 * 128);
}

#[test]
fn a_guessed_encoding_is_told_and_never_written_over_its_source() {
    let folder = tempfile::tempdir().unwrap();
    let latin_2 = b"[Black \"Dvo\xf8\xe1k\"]\n1. f5 *\n";
    fs::write(folder.path().join("a.pgn"), latin_2).unwrap();
    for (options, succeeds) in [("", true), ("-o a.pgn", false), ("-o a.pgn --force", false)] {
        let done = shell(&folder, &format!("reversi convert a.pgn --to pgn {options}"));
        assert!(String::from_utf8_lossy(&done.stderr).contains("--encoding"), "{done:?}");
        assert_eq!((done.status.success(), &*contents(&folder)["a.pgn"]), (succeeds, &latin_2[..]));
    }
    shell(&folder, "reversi convert a.pgn --to pgn -o a.pgn --encoding latin2");
    assert_eq!(games(&folder, "a.pgn")[0].player(Color::Black), Some("Dvořák"));
}

#[test]
fn writers_that_run_at_once_share_the_name_files() {
    let folder = folder_of_games();
    let script = "reversi convert new.pgn --to wthor -o WTHOR.wtb
        for n in 1 2 3 4 5 6 7 8; do
            sed s/b/p$n-/ new.pgn | reversi convert - --to wthor -o $n.wtb &
        done; wait";
    assert_eq!(String::from_utf8_lossy(&shell(&folder, script).stderr), "");
    for writer in 1..=8 {
        let games = games(&folder, &format!("{writer}.wtb"));
        let names = games.iter().map(|game| game.player(Color::Black).unwrap().to_owned());
        assert!(names.eq((0..60).map(|number| format!("p{writer}-{number}"))));
    }
}

#[test]
fn several_files_and_folders_are_read_in_order() {
    let folder = tempfile::tempdir().unwrap();
    shell(
        &folder,
        "mkdir all; echo d3 >all/b.txt; echo '(;GM[2];B[c4])' >all/a.sgf; echo e6 >c; echo 'f5 a1' >bad",
    );
    let text = |command: &str| {
        let done = shell(&folder, &format!("echo f5f6 | reversi {command}"));
        (done.status.code(), String::from_utf8([done.stdout, done.stderr].concat()).unwrap())
    };
    assert_eq!(
        text("convert all c - f5 --to transcript"),
        (Some(0), "c4\nd3\ne6\nf5f6\nf5\n".into())
    );
    assert_eq!(text("convert --to transcript all c --game 3").1, "e6\n");
    let board = reversi_core::Position::START;
    assert_eq!(text(&format!("convert c {board} --to transcript")).1, format!("e6\n{board};\n"));
    let (status, said) = text("convert c bad missing.txt all --to transcript");
    assert!(status == Some(1) && said.starts_with("e6\nc4\nd3\n"), "{said}");
    assert!(
        said.contains("bad: record 1, line 1") && said.contains("cannot open missing.txt"),
        "{said}"
    );
    for command in ["analyze --depth 1", "review --depth 1"] {
        assert_eq!(text(&format!("{command} all - c --json")).1.lines().count(), 4, "{command}");
    }
    assert!(text("convert all --to board -o all/a.sgf").1.contains("is the input"));
}
