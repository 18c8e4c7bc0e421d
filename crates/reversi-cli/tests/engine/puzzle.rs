use reversi_core::{Game, Move, Position, Square};
use reversi_persist::{Format, Record, Tag};
use serde_json::{Value, from_value};

use crate::program::{Talk, follow, run};

const SMALL: [&str; 5] = ["puzzle", "--seed", "1", "--empties", "5"];

fn small_puzzle() -> (Value, Position, Square) {
    let puzzle = run(&[&SMALL[..], &["--json"]].concat(), "").json().remove(0);
    let (board, answer) = (puzzle["board"].clone(), puzzle["move"].clone());
    (puzzle, from_value(board).unwrap(), from_value(answer).unwrap())
}

fn wrong_move(position: Position, answer: Square) -> Square {
    position.legal_moves().iter().find(|&square| square != answer).unwrap()
}

#[test]
fn a_wrong_try_is_refuted_and_hints_lead_to_the_win() {
    let (puzzle, position, answer) = small_puzzle();
    assert_eq!(puzzle["score"], follow(position, &puzzle["line"]).final_score(position.turn()));
    let mut talk = Talk::start(&SMALL);
    talk.until("Type a square");

    let wrong = wrong_move(position, answer);
    talk.say(&format!("d4\nwhat\nundo\n{wrong}"));
    let heard = talk.until(&format!("{wrong} "));
    let [.., taken, help, nothing, refuted] = &heard[..] else { panic!() };
    assert_eq!([taken, nothing], ["d4 is already taken.", "There is nothing to undo."]);
    assert!(help.starts_with("Type a square"));
    let line = refuted.split_once(": ").unwrap().1.strip_suffix(". Try again.").unwrap();
    let line = line.split(' ').map(|played| played.parse::<Move>().unwrap());
    let end = line.fold(position.play(wrong).unwrap(), |at, played| at.play(played).unwrap());
    assert!(end.is_over() && end.final_score(position.turn()) <= 0);

    talk.say(&format!("{answer}\nUNDO"));
    talk.until(&format!("{answer} keeps the win"));
    loop {
        talk.say("hint");
        let square = talk.until("Hint: ").pop().unwrap()[6..8].to_owned();
        talk.say(&square);
        if talk.until(&format!("{square} ")).pop().unwrap().contains("wins by") {
            break;
        }
    }
    talk.until("Solved!");
}

#[test]
fn the_solution_is_shown_only_on_request() {
    let (_, _, answer) = small_puzzle();
    assert!(!run(&SMALL, "").text().contains(&answer.to_string()));
    let shown = run(&[&SMALL[..], &["--count", "2"]].concat(), "solution\nquit\n");
    assert!(shown.text().contains(&format!("\n{answer} ")) && shown.out.contains("number 2"));
}

#[test]
fn a_player_gets_the_puzzles_that_they_missed() {
    let (_, position, answer) = small_puzzle();
    let games = [answer, wrong_move(position, answer)].map(|played| {
        let mut game = Game::from_position(position);
        game.play(played).unwrap();
        let record = Record::from(game).with_tag(Tag::Black, "black player");
        record.with_tag(Tag::White, "white player").to_text(Format::Ggf).unwrap()
    });
    let find = |options: &[&str]| {
        run(&[&["puzzle", "-", "--json", "--empties", "5"], options].concat(), games.concat())
    };
    assert_eq!(find(&["--player", position.turn().name()]).json().len(), 2);
    let missed = find(&["--missed"]).json();
    assert_eq!((missed.len(), missed[0]["source"].as_str()), (1, Some("game 2, move 1")));
    assert_eq!(find(&["--game", "2"]).json(), missed);
    assert!(find(&["--move", "0"]).json().iter().all(|puzzle| puzzle["played"].is_null()));
    assert_eq!(find(&["--player", (!position.turn()).name()]).status, Some(1));
}

#[test]
fn a_game_gives_a_puzzle_of_any_size_that_is_asked_for() {
    let size = ["--empties", "15", "--json"];
    let puzzle = run(&[&["puzzle", "--seed", "1"], &size[..]].concat(), "").json().remove(0);
    let game =
        format!("{};{}", puzzle["board"].as_str().unwrap(), puzzle["move"].as_str().unwrap());
    let found = run(&[&["puzzle", &game], &size[..]].concat(), "").json();
    assert_eq!(found[0]["board"], puzzle["board"]);
}

#[test]
fn the_saved_game_has_puzzles_once_there_is_one() {
    let folder = tempfile::tempdir().unwrap();
    let data_dir = ["--data-dir", folder.path().to_str().unwrap()];
    let from_saved = || run(&[&["puzzle", "--saved", "--json"], &data_dir[..]].concat(), "");
    assert!(from_saved().err.contains("no saved game"));

    let game: Game =
        "e6f6f5f4g4e7f7c6c5g6d3c2h6b5b6f8e8b7e3g8h8d2a8d6a6c7c3a5c8f3f2h7d7e2h5g3c1d1e1g5\
        a7c4h4f1b4b3a4g7b2b1g1a2a1a3g2d8h2h1h3b8"
            .parse()
            .unwrap();
    let moves = String::from_iter(game.placements().map(|placed| format!("{}\n", placed.square())));
    run(&[&["play", "--opponent", "human"], &data_dir[..]].concat(), moves).text();
    assert_eq!(from_saved().text(), run(&["puzzle", &game.to_string(), "--json"], "").text());
}

#[test]
fn an_impossible_request_is_refused() {
    assert_eq!(run(&["puzzle", "--empties", "40"], "").status, Some(2));
    assert_eq!(run(&["puzzle", "--empties", "4", "--difficulty", "hard"], "").status, Some(1));
    assert!(run(&["puzzle", "f5f5"], "").err.contains("already taken"));
}
