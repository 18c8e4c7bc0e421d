//! A damaged save costs only its damaged parts.

use crate::{shared::Shared, *};

fn recovered(storage: &Shared) -> Running<Shared> {
    let mut copy = Running::resume(storage, 9);
    assert!(matches!(copy.try_to_save()[..], [SaveWarning::SetAside { .. }]));
    Running::resume(storage, 10)
}

#[test]
fn a_bad_move_costs_neither_the_tally_nor_the_settings() {
    let mut copy = recovered(&Shared::holding(&VERSION_1.replace("d3c3b3", "d3d3b3")));
    assert_eq!(copy.totals(), (36, 0));
    assert_eq!(copy.session.settings().level(), reversi_core::Level::Hard);
    assert_eq!(copy.session.game().last(), None);
}

#[test]
fn a_bad_restorable_game_costs_only_itself() {
    let mut copy = recovered(&Shared::holding(&VERSION_2.replace("c4e3", "c4c4")));
    assert_eq!((copy.totals(), copy.restorable()), ((3, 1), vec![]));
    assert_eq!(copy.session.game().to_string(), "f5d6c3d3");
}

#[test]
fn the_history_gives_back_the_tally_of_a_save_that_is_destroyed() {
    let storage = Shared::holding(VERSION_1);
    Running::start(&storage, 1).finish_games(2);
    storage.0.borrow_mut().bytes = Some(vec![0; 100]);
    assert_eq!(recovered(&storage).totals(), (38, 2));

    storage.0.borrow_mut().bytes = None;
    assert_eq!(Running::resume(&storage, 2).totals(), (38, 2));
}

#[test]
fn a_running_copy_puts_its_game_back_over_damage() {
    let storage = Shared::holding(VERSION_1);
    let mut copy = Running::start(&storage, 1);
    copy.play("f5d6");
    let damaged = storage.json().to_string().replace("f5d6", "f5f5");
    storage.0.borrow_mut().bytes = Some(damaged.into());
    assert!(matches!(copy.try_to_save()[..], [SaveWarning::SetAside { .. }]));
    assert_eq!(stored(&storage).session.game.board.game().to_string(), "f5d6");
}

#[test]
fn a_damaged_line_of_the_history_is_named_and_costs_only_itself() {
    let storage = Shared::default();
    let mut copy = Running::start(&storage, 1);
    copy.finish_games(3);
    let text = String::from_utf8(storage.0.borrow().history.clone()).unwrap();
    let [first, second, third] = Vec::from_iter(text.lines())[..] else { panic!("{text}") };
    let edited = format!("\u{feff}{first}\r\n\r\n{}\r\n{third}", second.replace("f4", ""));
    storage.0.borrow_mut().history = edited.into();
    assert_eq!((copy.history().games().len(), copy.damaged_line()), (2, 3));
}

#[test]
fn an_error_that_quotes_the_document_holds_nothing_that_a_terminal_would_obey() {
    for name in ["earlier_tally", "resignation", "hint"] {
        let document = VERSION_2.replace(&format!("\"{name}\""), r#""odd\u001b[2J\n""#);
        let as_save = Save::from_bytes(document.as_bytes()).unwrap_err().to_string();
        let as_backup = reversi_persist::Backup::from_bytes(document.as_bytes()).unwrap_err();
        for message in [as_save, as_backup.to_string()] {
            assert!(message.contains("odd") && !message.contains(char::is_control), "{message:?}");
        }
    }
}
