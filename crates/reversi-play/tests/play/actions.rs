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
    assert!(taken_back.next().is_some() && !session.is_computers_turn());
    assert!(taken_back.all(|placed| Some(placed.color()) == computer));

    let mut redone = session.clone();
    redone.redo().unwrap();
    assert_eq!(redone.game(), &before);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_rules_hold_whatever_is_done(actions in vec((0..12, any::<Index>()), 60)) {
        let mut session = Session::new(0);
        let mut finished = HashSet::new();
        for (action, choice) in actions {
            let (saved, on_the_side) = (session.saved_game().clone(), session.side_game().is_some());
            match action {
                0 if !session.is_browsing() => check_undo(&mut session),
                1 => drop(session.redo()),
                2 => drop(session.ask_hint()),
                3 => session.open_side_game(session.game().clone()),
                4 => session.seek(choice.index(64)),
                5 => session.set_settings(*choice.get(&[playing(Color::White), two_players()])),
                6 | 7 => session.close_side_game(),
                8 => session = Session::resume(saved.clone(), session.tally().clone(), choice.index(1 << 30) as u64),
                _ => advance(&mut session, choice.index(64), choice),
            }
            if on_the_side {
                prop_assert_eq!(session.saved_game().game(), saved.game());
            }
            if session.saved_game().game().is_over() {
                finished.insert(session.saved_game().id());
            }
            prop_assert_eq!(session.tally().total(), finished.len() as u64);
            prop_assert!(session.status().ends_with('.'));
        }
    }
}
