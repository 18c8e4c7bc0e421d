use core::time::Duration;

use reversi_core::{MoveRequest, Outcome};
use reversi_play::Forfeit;

use crate::*;

fn timed(settings: Settings, control: &str) -> Session {
    resumed(settings.with_clock(Some(control.parse().unwrap())), "")
}

fn seconds_left(session: &Session) -> [u64; 2] {
    Color::ALL.map(|color| session.clock(color).unwrap().remaining().as_secs())
}

#[test]
fn the_clocks_start_at_the_first_move_and_each_later_move_earns_the_increment() {
    let mut session = timed(two_players(), "1m+2s");
    for (square, seconds) in [(Square::F5, 500), (Square::D6, 10), (Square::C3, 30)] {
        session.spend(Duration::from_secs(seconds));
        session.play(square).unwrap();
    }
    assert_eq!(seconds_left(&session), [32, 52]);
}

#[test]
fn a_fallen_flag_loses_once_and_voids_the_computers_answer() {
    let mut session = timed(playing(Color::Black), "1m");
    session.play(Square::F5).unwrap();
    let request = session.request().unwrap();
    assert_eq!(MoveRequest::from(request).clock.unwrap().remaining().as_secs(), 60);
    session.spend(Duration::from_secs(60));
    session.spend(Duration::from_secs(60));
    assert!(session.answer(request.ticket(), Square::D6).is_err());
    assert_eq!(session.saved().game.board.forfeit(), Some(Forfeit::Timeout(Color::White)));
    assert_eq!(tally(&session), "1 win, 0 losses, 0 draws");
}

#[test]
fn a_resignation_stands_in_the_tally_even_if_the_game_is_then_won() {
    let mut session = resumed(playing(Color::Black), BEFORE_WIPEOUT);
    session.resign().unwrap();
    assert!(session.play(Square::F4).is_err() && session.resign().is_err());
    session.undo().unwrap();
    session.play(Square::F4).unwrap();
    assert_eq!(session.outcome(), Some(Outcome::Win(Color::Black)));
    assert_eq!(tally(&session), "0 wins, 1 loss, 0 draws");
}

#[test]
fn it_is_the_player_who_resigns_while_the_computer_thinks() {
    let mut session = resumed(playing(Color::Black), "f5");
    session.resign().unwrap();
    assert_eq!((session.outcome(), session.request()), (Some(Outcome::Win(Color::White)), None));
}
