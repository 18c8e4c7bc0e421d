use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::program::{Run, run};

/// Three ways into the Tiger, and a Cow.
const GAMES: [[&str; 5]; 4] = [
    ["Club Alpha", "Club Beta", "2001.02.03", "40-24", "f5 d6 c3 d3 c4 f4"],
    ["Club Beta", "Club Alpha", "2002.??.??", "20-44", "c4 e3 f6 e6 f5 c5"],
    ["Gamma", "Club Alpha", "2003.??.??", "32-32", "f5 d6 c4 d3 c3 b3"],
    ["Gamma", "Club Beta", "2003.??.??", "33-31", "f5 f6 e6 f4 e3"],
];

fn pgn(games: &[[&str; 5]]) -> String {
    let text = |[black, white, date, result, moves]: &[&str; 5]| {
        format!(
            "[Black \"{black}\"]\n[White \"{white}\"]\n[Date \"{date}\"]\n\
             [Result \"{result}\"]\n1. {moves}\n\n"
        )
    };
    games.iter().map(text).collect()
}

fn explore(options: &[&str]) -> Run {
    run(&[&["explore", "-"], options].concat(), pgn(&GAMES))
}

fn report(options: &[&str]) -> Value {
    explore(&[options, &["--json"]].concat()).json().remove(0)
}

fn write(folder: &Path, name: &str, contents: impl AsRef<[u8]>) -> String {
    fs::write(folder.join(name), contents).unwrap();
    folder.join(name).to_str().unwrap().into()
}

#[test]
fn moves_come_most_played_first_with_the_movers_results() {
    let expected = json!({"name": "Tiger", "player": null, "games": 3, "moves": [
        {"move": "f4", "games": 2, "wins": 1, "draws": 0, "losses": 1, "name": null},
        {"move": "b3", "games": 1, "wins": 0, "draws": 1, "losses": 0, "name": "Aubrey"},
    ]});
    assert_eq!(report(&["--at", "f5d6c3d3c4"]), expected);
    assert_eq!(report(&["--at", "tiger"]), expected);
}

#[test]
fn games_are_filtered_by_player_colour_and_years() {
    for (options, games) in [
        (&[][..], 4),
        (&["--player", "alpha"], 3),
        (&["--player", "alpha", "--color", "white"], 2),
        (&["--player", "alpha", "--years", "2001-2002"], 2),
        (&["--years", "2003"], 2),
        (&["--years", "2002-"], 3),
        (&["--years", "-2001"], 1),
        (&["--at", "f5f4"], 0),
    ] {
        assert_eq!(report(options)["games"], games, "{options:?}");
    }
}

#[test]
fn the_games_are_listed_as_the_position_was_asked_for() {
    let listed = json!([{"black": "Club Beta", "white": "Club Alpha", "year": 2002,
        "result": "white", "transcript": "f5d6c3d3c4f4"}]);
    assert_eq!(report(&["--at", "f5d6", "--years", "2002", "--list"])["list"], listed);
}

#[test]
fn an_opponent_gets_a_table_for_each_colour() {
    assert_eq!(
        explore(&["--player", "alpha", "--at", "f5"]).text(),
        "1 game of Club Alpha as black at f5\n\
         white   games    wins  draws  losses  score  usual line\n\
         d6          1       1      0       0   100%  d6 (Perpendicular)\n\
         \n\
         2 games of Club Alpha as white at f5\n\
         white   games    wins  draws  losses  score  usual line\n\
         d6          2       1      1       0    75%  d6 (Perpendicular)\n"
    );
}

#[test]
fn an_opponents_usual_lines_have_that_players_results() {
    let shown = explore(&["--player", "alpha", "--color", "white"]);
    let table =
        "games   wins  draws  losses  score  line\n    2      1      1       0    75%  f5d6";
    assert!(shown.text().contains(table), "{}", shown.out);
    assert!(run(&["explore", "f5", "--player", "alpha"], "").err.contains(".JOU"));
}

#[test]
fn overlapping_files_of_any_format_count_each_game_once() {
    let folder = tempfile::tempdir().unwrap();
    let first = write(folder.path(), "first.pgn", pgn(&GAMES[..3]));
    let second = folder.path().join("second.wtb").to_str().unwrap().to_owned();
    run(&["convert", "-", "--to", "wthor", "-o", &second], pgn(&GAMES[2..])).text();
    let names = second.replace(".wtb", ".JOU");
    for inputs in [
        &[&first, &second, &names, &first].map(String::as_str)[..],
        &[folder.path().to_str().unwrap()],
    ] {
        assert_eq!(run(&[&["explore", "--json"], inputs].concat(), "").json()[0]["games"], 4);
    }
}

#[test]
fn a_damaged_file_is_named_and_the_rest_are_counted() {
    let folder = tempfile::tempdir().unwrap();
    let damaged = write(folder.path(), "damaged.txt", "f5f4e3\nf5a1\n");
    let good = write(folder.path(), "good.pgn", pgn(&GAMES));
    let partial = run(&["explore", &damaged, "missing.wtb", &good, "--json"], "");
    assert_eq!(partial.status, Some(1));
    assert_eq!(serde_json::from_str::<Value>(&partial.out).unwrap()["games"], 5);
    for named in ["damaged.txt", "line 2", "missing.wtb"] {
        assert!(partial.err.contains(named), "{}", partial.err);
    }
}

#[test]
fn mistakes_are_explained() {
    for (options, status, message) in [
        (&["--player", "club"][..], 1, "fits 2 players: Club Alpha; Club Beta"),
        (&["--player", "delta"], 1, "no game has a player named \"delta\""),
        (&["--at", "f5a1"], 1, "move 2"),
        (&["--at", "tigre"], 1, "Tiger"),
        (&["--years", "2003-2001"], 2, "the earlier one first"),
        (&["--years", "2015-20"], 2, "in full"),
        (&["--color", "white"], 2, "--player"),
    ] {
        let refused = explore(options);
        assert_eq!((refused.status, refused.out.as_str()), (Some(status), ""), "{options:?}");
        assert!(refused.err.contains(message), "{}", refused.err);
    }
}
