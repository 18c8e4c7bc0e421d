//! Random sequences of everything that a front end can do.

use std::collections::HashSet;

use proptest::{collection::vec, prelude::*, sample::Index};
use reversi_core::Color;
use reversi_oracle::strategies::seeded;
use reversi_play::Session;

use crate::*;

/// Makes up to `count` moves, for whoever is to move.
fn advance(session: &mut Session, count: usize, choice: Index) {
    for _ in 0..count {
        let moves = Vec::from_iter(session.game().legal_moves());
        match session.request() {
            _ if moves.is_empty() => return,
            Some(_) => answer(session, *choice.get(&moves)),
            None => assert!(session.play(*choice.get(&moves)).is_ok()),
        }
    }
}

fn check_undo(session: &mut Session) {
    let (before, computer) = (session.game().clone(), session.settings().computer());
    if session.undo().is_err() {
        return assert!(before.placements().all(|placed| Some(placed.color()) == computer));
    }
    let mut taken_back = before.placements().skip(session.game().placements().len());
    assert!(taken_back.next().is_some() && session.board().players_turn().is_ok());
    assert!(taken_back.all(|placed| Some(placed.color()) == computer));
    let gone = before.placements().skip(session.game().placements().len());
    assert!(session.board().taken_back().eq(gone.rev()));

    let mut redone = session.clone();
    redone.redo().unwrap();
    assert_eq!(redone.game(), &before);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_rules_hold_whatever_is_done(actions in vec((0..9, any::<Index>()), 60)) {
        let mut session = Session::new(0);
        let mut finished = HashSet::new();
        for (action, choice) in actions {
            match action {
                0 => check_undo(&mut session),
                1 => drop(session.redo()),
                2 => drop(session.ask_hint()),
                3 => session.set_settings(*choice.get(&[playing(Color::White), two_players()])),
                4 => session = Session::resume(session.saved().clone(), choice.index(1 << 30) as u64),
                _ => advance(&mut session, choice.index(64), choice),
            }
            if session.saved().game.board.game().is_over() {
                finished.insert(session.saved().game.id);
            }
            prop_assert_eq!(session.tally().total(), finished.len() as u64);
            prop_assert!(session.status().ends_with('.'));
        }
    }
}
