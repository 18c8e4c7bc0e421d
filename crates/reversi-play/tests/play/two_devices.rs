//! A server that keeps a game between two devices, and stores the session after every move.

use core::time::Duration;

use reversi_core::{Color::*, Outcome, Square::*};
use reversi_play::{RatingChoice, Refusal};

use crate::*;

/// Postcard needs no `std`, and does not describe its own data as JSON does.
fn stored(session: &Session) -> Session {
    let back: Session = postcard::from_bytes(&postcard::to_allocvec(session).unwrap()).unwrap();
    let from_json: Session =
        serde_json::from_str(&serde_json::to_string(session).unwrap()).unwrap();
    assert_eq!((back.saved(), from_json.saved()), (session.saved(), session.saved()));
    back
}

#[test]
fn each_side_moves_and_resigns_only_for_itself() {
    let mut session = resumed(two_players(), "f5");
    assert_eq!(session.play_as(Black, D6), Err(Refusal::OutOfTurn(Black)));
    session.play_as(White, D6).unwrap();
    session.resign_as(White).unwrap();
    assert_eq!(stored(&session).outcome(), Some(Outcome::Win(Black)));
    assert!(session.resign_as(Black).is_err() && session.play_as(Black, C3).is_err());
}

#[test]
fn a_clock_runs_for_days() {
    let days = |count: u64| Duration::from_secs(count * 86_400);
    let mut session = resumed(two_players().with_clock(Some("3d+1d".parse().unwrap())), "f5");
    session.spend(days(2));
    session.play_as(White, D6).unwrap();
    session = stored(&session);
    assert_eq!(session.clock(White).unwrap().remaining(), days(2));
    session.spend(days(3));
    assert_eq!(session.status(), "Game over. White wins on time.");
}

#[test]
fn a_stored_session_keeps_its_results_its_undone_moves_and_its_ticket() {
    let mut session = Session::new(1);
    session.set_settings(playing(Black).with_rating(RatingChoice::Auto));
    session.resign().unwrap();
    for _ in 0..2 {
        session.new_game();
        session.play(F5).unwrap();
    }
    let ticket = session.request().unwrap().ticket();
    session = stored(&session);
    session.answer(ticket, D6).and_then(|_| session.undo()).unwrap();
    session = stored(&session);
    session.redo().unwrap();
    assert_eq!((transcript(&session), session.saved().restorable.len()), ("f5d6".into(), 1));
    assert_eq!((session.tally().total(), session.player_rating().unwrap().games()), (1, 1));
}

#[test]
fn an_illegal_game_is_refused() {
    let json = serde_json::to_string(&resumed(two_players(), "f5d6")).unwrap();
    assert!(serde_json::from_str::<Session>(&json.replace("f5d6", "f5a1")).is_err());
}

#[test]
fn a_hint_that_was_asked_for_can_be_answered_after_storing() {
    let mut session = Session::new(1);
    session.ask_hint().unwrap();
    let ticket = session.request().unwrap().ticket();
    assert_eq!(stored(&session).answer(ticket, F5), Ok(None));
}
