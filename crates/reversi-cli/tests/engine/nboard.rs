use reversi_core::{Game, Level, Move, Position};

use crate::program::{BLACK_IS_STUCK, Talk, WIPEOUT, run};

const ENGINE: [&str; 3] = ["engine", "--protocol", "nboard"];

fn set_game(tags: &str, moves: &[&str]) -> String {
    let board = Position::START.to_string().replace('X', "*");
    let moves = moves.iter().zip(["B", "W"].iter().cycle());
    let moves = String::from_iter(moves.map(|(played, color)| format!("{color}[{played}]")));
    format!("set game (;GM[Othello]{tags}TY[8]BO[8 {board}]{moves};)")
}

/// The rest of each line that starts with `start`.
fn answers(script: &[&str], start: &str) -> Vec<String> {
    let run = run(&ENGINE, format!("nboard 2\nset depth 2\n{}\n", script.join("\n")));
    run.text().lines().filter_map(|line| line.strip_prefix(start)).map(String::from).collect()
}

fn moves_chosen(script: &[&str]) -> Vec<Move> {
    answers(script, "=== ").iter().map(|answer| answer[..2].parse().unwrap()).collect()
}

#[test]
fn it_answers_what_it_knows_and_ignores_the_rest() {
    let script = ["set contempt 0", "dance", "", "ping 3", "learn", "quit", "ping 4"];
    assert_eq!(answers(&script, ""), ["set myname reversi2", "pong 3", "learned"]);
}

#[test]
fn go_does_not_play_and_move_does() {
    let chosen = moves_chosen(&["go", "go", "move F5/0.00/1.5", "move d6", "move C3//2", "go"]);
    assert!(chosen[..2].iter().all(|&played| Position::START.play(played).is_ok()));
    assert!("f5d6c3".parse::<Game>().unwrap().position().play(chosen[2]).is_ok());
}

#[test]
fn a_pass_is_due_until_it_is_written_or_implied() {
    let stuck = set_game("", &BLACK_IS_STUCK);
    let passed = set_game("", &[&BLACK_IS_STUCK[..], &["PA"]].concat());
    let chosen = moves_chosen(&[&stuck, "go", "move PA", "go", &passed, "go"]);
    assert_eq!(chosen[0], Move::Pass);
    assert!(chosen[1..].iter().all(|played| ["e3", "f6"].contains(&&*played.to_string())));
    assert_eq!(answers(&[&stuck, "move E3", "analyze"], "analysis ").len(), 11);
    assert_eq!(moves_chosen(&[&set_game("", &WIPEOUT), "go"]), [Move::Pass]);
}

#[test]
fn the_small_opponent_moves_as_the_library_does_and_passes_when_it_must() {
    let script = [&set_game("", &BLACK_IS_STUCK), "go", "move PA", "go", "move E3", "go", ""];
    let said =
        run(&[&ENGINE[..], &["--mini", "--level=easy", "--seed=3"]].concat(), script.join("\n"));
    let chosen = said.text().lines().map(|line| line["=== ".len()..].parse::<Move>().unwrap());
    let [stuck, later] = ["", "e3"].map(|more| {
        let game = (BLACK_IS_STUCK.concat() + more).parse().unwrap();
        Move::Place(reversi_mini::choose(&game, Level::Easy, 3).unwrap())
    });
    assert_eq!(Vec::from_iter(chosen), [Move::Pass, stuck, later]);
}

#[test]
fn a_bad_command_is_reported_and_changes_nothing() {
    let (stuck, illegal) = (set_game("", &BLACK_IS_STUCK), set_game("", &["F5", "A1"]));
    let bad = ["move A8", "move", "move Z9", "set depth x", "hint -1", "set game f5", &illegal];
    let script = [&[&*stuck], &bad[..], &["go"]].concat();
    assert_eq!(answers(&script, "status Error: ").len(), bad.len());
    assert_eq!(moves_chosen(&script), [Move::Pass]);
}

#[test]
fn a_hint_shows_the_best_few_moves_and_marks_a_proof() {
    let hints = answers(&["move F5", "hint 2"], "search ");
    let deepest = Vec::from_iter(hints.iter().filter(|hint| hint.ends_with(" 0 2")));
    assert_eq!(deepest.len(), 2);
    for hint in deepest {
        assert!(format!("f5{}", hint.split(' ').next().unwrap()).parse::<Game>().is_ok());
    }
    let one_square_left = format!("set game (;GM[Othello]BO[8 -O{} *];)", "*".repeat(62));
    assert_eq!(answers(&[&one_square_left, "hint 64"], "search "), ["A1 64.00 0 100%"]);
}

#[test]
fn analysis_counts_plies_and_takes_the_view_of_black() {
    let analysis = answers(&[&set_game("", &WIPEOUT), "analyze"], "analysis ");
    assert_eq!(analysis[..2], ["9 64.00", "8 64.00"]);
    assert_eq!(analysis.len(), 10);
}

#[test]
fn a_ping_stops_the_search_before_it_and_no_other() {
    for request in ["hint 4", "go", "analyze"] {
        let mut talk = Talk::start(&ENGINE);
        talk.say(&format!("nboard 2\nset depth 60\nping 1\n{request}"));
        talk.until("pong 1");
        talk.say("ping 2");
        talk.until("pong 2");
        talk.say("set depth 7\nping 3\nhint 1");
        assert_eq!(talk.until("pong 3"), ["set myname reversi7", "pong 3"]);
        let heard = talk.until("nodestats");
        assert!(heard[heard.len() - 2].ends_with(" 0 7"), "{heard:?}");
    }
}

#[test]
fn the_clock_in_the_record_ends_a_search() {
    let mut talk = Talk::start(&ENGINE);
    let nearly_out_of_time = set_game("TI[900:00//02:00]", &["F5//53999", "D6"]);
    talk.say(&format!("set depth 60\n{nearly_out_of_time}\ngo"));
    talk.until("=== ");
}

#[test]
fn it_does_not_outlive_its_controller() {
    assert_eq!(answers(&["set depth 60", "hint 1"], "nodestats ").len(), 1);
}
