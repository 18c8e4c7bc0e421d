use std::collections::HashSet;

use reversi_core::Position;
use reversi_play::{Refusal, Start, StartError};

use crate::*;

fn started(settings: Settings, start: &str) -> Session {
    let mut session = Session::new(0);
    session.set_settings(settings.with_start(start.parse().unwrap()));
    session
}

#[test]
fn the_balanced_starts_are_over_three_thousand_different_positions() {
    let games = (0..3072).map(|seed| Start::Xot.game(Position::START, Color::Black, seed));
    assert!(games.clone().all(|game| game.moves().count() == 8 && !game.is_over()));
    let positions = games.map(|game| game.position().canonical());
    assert!(HashSet::<Position>::from_iter(positions).len() >= 3000);
}

#[test]
fn the_seed_picks_a_balanced_start_whose_moves_cannot_be_undone() {
    let mut session = started(two_players(), "XOT");
    let [one, other, again] = [1, 2, 1].map(|seed| {
        session.new_game_with_seed(seed);
        transcript(&session)
    });
    assert!(one == again && one != other);

    session.play(session.game().legal_moves().iter().next().unwrap()).unwrap();
    session.undo().unwrap();
    assert_eq!((session.undo(), transcript(&session)), (Err(Refusal::NothingToUndo), one));
}

#[test]
fn a_handicap_gives_the_player_corners_in_every_new_game() {
    for (settings, favoured) in [
        (playing(Color::Black), Color::Black),
        (playing(Color::White), Color::White),
        (two_players().with_color(Color::White), Color::Black),
    ] {
        let mut session = started(settings, "handicap-3");
        session.new_game();
        let corners = [Square::A1, Square::H8, Square::H1, Square::A8];
        let owners = corners.map(|corner| session.game().position().color_at(corner));
        assert_eq!(owners, [Some(favoured), Some(favoured), Some(favoured), None]);
    }
}

#[test]
fn a_start_with_white_to_move_outlasts_a_new_game() {
    for start in ["f5".into(), Position::START.with_turn(Color::White).to_string()] {
        let mut session = started(playing(Color::Black), &start);
        session.new_game();
        assert!(session.request().is_some() && session.undo().is_err());
    }
}

#[test]
fn only_games_from_an_even_start_enter_the_tally() {
    for (start, counted) in [("usual", 1), ("xot", 1), ("handicap-1", 0), ("f5d6", 0)] {
        let mut session = started(playing(Color::Black), start);
        session.resign().unwrap();
        assert_eq!((session.tally().total(), session.finished_games().len()), (counted, 1));
    }
}

#[test]
fn a_resumed_game_from_a_handicap_board_is_a_handicap_game() {
    let board = started(two_players(), "handicap-2").game().to_string();
    assert_eq!(resumed(two_players(), &board).settings().start(), Start::handicap(2).unwrap());
}

#[test]
fn a_bad_start_names_its_cause() {
    let fault = |text: &str| text.parse::<Start>().unwrap_err();
    assert_eq!(["handicap-0", "handicap-5", "handicap"].map(fault), [StartError::Corners; 3]);
    assert_eq!(fault(&format!("{BEFORE_WIPEOUT}f4")), StartError::GameOver);
    assert!(fault("f5f5").to_string().contains("move 2: f5 is already taken"));
}
