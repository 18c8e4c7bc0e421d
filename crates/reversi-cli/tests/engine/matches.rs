use std::fs;

use reversi_core::{Color, Game};
use reversi_persist::{Record, RecordReader};
use serde_json::{Value, json};

use crate::program::{REVERSI, run};

/// The result of a match, and the games that it saved.
fn play(a: &str, b: &str, options: &[&str]) -> (Value, Vec<Record>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.ggf");
    let common = ["match", a, b, "--json", "--seed", "1", "--save", path.to_str().unwrap()];
    let result = run(&[&common, options].concat(), "").json().remove(0);
    (result, RecordReader::open(path).unwrap().map(Result::unwrap).collect())
}

fn games(records: Vec<Record>) -> Vec<Game> {
    records.into_iter().map(|it: Record| it.game().clone()).collect()
}

fn opening(game: &Game, moves: usize) -> String {
    game.to_string()[..2 * moves].to_owned()
}

#[test]
fn the_small_opponent_plays_at_the_strength_that_it_is_given() {
    let (result, _) = play("mini,rating=2000", "easy,mini", &["--games", "40"]);
    assert!(result["wins"].as_u64() >= Some(36), "{result}");
}

#[test]
fn outside_engines_play_the_variants_that_their_protocols_can_state() {
    let [gtp, nboard] =
        ["gtp", "nboard"].map(|it| format!("{it}:'{REVERSI}' engine --protocol {it} --level easy"));
    for (engine, goal) in [(&gtp, "most"), (&nboard, "fewest")] {
        let (result, records) =
            play(engine, "hard", &["--games", "4", "--board", "5x5", "--goal", goal]);
        assert_eq!((&result["forfeits"], records.len()), (&json!([]), 4));
        let start = records[0].game().start();
        assert_eq!((start.empties().len(), start.goal().name()), (21, goal));
    }
    for (engine, option, cause) in
        [(&gtp, "--goal=fewest", "anti-Reversi"), (&nboard, "--board=octagon", "holes")]
    {
        let refusal = run(&["match", engine, "easy", option], "").err;
        assert!(refusal.contains("cannot play") && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_result_is_that_of_the_saved_games() {
    let (result, records) = play("easy", "random", &["--games", "20"]);
    let margins = Vec::from_iter(records.iter().zip(Color::ALL.into_iter().cycle()).map(
        |(record, color)| {
            assert_eq!(record.player(color), Some("easy"));
            assert!(record.game().is_over());
            record.position().final_score(color)
        },
    ));
    for (key, sign) in [("wins", 1), ("draws", 0), ("losses", -1)] {
        assert_eq!(result[key], margins.iter().filter(|margin| margin.signum() == sign).count());
    }
    assert_eq!(result["mean_margin"], f64::from(margins.iter().sum::<i32>()) / 20.0);
    let timed =
        records.iter().map(|record| record.game().placements().len() as u64 - 8).sum::<u64>();
    assert_eq!(
        [0, 1].map(|side| result["players"][side]["moves"].as_u64().unwrap()).iter().sum::<u64>(),
        timed
    );

    let mut openings = Vec::from_iter(records.iter().map(|record| opening(record.game(), 8)));
    assert!(openings.chunks(2).all(|pair| pair[0] == pair[1]));
    openings.dedup();
    assert_eq!(openings.len(), 10);
}

#[test]
fn a_seed_repeats_a_match_on_any_number_of_tables() {
    let at = |jobs| games(play("medium", "depth=2,exact=6", &["--games", "7", "-j", jobs]).1);
    assert_eq!(at("1").len(), 7);
    assert_eq!(at("1"), at("3"));
}

#[test]
fn a_player_draws_with_itself() {
    let (result, _) = play("depth=1", "depth=1", &["--games", "6"]);
    assert_eq!([&result["score"], &result["elo"]], [0.5, 0.0]);
}

#[test]
fn a_sequential_test_stops_a_mismatch_early() {
    for (a, b, verdict) in [("hard", "random", "passed"), ("random", "hard", "failed")] {
        let (result, records) = play(a, b, &["--games", "100000", "--sprt", "-50,50"]);
        assert_eq!(result["sprt"]["verdict"], verdict);
        assert!(records.len() < 100 && records.len() % 2 == 0);
    }
}

#[test]
fn the_text_report_has_the_figures() {
    let report = run(&["match", "name=Ours,nodes=100", "random", "--games", "2"], "");
    for part in ["Ours against random", "games   2:", "Elo", "95%", "thinking", "discs"] {
        assert!(report.text().contains(part), "{}", report.out);
    }
    assert_eq!(report.err, "");
}

#[test]
fn openings_come_from_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("openings.txt");
    fs::write(&path, "f5d6c3\r\nF5 F6 E6\r\n").unwrap();
    let (_, records) =
        play("random", "random", &["--games", "4", "--openings", path.to_str().unwrap()]);
    let mut openings = Vec::from_iter(records.iter().map(|record| opening(record.game(), 3)));
    openings.sort();
    assert_eq!(openings, ["f5d6c3", "f5d6c3", "f5f6e6", "f5f6e6"]);
}

#[test]
fn a_mistake_stops_the_match_before_it_starts() {
    let board = reversi_core::Position::START.with_turn(Color::White).to_string();
    for (arguments, status, cause) in [
        (&["hardest", "easy"][..], 2, "not a level"),
        (&["easy", "easy", "--games", "0"], 2, "--games"),
        (&["easy", "easy", "--sprt", "5,0"], 2, "the lower first"),
        (&["weights=no-such.bin", "easy"], 1, "no-such.bin"),
        (&["weights=Cargo.toml", "easy"], 1, "Cargo.toml"),
        (&["gtp:./no-such-engine", "easy"], 1, "cannot run \"./no-such-engine\""),
        (&["easy", "easy", "--openings", "f5f5"], 1, "already taken"),
        (&["easy", "easy", "--openings", "d3c3b3d2e1d6d7e3f4"], 1, "finished"),
        (&["easy", "gtp:any", "--openings", &board], 1, "cannot set up a board"),
        (&["easy", "easy", "--save", "no-such/games.ggf"], 1, "cannot write"),
    ] {
        let run = run(&[&["match"], arguments].concat(), "");
        assert_eq!((run.status, &*run.out), (Some(status), ""), "{arguments:?}");
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn an_engine_plays_the_same_games_through_either_protocol() {
    let options = ["--games", "8"];
    let [expected, through_nboard] = ["gtp", "nboard"].map(|protocol| {
        let outside =
            format!("{protocol}:'{REVERSI}' engine --protocol {protocol} --level hard --seed 1");
        games(play(&outside, "random", &options).1)
    });
    assert!(expected.iter().any(|game| game.placements().any(|placed| placed.forced_pass())));
    assert!(expected.iter().all(Game::is_over));
    assert_eq!(through_nboard, expected);
}

#[test]
fn clocks_reach_every_kind_of_engine() {
    for protocol in ["gtp", "nboard"] {
        // Without its clock it would never answer; with it, a busy machine may still flag it.
        let outside =
            format!("clock=1s,{protocol}:'{REVERSI}' engine --protocol {protocol} --depth 60");
        let (result, _) = play(&outside, "depth=60,clock=100ms+1ms", &["--games", "1"]);
        let forfeits = result["forfeits"].as_array().unwrap();
        assert!(forfeits.iter().all(|forfeit| forfeit["reason"] == "ran out of time"), "{result}");
    }
}

#[test]
#[cfg(unix)]
fn a_faulty_engine_forfeits_with_the_reason() {
    let gtp = |genmove: &str| {
        format!(
            r#"gtp:sh -c 'while read c r; do case $c in genmove) {genmove};; quit) exit;; *) printf "=\n\n";; esac; done'"#
        )
    };
    let nboard = |go: &str| {
        format!(
            "nboard:sh -c 'while read c r; do case $c in ping) echo pong $r;; go) {go};; esac; done'"
        )
    };
    for (player, timeout, reason) in [
        (
            gtp("echo no book >&2; exit 3"),
            "60s",
            "crashed (exit status: 3, after \"no book\", when it was given \"genmove",
        ),
        (gtp(r#"printf "= d4\n\n""#), "60s", "moved illegally: d4 is already taken"),
        (gtp(r#"printf "= pass\n\n""#), "60s", "moved illegally: a player who can move"),
        (gtp(r#"printf "= \033[2J\n\n""#), "60s", r#"answered "\u{1b}[2J" to "genmove"#),
        (gtp(r#"printf "? tired\n\n""#), "60s", r#"refused "genmove black": "tired""#),
        (gtp(r#"printf "= resign\n\n""#), "60s", "resigned"),
        (gtp(":"), "1s", "hung"),
        (nboard("echo === E5 1.00 0.0"), "60s", "moved illegally: e5"),
        (
            nboard("exec yes status"),
            "1s",
            r#"hung: no answer to "go" in 1s, though it said "status""#,
        ),
        (format!("clock=1ms,{}", nboard("sleep 1.1; echo === D4")), "60s", "ran out of time"),
    ] {
        let (result, records) = play("random", &player, &["--games", "2", "--timeout", timeout]);
        assert_eq!([&result["wins"], &result["mean_margin"]], [&json!(2), &Value::Null]);
        for (index, winner) in Color::ALL.into_iter().enumerate() {
            let given = result["forfeits"][index]["reason"].as_str().unwrap();
            assert!(given.starts_with(reason), "{player}: {given}");
            assert_eq!(records[index].result().unwrap().outcome().winner(), Some(winner));
        }
    }
}

#[test]
#[cfg(unix)]
fn an_engine_is_restarted_in_its_folder_after_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(REVERSI, folder.path().join("engine")).unwrap();
    // The first run starts well and then crashes, and the second does not even start.
    let script = r#"
        if mkdir first; then while read c r && [ $c != genmove ]; do printf "=\n\n"; done; exit 1; fi
        mkdir second && exit 1
        exec ./engine engine --protocol gtp --level easy"#;
    let player = format!("dir={},gtp:sh -c '{script}'", folder.path().display());
    let (result, records) = play(&player, "random", &["--games", "4", "--jobs", "1"]);
    assert_eq!(result["players"][0]["forfeits"], 2);
    assert!(records[2..].iter().all(|record| record.game().is_over()));
}

#[test]
#[ignore = "needs gtp-rhino, from the grhino package, on PATH or in /usr/games"]
fn it_plays_gtp_rhino() {
    let in_games = "/usr/games/gtp-rhino";
    let program = if fs::exists(in_games).unwrap() { in_games } else { "gtp-rhino" };
    let rhino = format!("gtp:{program} -b 0 -r 0 -m 2 -e 6 -w 6");
    let ours = format!("gtp:'{REVERSI}' engine --protocol gtp --level medium --seed 1");
    let (result, records) = play(&ours, &rhino, &["--games", "12"]);
    assert_eq!([&result["games"], &result["forfeits"]], [&json!(12), &json!([])]);
    let passes = |record: &Record| record.game().placements().any(|placed| placed.forced_pass());
    assert!(records.iter().all(|record| record.game().is_over()) && records.iter().any(passes));
}

#[test]
fn openings_take_selectors_and_games_are_added_on_a_line_of_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.txt");
    fs::write(&path, "f5d6").unwrap();
    let players = ["match", "easy", "easy", "--games", "2", "--save", path.to_str().unwrap()];
    run(&[&players[..], &["--openings", "d3c3b3d2e1d6d7e3f4", "--move", "4"]].concat(), "").text();
    let saved = games(RecordReader::open(path).unwrap().map(Result::unwrap).collect());
    assert_eq!(saved[0].to_string(), "f5d6");
    assert_eq!(Vec::from_iter(saved[1..].iter().map(|game| opening(game, 4))), ["d3c3b3d2"; 2]);
}

#[test]
#[cfg(unix)]
fn an_nboard_engine_is_always_told_a_depth() {
    let echoes = "nboard:sh -c 'read n; read depth; echo $depth >&2'";
    for (settings, depth) in [("", 12), ("clock=5s,", 60), ("depth=3,", 3)] {
        let refusal = run(&["match", &format!("{settings}{echoes}"), "random"], "").err;
        assert!(refusal.contains(&format!("set depth {depth}\"")), "{refusal}");
    }
}

#[test]
fn copies_of_one_opening_pass_no_test() {
    let options = ["--openings", "f5d6c5f4e3c4", "--games", "200", "--sprt", "0,10"];
    let (result, _) = play("depth=1,table=1", "depth=2,table=1", &options);
    assert_eq!([&result["games"], &result["pairs"]], [200, 100]);
    assert_eq!(result["distinct_pairs"], 1);
    assert_eq!(result["sprt"]["verdict"], "undecided");
}

#[test]
#[cfg(unix)]
fn an_engine_that_never_starts_is_an_error() {
    for (a, b, cause) in [
        ("gtp:false", "gtp:false", "false cannot play: crashed (exit status: 1, when"),
        ("random", "nboard:true", "true cannot play: crashed"),
        ("gtp:sleep 100", "random", "sleep cannot play: hung"),
    ] {
        let timeout = if cause.ends_with("hung") { "100ms" } else { "60s" };
        let run = run(&["match", a, b, "--timeout", timeout], "");
        assert_eq!((run.status, &*run.out), (Some(1), ""));
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_prints_the_result_of_the_saved_games() {
    use std::process::Command;

    use crate::program::{spawn, wait_until};

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.ggf");
    let outside = format!("gtp:'{REVERSI}' engine --protocol gtp --level easy");
    let options = ["--games", "1000000", "--json", "--save", path.to_str().unwrap()];
    let running = spawn(&[&["match", &outside, "random"], &options[..]].concat());
    wait_until(|| fs::metadata(&path).is_ok_and(|file| file.len() > 0));
    let interrupt = format!("kill -INT {}", running.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());

    let output = running.wait_with_output().unwrap();
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    let saved = games(RecordReader::open(path).unwrap().map(Result::unwrap).collect());
    assert!(!saved.is_empty() && saved.iter().all(Game::is_over));
    assert_eq!([&result["games"], &result["interrupted"]], [&json!(saved.len()), &json!(true)]);
    assert_eq!(output.status.code(), Some(1));
}
