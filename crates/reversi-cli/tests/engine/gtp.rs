use reversi_core::{Color, Game, Move};

use crate::program::{BLACK_IS_STUCK, Talk, WIPEOUT, run};

fn replies(options: &[&str], script: impl AsRef<[u8]>) -> Vec<String> {
    let run = run(&[&["engine", "--protocol", "gtp"], options].concat(), script);
    assert!(run.text().ends_with("\n\n"));
    run.text().split_terminator("\n\n").map(|reply| reply.trim_end().to_owned()).collect()
}

/// Plays `moves`, with the colours in turn, and checks the reply to each command after them.
#[track_caller]
fn check(moves: &[&str], exchanges: &[(&str, &str)]) {
    let plays = moves.iter().zip(["b", "w"].iter().cycle());
    let plays = plays.map(|(square, color)| (format!("play {color} {square}\n"), "="));
    let rest = exchanges.iter().map(|&(command, reply)| (format!("{command}\n"), reply));
    let (script, expected): (String, Vec<_>) = plays.chain(rest).unzip();
    assert_eq!(replies(&["--depth", "2"], script), expected);
}

#[test]
fn quarry_takes_it_for_an_othello_engine() {
    check(
        &[],
        &[
            ("protocol_version", "= 2"),
            ("name", "= reversi"),
            ("known_command list_games", "= true"),
            ("known_command fixed_handicap", "= false"),
            ("list_games", "= Othello"),
            ("set_game Othello", "="),
            ("boardsize 8", "="),
            ("play black F5", "="),
        ],
    );
}

#[test]
fn gogui_is_told_the_rules() {
    check(
        &["c4", "c3"],
        &[
            ("gogui-rules_board_size", "= 8"),
            ("gogui-rules_side_to_move", "= black"),
            ("gogui-rules_legal_moves", "= C2 D3 F5 E6"),
        ],
    );
    check(
        &[],
        &[
            ("boardsize 4", "="),
            ("play b a2", "="),
            ("gogui-rules_board", "= ....\n.XO.\nXXX.\n...."),
        ],
    );
    check(&BLACK_IS_STUCK, &[("gogui-rules_legal_moves", "= pass")]);
    check(
        &WIPEOUT,
        &[("gogui-rules_legal_moves", "="), ("gogui-rules_final_result", "= black wins 13-0")],
    );
}

#[test]
fn a_smaller_board_outlasts_clearing() {
    let sizes =
        [("boardsize 3", "? unacceptable size"), ("boardsize 4", "="), ("clear_board", "=")];
    check(&[], &[&sizes[..], &[("play b f5", "? illegal move"), ("play b a2", "=")]].concat());
}

#[test]
fn every_listed_command_is_known() {
    let listed = replies(&[], "list_commands\n").remove(0);
    let answers = replies(&[], &listed[2..]);
    assert_eq!(answers.len(), listed.lines().count());
    assert!(!answers.iter().any(|answer| answer.contains("unknown")));
}

#[test]
fn ids_comments_and_stray_bytes_follow_the_protocol() {
    let script =
        b"\xef\xbb\xbf7 name # who\r\n\n # nothing\n8\tPLAY\tB\tf\x015\n9 \xff\n10\nquit\nname\n";
    let expected = ["=7 reversi", "=8", "?9 unknown command", "?10 unknown command", "="];
    assert_eq!(replies(&[], script), expected);
}

#[test]
fn a_pass_may_be_written_or_implied() {
    check(&BLACK_IS_STUCK, &[("play w e3", "="), ("undo", "="), ("reg_genmove b", "= pass")]);
    check(&BLACK_IS_STUCK, &[("play b PASS", "="), ("play w f6", "=")]);
    check(&BLACK_IS_STUCK, &[("genmove b", "= pass"), ("play b pass", "? illegal move")]);
}

#[test]
fn a_bad_command_changes_nothing() {
    let bad = [
        "play w e3",
        "play w a8",
        "play w pass",
        "play b d3",
        "play b z9",
        "play green e3",
        "play w",
        "genmove",
        "genmove purple",
        "genmove b",
        "boardsize 19",
        "set_game Go",
        "komi nan",
        "clear_board now",
        "undo 2",
        "time_left b -1 0",
        "time_settings 1e99 0 0",
        "final_score",
    ];
    let script = format!("play b f5\nshowboard\n{}\nshowboard\nundo\nundo\n", bad.join("\n"));
    let answers = replies(&[], script);
    let [_, before, refusals @ .., after, undone, too_far] = &answers[..] else { panic!() };
    assert!(
        refusals.len() == bad.len() && refusals.iter().all(|it| it.starts_with("? ")),
        "{refusals:?}"
    );
    assert_eq!([after, undone, too_far], [before, "=", "? cannot undo"]);
}

#[test]
fn the_score_gives_empty_squares_to_the_winner_and_takes_off_komi() {
    check(
        &WIPEOUT,
        &[
            ("genmove w", "= pass"),
            ("genmove b", "= pass"),
            ("final_score", "= B+64"),
            ("komi 64", "="),
            ("final_score", "= 0"),
            ("komi 66.5", "="),
            ("final_score", "= W+2.5"),
        ],
    );
}

#[test]
fn it_plays_a_whole_legal_game_and_a_seed_repeats_it() {
    let script = "genmove b\ngenmove w\n".repeat(60);
    let play = |seed| replies(&["--level", "medium", "--seed", seed], &script);
    let answers = play("1");
    let mut game = Game::new();
    for (answer, color) in answers.iter().zip(Color::ALL.into_iter().cycle()) {
        match answer[2..].parse().unwrap() {
            Move::Place(square) => assert_eq!(game.play(square).unwrap().color(), color),
            Move::Pass => assert_ne!(game.turn(), Some(color)),
        }
    }
    assert!(game.is_over());
    assert_eq!(answers, play("1"));
    assert_ne!(answers, play("2"));
}

#[test]
fn a_clock_ends_a_search_that_its_depth_never_would() {
    for clock in ["time_settings 1 0 0", "time_settings 0 1 10", "time_left b 1 0"] {
        let answers = replies(&["--depth", "60"], format!("{clock}\ngenmove b\n"));
        assert!(["= d3", "= c4", "= f5", "= e6"].contains(&answers[1].as_str()));
    }
}

#[test]
#[cfg(unix)]
fn an_engine_ends_in_the_middle_of_a_search_when_its_output_is_closed() {
    use std::io::{Read, Write};

    use crate::program::{spawn, wait_until};

    for (protocol, script) in [("gtp", "name\ngenmove b"), ("nboard", "ping 1\ngo")] {
        let mut engine = spawn(&["engine", "--protocol", protocol, "--depth", "60"]);
        writeln!(engine.stdin.as_mut().unwrap(), "{script}").unwrap();
        engine.stdout.take().unwrap().read_exact(&mut [0; 7]).unwrap();
        wait_until(|| engine.try_wait().unwrap().is_some());
        assert!(engine.wait().unwrap().success());
    }
}

#[test]
fn a_piped_script_gets_the_answers_of_a_controller_that_waits() {
    let (options, script) = (["--depth", "12", "--seed", "1"], "genmove b\ngenmove w\ngenmove b");
    let mut talk = Talk::start(&[&["engine", "--protocol", "gtp"], &options[..]].concat());
    talk.say(script);
    let awaited = [(); 3].map(|()| talk.until("= ").pop().unwrap());
    assert_eq!(replies(&options, script), awaited);
}
