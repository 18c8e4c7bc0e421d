use reversi_play::Refusal;

use crate::*;

#[test]
fn whatever_replaces_an_unfinished_game_it_comes_back_whole() {
    let ways: [fn(&mut Session); 3] = [
        Session::new_game,
        |session| session.new_game_with_seed(5),
        |session| session.set_settings(playing(Color::White)),
    ];
    for replace in ways {
        let mut session = resumed(two_players(), "f5d6c3");
        session.undo().unwrap();
        let before = session.saved().game.clone();
        replace(&mut session);
        // A board on which no player has moved must not take its place.
        session.new_game();
        session.restore(0).unwrap();
        assert_eq!((&session.saved().game, session.saved().restorable.len()), (&before, 0));
    }
}

#[test]
fn restoring_keeps_the_game_that_it_replaces() {
    let mut session = resumed(two_players(), "f5");
    session.new_game();
    session.play(Square::D3).unwrap();
    for expected in ["f5", "d3"] {
        session.restore(0).unwrap();
        assert_eq!(transcript(&session), expected);
    }
}

#[test]
fn a_finished_game_is_not_kept_for_restoring() {
    let mut session = resumed(two_players(), &format!("{BEFORE_WIPEOUT}f4"));
    session.new_game();
    assert_eq!(session.restore(0), Err(Refusal::NothingToRestore));
}
