use std::fs;

use reversi_core::Game;
use serde_json::json;

use crate::{WIPEOUT, home::Home};

#[test]
fn the_board_shows_dots_the_last_move_the_counts_and_the_tally() {
    let out = Home::new().play("play --opponent human", " F5 \n");
    let expected = "
   a  b  c  d  e  f  g  h
1  -  -  -  -  -  -  -  -
2  -  -  -  -  -  -  -  -
3  -  -  -  -  -  -  -  -
4  -  -  -  O  X  .  -  -
5  -  -  -  X  X (X) -  -
6  -  -  -  .  -  .  -  -
7  -  -  -  -  -  -  -  -
8  -  -  -  -  -  -  -  -
Discs: black (X) 4, white (O) 1.
Tally: black 0, white 0, 0 draws; two players.
Legal moves: f4 d6 f6.
Black played f5. White to move.
";
    assert!(out.ends_with(expected), "{out}");
}

#[test]
fn each_mistake_gets_one_line_and_the_game_goes_on() {
    let home = Home::new();
    let mut input = b"a1\nd4\nz9\npass\nundo\nredo\nlevel 9\n\xff\x1b[2J\n\n".to_vec();
    input.extend("x".repeat(200_000).bytes().chain(*b"\nd3\r\nquit\nc3\n"));
    let out = home.play("--opponent human", input);
    let reasons = out.lines().skip_while(|line| *line != "Black to move.").skip(1);
    let reasons = Vec::from_iter(reasons.take_while(|line| !line.is_empty()));
    assert_eq!(reasons[..2], ["a1 flips no discs", "d4 is already taken"]);
    assert_eq!(reasons.len(), 9, "{reasons:#?}");
    assert!(reasons.iter().all(|line| line.len() < 100 && !line.contains('\x1b')));
    assert_eq!(home.transcript(), "d3");
}

#[test]
fn a_whole_game_against_the_computer_is_counted_and_repeats_with_its_seed() {
    let home = Home::new();
    let finish = |arguments| {
        let mut running = home.start(arguments);
        while let Some(square) =
            home.transcript().parse::<Game>().unwrap().legal_moves().iter().next()
        {
            running.send(&format!("{square}\n"));
            running.read_to("Tally");
        }
        home.transcript()
    };
    let first = finish("play --level easy --color white --seed 3");
    assert!(first.parse::<Game>().unwrap().is_over());
    assert_eq!(finish("play --seed 3"), first);

    let status = home.status();
    let games =
        ["wins", "losses", "draws"].map(|key| status["tally"]["easy"][key].as_u64().unwrap());
    assert_eq!((games.iter().sum::<u64>(), &status["turn"]), (2, &json!(null)));
}

#[test]
fn settings_left_out_keep_their_values_and_only_a_change_restarts() {
    let home = Home::new();
    home.play("play --level hard", "f5\nhint\ndots off\n");
    let moves = home.transcript();
    assert_eq!(moves.len(), 4);
    home.play("play --level hard --color black", "undo\n");
    home.play("", "redo\n");
    assert_eq!(home.transcript(), moves);

    assert!(home.play("play --color white", "undo\n").ends_with("there is nothing to undo\n"));
    let status = home.status();
    let settings = json!({"opponent": "computer", "level": "hard", "color": "white", "show_legal_moves": false, "board": "8x8", "goal": "most", "start": "usual", "clock": null, "rating": null, "adapts": false});
    assert_eq!((&status["settings"], &status["turn"]), (&settings, &json!("white")));
}

#[test]
fn a_finished_game_is_tallied_once() {
    let home = Home::new();
    home.play("play --opponent human", format!("{WIPEOUT}undo\nredo\nundo\n"));
    assert!(home.play("play", "f4\n").ends_with("Game over. Black wins 13-0.\n"));
    home.play("play --new", "f5\nnew\n");
    assert_eq!(home.status()["tally"]["two_players"], json!({"black": 1, "white": 0, "draws": 0}));
    assert!(home.play("status", "").contains("two players  black 1, white 0, 0 draws"));
}

#[test]
fn an_opened_game_is_exported_with_its_names_until_it_is_played_on() {
    let home = Home::new();
    let input =
        "open (;GM[2]PB[Black player];B[f5])\nexport same.ggf\nplay on\nd6\nexport other.ggf\n";
    home.play("--opponent human", input);
    let is_named = |file| fs::read_to_string(home.path(file)).unwrap().contains("Black player");
    assert_eq!(["same.ggf", "other.ggf"].map(is_named), [true, false]);
}

