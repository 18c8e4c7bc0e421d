use reversi_core::{Color::*, Level, Square::*};
use reversi_play::{Session, Tally};

use crate::*;

#[test]
fn a_game_counts_once_at_its_first_finish() {
    let mut session = resumed(playing(Black), BEFORE_WIPEOUT);
    session.play(F4).unwrap();
    assert_eq!(session.status(), "You played f4. Game over. You win 13-0.");

    session.undo().unwrap();
    session.redo().unwrap();
    session.undo().unwrap();
    let mut reloaded = Session::resume(session.saved().clone(), 1);
    for session in [&mut session, &mut reloaded] {
        session.play(F4).unwrap();
        assert_eq!(tally(session), "1 win, 0 losses, 0 draws");
        assert_eq!(session.tally().total(), 1);
    }
}

#[test]
fn a_loss_counts_at_its_level() {
    let mut session = resumed(playing(White).with_level(Level::Hard), BEFORE_WIPEOUT);
    answer(&mut session, F4);
    assert_eq!(session.board().verdict().unwrap().to_string(), "The computer wins 13-0");
    assert_eq!(tally(&session), "0 wins, 1 loss, 0 draws");
}

#[test]
fn equal_counts_draw() {
    let nearly_full = format!("-O{}{} X", "X".repeat(30), "O".repeat(32));
    for (settings, result) in
        [(playing(Black), "0 wins, 0 losses, 1 draw"), (two_players(), "black 0, white 0, 1 draw")]
    {
        let mut session = resumed(settings, &format!("{nearly_full};"));
        session.play(A1).unwrap();
        assert_eq!(session.board().verdict().unwrap().to_string(), "A draw, 32-32");
        let mut tally = Tally::default();
        tally.add(settings, session.outcome().unwrap());
        assert_eq!(tally.summary(settings).to_string(), result);
    }
}

#[test]
fn a_new_game_keeps_the_tally_and_an_abandoned_one_adds_nothing() {
    let mut session = resumed(two_players(), BEFORE_WIPEOUT);
    session.play(F4).unwrap();
    session.new_game();
    session.play(F5).unwrap();
    session.new_game();
    assert_eq!(tally(&session), "black 1, white 0, 0 draws");
}
