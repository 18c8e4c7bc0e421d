use serde_json::json;

use crate::program::{REVERSI, run};

#[test]
#[cfg(unix)]
fn a_killed_tournament_resumes_and_ends_with_the_same_result() {
    use crate::program::{spawn, wait_until};

    let folder = tempfile::tempdir().unwrap();
    let [whole, broken] =
        ["whole", "broken"].map(|name| format!("{}/{name}.pgn", folder.path().display()));
    // While the file `wait` exists, the engine does not start a second time.
    let wait = folder.path().join("wait");
    let gate = format!("if [ -e {0} ]; then mkdir {0}/once || exec cat; fi", wait.display());
    let outside = format!(
        "gtp:sh -c '{gate}; exec \"{REVERSI}\" engine --protocol gtp --level easy --seed 1'"
    );
    let command = |file| {
        let players = ["tournament", &outside, "mini,hard", "random"];
        [&players[..], &["--games=6", "--seed=1", "--jobs=1", "--json", "--save", file]].concat()
    };
    let expected = run(&command(&whole), "").json().remove(0);
    assert_eq!(
        [&expected["games"], &expected["players"][0]["name"]],
        [&json!(18), &json!("reversi")]
    );

    std::fs::create_dir(&wait).unwrap();
    let mut running = spawn(&command(&broken));
    wait_until(|| {
        std::fs::read_to_string(&broken).is_ok_and(|text| text.matches("[Event").count() == 6)
    });
    running.kill().and_then(|()| running.wait()).unwrap();
    std::fs::remove_dir_all(&wait).unwrap();
    let resumed = run(&command(&broken), "").json().remove(0);
    assert_eq!([&resumed["resumed_games"], &resumed["players"]], [&json!(6), &expected["players"]]);
}

#[test]
fn a_tournament_refuses_a_file_that_it_could_not_resume_from() {
    let refusal = run(&["tournament", "easy", "random", "--save", "no-such/games.ggf"], "");
    assert!(refusal.status == Some(1) && refusal.err.contains("only from PGN"), "{}", refusal.err);
}

#[test]
fn games_of_other_weights_under_the_same_name_are_not_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let [weights, games] =
        ["weights.bin", "games.pgn"].map(|it| format!("{}/{it}", folder.path().display()));
    let player = format!("depth=1,weights={weights}");
    let play =
        || run(&["tournament", &player, "random", "--games=2", "--json", "--save", &games], "");
    let mut bytes = include_bytes!("../../../reversi-ai/weights.bin").to_vec();
    std::fs::write(&weights, &bytes).unwrap();
    play().text();
    let both = std::fs::read_to_string(&games).unwrap();
    let resumed_after_one_game = || {
        std::fs::write(&games, &both[..both.rfind("[Event").unwrap()]).unwrap();
        play().json()[0]["resumed_games"].clone()
    };
    assert_eq!(resumed_after_one_game(), 1);
    *bytes.last_mut().unwrap() ^= 1;
    std::fs::write(&weights, &bytes).unwrap();
    assert_eq!(resumed_after_one_game(), 0);
}

#[test]
fn an_outside_engine_is_rated() {
    let outside = format!("gtp:'{REVERSI}' engine --protocol gtp --mini --rating 1200 --seed 1");
    let result =
        run(&["rate", &outside, "--games", "60", "--seed", "1", "--json"], "").json().remove(0);
    assert!((result["rating"].as_f64().unwrap() - 1200.0).abs() < 200.0, "{result}");
    assert_eq!(result["forfeits"], json!([]));
}