#[test]
fn a_square_in_an_opened_game_starts_a_variation_and_nobody_replies() {
    let home = Home::new();
    let printed = home.play("play", "open f5d6c3\ngo 1\nf6\nexport tried.pgn\n");
    assert!(printed.contains("White played f6. Black to move."), "{printed}");
    assert!(fs::read_to_string(home.path("tried.pgn")).unwrap().contains("d6 (1... f6) 2. c3"));
}

#[test]
fn an_export_says_what_its_format_leaves_out() {
    let input = "open (;GM[2]PB[Black player];B[f5]C[good])\nexport game.wtb\nopen game.wtb\n";
    let out = Home::new().play("", input);
    assert!(out.contains("This format leaves out comments."), "{out}");
    assert_eq!(out.matches("Black player vs ?").count(), 2, "{out}");
}

#[test]
fn the_printed_board_can_be_read_back() {
    let out = Home::new().play("--opponent human", "f5\n");
    let is_row = |line: &&str| line.trim_start().starts_with(|it| matches!(it, '1'..='8'));
    let rows = Vec::from_iter(out.lines().filter(is_row));
    let text = format!("{}\nWhite to move", rows[rows.len() - 8..].join("\n"));
    let position = |text: &str| text.parse::<reversi_persist::Record>().unwrap().position();
    assert_eq!(position(&text), position("f5"), "{text}");
}

#[test]
fn an_opened_game_is_stepped_through_played_on_and_exported() {
    let home = Home::new();
    fs::write(home.path("two games.txt"), "f5d6\nd3c3b3d2e1d6d7e3f4\n").unwrap();
    let input = "f5\nopen two games.txt\ngame 2\ngo 8\nf4\nexport won.sgf\nexport won.sgf\nclose\n\
                 open won.sgf\nopen lost.sgf\nopen f5d6c9\n";
    let out = home.play("--opponent human", input);
    for expected in [
        "Game 2 of 2",
        "Move 8 of 9",
        "exists already",
        "Move 9 of 9",
        "cannot open \"lost.sgf\"",
        "c9",
    ] {
        assert!(out.contains(expected), "{expected}: {out}");
    }
    assert_eq!(
        (home.transcript(), &home.status()["tally"]["two_players"]["black"]),
        ("f5".into(), &json!(0))
    );
}

#[test]
fn the_data_folder_can_be_named_before_or_after_the_command() {
    let home = Home::new();
    home.play("--data-dir other play --opponent human", "f5\n");
    assert!(home.play("status --json --data-dir other", "").contains(r#""transcript":"f5""#));
    assert_eq!(home.transcript(), "");
    assert!(!home.path("save.json").exists());
}

#[test]
fn bad_usage_exits_2() {
    for arguments in ["play --level wizard", "--seed x", "--new status"] {
        assert_eq!(Home::new().run(arguments, "").code, Some(2), "{arguments}");
    }
}

#[test]
fn the_board_and_the_goal_are_settings_like_the_others() {
    let home = Home::new();
    let shown = home.play("play --opponent human --board 5x4 --goal fewest", "f1\na2\n");
    for part in ["   a  b  c  d  e\n1 ", "f1 is not on the board", "5x4 board, fewest discs win"] {
        assert!(shown.contains(part), "{shown}");
    }
    assert!(home.play("", "").contains("(X)") && home.transcript().ends_with(" X anti;a2"));
    assert!(home.play("", "board octagon\n").contains("1  #  #  -  -  -  -  #  #"));
    assert_eq!(home.status()["settings"]["goal"], "fewest");

    std::fs::write(home.path("stuck.txt"), format!("XH{} X", "O".repeat(62))).unwrap();
    for (options, cause) in [
        ("--board 10x10", "a board is from 4x4 to 8x8, not 10x10"),
        ("--board hexagon", "or one of octagon"),
        ("--board stuck.txt", "neither side can move"),
        ("--board 6x6 --start xot", "does not suit"),
    ] {
        let printed = home.run(&format!("play {options}"), "");
        assert!(printed.code == Some(1) && printed.errors.contains(cause), "{}", printed.errors);
    }
}
