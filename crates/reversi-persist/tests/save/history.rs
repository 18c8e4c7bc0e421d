use reversi_core::{Color, Outcome};
use reversi_persist::{Ending, Format, Record, StatedResult};

use crate::{shared::Shared, *};

#[test]
fn a_game_is_kept_once_as_it_first_finished() {
    let mut copy = Running::start(&Shared::default(), 1);
    copy.play("d3c3");
    copy.session.resign().unwrap();
    copy.sync();
    copy.session.undo().unwrap();
    copy.play(&WIPEOUT[4..]);
    assert_eq!(copy.totals(), (1, 1));

    let record = Record::from(&copy.history().games()[0]);
    assert_eq!(record.game().to_string(), "d3c3");
    assert_eq!(record.result(), Some(StatedResult::Outcome(Outcome::Win(Color::White))));
    assert_eq!(record.ending(), Some(Ending::Resignation));
    assert!(record.to_text(Format::Pgn).unwrap().contains("[Date \"2027.01.15\"]"));
}

#[test]
fn a_handicap_game_is_in_the_history_and_not_in_the_tally() {
    let storage = Shared::default();
    let mut copy = Running::start(&storage, 1);
    copy.session.set_settings(copy.session.settings().with_start("handicap-4".parse().unwrap()));
    copy.play("f5");
    let mut reloaded = Running::resume(&storage, 2);
    reloaded.session.resign().unwrap();
    assert_eq!(reloaded.totals(), (0, 1));
}

#[test]
fn starting_and_playing_never_read_the_history() {
    let storage = Shared::default();
    Running::start(&storage, 1).finish_games(1);
    let reads = storage.0.borrow().history_reads;
    Running::start(&storage, 2).finish_games(1);
    assert_eq!(storage.0.borrow().history_reads, reads);
}

#[test]
fn a_kill_between_any_two_writes_leaves_the_tally_and_the_history_in_agreement() {
    for (writes, expected) in [(0, 0), (1, 1), (2, 1), (3, 1)] {
        let storage = Shared::default();
        let mut killed = Running::start(&storage, 1);
        killed.play("d3");
        storage.0.borrow_mut().writes_until_kill = Some(writes);
        killed.play_unsaved(&WIPEOUT[2..]);
        _ = killed.try_to_save();
        storage.0.borrow_mut().writes_until_kill = None;

        let mut next = Running::resume(&storage, 2);
        assert_eq!(next.history().games().len(), expected);
        assert_eq!(next.totals(), (expected as u64, expected));
    }
}

#[test]
fn games_wait_in_the_save_while_the_history_cannot_be_written() {
    let storage = Shared::default();
    storage.0.borrow_mut().is_history_full = true;
    let mut copy = Running::start(&storage, 1);
    copy.play_unsaved(WIPEOUT);
    assert!(matches!(copy.try_to_save()[..], [SaveWarning::History(_)]));
    copy.finish_games(1);

    storage.0.borrow_mut().is_history_full = false;
    assert_eq!(Running::resume(&storage, 2).totals(), (2, 2));
    assert_eq!(storage.json()["history"], serde_json::json!([]));
}

#[test]
fn the_tally_stays_reset_in_every_copy_and_after_the_save_is_lost() {
    let storage = Shared::holding(VERSION_1);
    let mut player = Running::start(&storage, 1);
    player.finish_games(2);
    let mut other = Running::resume(&storage, 2);
    other.autosave.reset_tally(player.now).unwrap();
    assert_eq!([player.totals(), other.totals()], [(0, 2); 2]);

    player.finish_games(1);
    storage.0.borrow_mut().bytes = None;
    assert_eq!(Running::resume(&storage, 3).totals(), (1, 3));
}
