use reversi_core::{Color::*, Level, Square::*};
use reversi_play::Refusal;

use crate::*;

#[test]
fn nobody_moves_while_a_record_is_stepped_through() {
    let mut session = resumed(playing(Black), "d3");
    let before_opening = session.request().unwrap();
    session.open_side_game("f5d6c3".parse().unwrap());
    assert_eq!(session.request(), None);
    assert_eq!(session.answer(before_opening.ticket(), C3), Err(Refusal::VoidTicket));

    session.undo().unwrap();
    session.undo().unwrap();
    session.redo().unwrap();
    assert_eq!(session.status(), "Move 2 of 3. White played d6. Black to move.");

    session.close_side_game();
    assert_eq!(session.request().unwrap().position(), before_opening.position());
}

#[test]
fn playing_on_takes_the_side_to_move_and_keeps_the_record() {
    let mut session = resumed(playing(Black), "");
    session.open_side_game("f5d6c3".parse().unwrap());
    session.seek(1);
    assert!(session.play(A1).is_err() && session.is_browsing());
    session.play(F6).unwrap();
    assert_eq!(session.settings().color(), White);
    answer(&mut session, E6);
    assert_eq!(transcript(&session), "f5f6e6");

    session.seek(usize::MAX);
    assert_eq!((transcript(&session), session.is_browsing()), ("f5d6c3".into(), true));
}

#[test]
fn a_side_game_touches_neither_the_saved_game_nor_the_tally() {
    let mut session = resumed(playing(Black), "f5d6");
    session.open_side_game(BEFORE_WIPEOUT.parse().unwrap());
    session.play_on();
    session.set_settings(playing(White).with_level(Level::Easy).with_show_legal_moves(false));
    assert_eq!(transcript(&session), BEFORE_WIPEOUT);
    answer(&mut session, F4);
    assert!(session.game().is_over());

    session.close_side_game();
    assert_eq!((transcript(&session), session.tally().total()), ("f5d6".into(), 0));
    assert_eq!(session.settings(), playing(Black).with_show_legal_moves(false));
}

#[test]
fn a_start_whose_mover_is_stuck_announces_the_pass() {
    let mut session = resumed(playing(Black), "");
    session.open_side_game(format!("OX{} X;", "-".repeat(62)).parse().unwrap());
    assert_eq!(session.status(), "Black has no move and passes. White to move.");
}
