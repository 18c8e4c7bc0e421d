//! Starts, clocks, restoring, the history and backups.

use std::fs;

use serde_json::{Value, json};

use crate::{WIPEOUT, home::Home};

fn history(home: &Home) -> Vec<Value> {
    home.play("history --json", "").lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn a_start_and_a_clock_are_settings() {
    let home = Home::new();
    fs::write(home.path("tiger.sgf"), "(;GM[2];B[f5];W[d6];B[c3])").unwrap();
    home.play("play --opponent human --start tiger.sgf --clock 5m+2s", "d3\n");
    let out = home.play("play --new", "undo\n");
    assert!(out.contains("nothing to undo") && out.contains("Clocks: black 5:00, white 5:00."));
    assert_eq!((home.transcript(), &home.status()["turn"]), ("f5d6c3".into(), &json!("white")));

    home.play("play --clock off", "start XOT\n");
    assert_eq!((home.transcript().len(), &home.status()["settings"]["clock"]), (16, &json!(null)));
}

#[test]
fn a_bad_start_clock_or_backup_names_its_cause_and_changes_nothing() {
    let home = Home::new();
    home.play("play --opponent human", "f5\n");
    fs::write(home.path("two.txt"), "f5d6\nc4e3\n").unwrap();
    let before = fs::read(home.path("save.json")).unwrap();
    for (arguments, cause) in [
        ("play --new --start handicap-5", "1 to 4 corners"),
        ("play --new --start f5f5", "move 2: f5 is already taken"),
        ("play --new --start two.txt", "several"),
        ("play --new --start missing.ggf", "cannot open"),
        ("play --new --clock 0s", "needs some time"),
        ("play --new --clock soon", "such as 5m+2s"),
        ("play --new --rating 399", "from 400 to 2800, or auto"),
        ("play --new --rating 1500 --level hard", "cannot be used with"),
        ("import two.txt", "two.txt: this is not a backup"),
        ("import -", "standard input: "),
        ("backup save.json", "holds your games"),
    ] {
        let printed = home.run(arguments, "");
        assert!(printed.code != Some(0) && printed.errors.contains(cause), "{}", printed.errors);
        assert_eq!(fs::read(home.path("save.json")).unwrap(), before);
    }
    let errors = home.run("play --start f5f5", "").errors;
    assert_eq!(errors.matches("already taken").count(), 1, "{errors}");
}

#[test]
fn a_replaced_game_is_restored_after_a_restart() {
    let home = Home::new();
    home.play("play --opponent human", "f5\nd6\n");
    assert!(home.play("play --opponent computer --seed 3", "").contains("Type restore"));
    assert!(home.play("play", "restore list\nrestore\n").contains("1: 2 moves, two players"));
    assert_eq!(home.transcript(), "f5d6");
}

#[test]
fn the_history_lists_and_exports_each_game_oldest_first() {
    let home = Home::new();
    assert_eq!(history(&home), [] as [Value; 0]);
    home.play("play --opponent human", format!("{WIPEOUT}undo\nredo\n"));
    home.play("play --opponent computer --color white", "resign\n");
    let games = history(&home);
    let facts =
        games.iter().map(|it| json!([it["opponent"], it["color"], it["result"], it["ending"]]));
    assert_eq!(
        Vec::from_iter(facts),
        [
            json!(["human", null, "black", "played_out"]),
            json!(["computer", "white", "loss", "resignation"])
        ]
    );
    assert_eq!(games[0]["transcript"], WIPEOUT.replace('\n', ""));
    assert!(humantime::parse_rfc3339(games[0]["date"].as_str().unwrap()).is_ok());
    assert_eq!(home.play("history --to ggf", "").matches("(;GM[Othello]").count(), 2);
    assert!(home.play("play", "history\nhistory 1\n").contains("Move 9 of 9."));

    assert!(home.play("history --accuracy", "").contains("% #"));
    assert!(history(&home)[0]["accuracy"].is_u64());
}

#[test]
fn an_export_that_leaves_a_game_out_keeps_the_file_that_was_there() {
    let home = Home::new();
    home.play("play --opponent human --start handicap-1", "resign\n");
    fs::write(home.path("old.wtb"), "earlier games").unwrap();
    let printed = home.run("history --to wthor -o old.wtb --force", "");
    assert!(printed.errors.contains("old.wtb was not changed: 1 of 1"), "{}", printed.errors);
    assert_eq!(fs::read(home.path("old.wtb")).unwrap(), b"earlier games");
}

#[test]
fn a_backup_moves_everything_and_a_reset_tally_stays_reset() {
    let (old, new) = (Home::new(), Home::new());
    old.play("play --opponent human", format!("{WIPEOUT}new\nf5\n"));
    let backup = old.play("backup", "");
    assert_eq!(new.play("import -", &backup), "Imported 1 finished game and 1 unfinished.\n");
    assert_eq!((new.status(), history(&new)), (old.status(), history(&old)));

    new.play("reset-tally", "");
    new.play("import -", &backup);
    assert_eq!(
        (&new.status()["tally"]["two_players"]["black"], history(&new).len()),
        (&json!(0), 1)
    );
}

#[test]
fn an_idle_copy_follows_the_other_and_loses_none_of_its_moves() {
    let home = Home::new();
    let mut idle = home.start("play --opponent human");
    home.play("play", "f5\nd6\nc3\n");
    idle.send("dots off\n");
    idle.read_to("Following the game in another window.");
    idle.read_to("Black played c3.");
    assert_eq!(home.transcript(), "f5d6c3");
}

#[test]
fn saving_that_works_again_is_said_to() {
    let home = Home::new();
    fs::create_dir(home.path("save.json")).unwrap();
    let mut game = home.start("play --opponent human");
    fs::remove_dir(home.path("save.json")).unwrap();
    game.send("f5\n");
    game.read_to("being saved again");
    assert_eq!(home.transcript(), "f5");
}
