use reversi_core::{Color::*, IllegalMove, Level, Move, Square::*};
use reversi_play::{Opponent, Refusal, Session, Task};

use crate::*;

#[test]
fn the_defaults_are_black_against_medium_with_dots() {
    let session = Session::new(0);
    let settings = session.settings();
    assert_eq!((settings.level(), settings.computer()), (Level::Medium, Some(White)));
    assert_eq!(Vec::from_iter(session.marked_moves()), [D3, C4, F5, E6]);
    assert_eq!(session.status(), "Your move.");
}

#[test]
fn the_computer_moves_twice_when_the_player_is_stuck() {
    let mut session = resumed(playing(Black), BEFORE_PASS);
    answer(&mut session, C1);
    assert_eq!(
        session.status(),
        "The computer played c1. You have no move and pass. The computer is thinking..."
    );
    assert_eq!(session.play(E3), Err(Refusal::ComputersTurn));
    answer(&mut session, E3);
    assert_eq!(session.status(), "The computer played c1 and e3, as you had to pass. Your move.");

    session.undo().unwrap();
    assert_eq!(transcript(&session), "d3c3b3b2f5a3");
    session.redo().unwrap();
    assert_eq!(transcript(&session), "d3c3b3b2f5a3a1c1e3");
}

#[test]
fn the_player_moves_twice_when_the_computer_is_stuck() {
    let mut session = resumed(playing(White), BEFORE_PASS);
    session.play(C1).unwrap();
    assert_eq!(session.status(), "You played c1. The computer has no move and passes. Your move.");
    session.play(E3).unwrap();
    assert_eq!(session.status(), "You played e3. The computer is thinking...");
    session.undo().unwrap();
    assert_eq!(transcript(&session), "d3c3b3b2f5a3a1c1");
}

#[test]
fn two_players_undo_one_move() {
    let mut session = resumed(two_players(), BEFORE_PASS);
    session.play(C1).unwrap();
    assert_eq!(session.status(), "White played c1. Black has no move and passes. White to move.");
    assert_eq!(session.request(), None);
    session.undo().unwrap();
    assert_eq!(transcript(&session), BEFORE_PASS);
}

#[test]
fn the_computers_opening_move_cannot_be_undone() {
    let mut session = resumed(playing(White), "");
    assert_eq!(session.undo(), Err(Refusal::NothingToUndo));
    answer(&mut session, F5);
    assert_eq!(session.undo(), Err(Refusal::NothingToUndo));
    session.play(D6).unwrap();
    answer(&mut session, C3);
    session.undo().unwrap();
    assert_eq!((transcript(&session), session.undo().is_ok()), ("f5".into(), false));
}

#[test]
fn a_late_answer_is_refused_even_in_the_same_position() {
    let mut session = Session::new(0);
    session.play(D3).unwrap();
    let late = session.request().unwrap();
    session.undo().unwrap();
    session.redo().unwrap();
    assert_eq!(session.request().unwrap().position(), late.position());
    assert_eq!(session.answer(late.ticket(), C3), Err(Refusal::VoidTicket));
    assert_eq!(transcript(&session), "d3");
}

#[test]
fn an_illegal_answer_leaves_the_request_open() {
    let mut session = resumed(playing(Black), "d3");
    let request = session.request().unwrap();
    assert_eq!(session.answer(request.ticket(), A1), Err(IllegalMove::NoFlips(A1).into()));
    assert_eq!(
        session.answer(request.ticket(), Move::Pass),
        Err(IllegalMove::PassNotForced.into())
    );
    assert_eq!(session.request(), Some(request));
}

#[test]
fn a_hint_changes_nothing_and_goes_with_the_next_move() {
    let mut session = resumed(two_players(), "f5d6");
    session.undo().unwrap();
    session.ask_hint().unwrap();
    assert_eq!(session.request().unwrap().task(), Task::Hint);
    answer(&mut session, F6);
    assert_eq!((session.board().hint(), session.request()), (Some(&F6.into()), None));
    assert_eq!(session.status(), "Black played f5. Hint: f6.");
    session.redo().unwrap();
    assert_eq!((transcript(&session), session.board().hint()), ("f5d6".into(), None));
}

#[test]
fn only_the_display_setting_keeps_the_game() {
    let start = playing(Black);
    for changed in
        [start.with_opponent(Opponent::Human), start.with_level(Level::Easy), playing(White)]
    {
        let mut session = resumed(start, "f5");
        session.set_settings(changed);
        assert_eq!((transcript(&session), session.settings()), (String::new(), changed));
    }

    let mut session = resumed(start, "f5");
    let request = session.request();
    session.set_settings(start.with_show_legal_moves(false));
    assert_eq!(session.request(), request);
    answer(&mut session, D6);
    assert!(session.marked_moves().is_empty());
}

#[test]
fn a_given_seed_holds_for_one_game() {
    let mut session = Session::new(0);
    session.new_game_with_seed(5);
    session.play(D3).unwrap();
    assert_eq!(
        session.request().unwrap().task(),
        Task::Move { strength: Level::Medium.into(), seed: 5 }
    );
    session.new_game();
    assert_ne!(session.saved().game.board.seed(), 5);
    assert_ne!(
        Session::new(1).saved().game.board.seed(),
        Session::new(2).saved().game.board.seed()
    );
}

#[test]
fn a_session_refuses_the_ticket_of_another() {
    // Every reply to d3 is legal after c4 too, so only the ticket can rule it out.
    for (entropy, opening) in [(2, Square::D3), (1, Square::C4)] {
        let (mut asker, mut other) = (Session::new(1), Session::new(entropy));
        asker.play(Square::D3).unwrap();
        other.play(opening).unwrap();
        let ticket = asker.request().unwrap().ticket();
        assert_eq!(other.answer(ticket, Square::C3), Err(Refusal::VoidTicket));
        assert!(asker.answer(ticket, Square::C3).is_ok());
    }
}

#[test]
fn a_start_whose_mover_is_stuck_announces_the_pass() {
    let board = Board::from(format!("OX{} X;", "-".repeat(62)).parse::<Game>().unwrap());
    assert_eq!(board.status(), "Black has no move and passes. White to move.");
}

#[test]
fn undoing_a_resignation_takes_back_no_move() {
    let mut session = resumed(two_players(), "f5d6");
    session.undo().and_then(|()| session.resign()).and_then(|()| session.undo()).unwrap();
    assert_eq!((transcript(&session), session.board().taken_back().count()), ("f5".into(), 0));
}
