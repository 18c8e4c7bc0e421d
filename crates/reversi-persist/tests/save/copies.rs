//! Copies that share a storage with no lock, as browser tabs do.

use reversi_persist::{News, SaveWarning};

use crate::{shared::Shared, *};

/// Two copies, the second started after the first has played and saved these moves.
fn two_copies(moves: &str) -> (Shared, Running<Shared>, Running<Shared>) {
    let storage = Shared::default();
    let mut first = Running::start(&storage, 1);
    first.play(moves);
    let second = Running::start(&storage, 2);
    (storage, first, second)
}

#[test]
fn one_game_finished_in_two_copies_counts_once() {
    let (storage, mut first, mut second) = two_copies("d3c3");
    first.play(&WIPEOUT[4..]);
    first.play_new_game();
    second.play(&WIPEOUT[4..]);
    assert_eq!((stored(&storage).session.tally.total(), second.session.tally().total()), (2, 2));
}

#[test]
fn two_copies_that_open_an_unplayed_board_play_two_games() {
    let (storage, mut first, mut second) = two_copies("");
    first.play(WIPEOUT);
    second.play(WIPEOUT);
    assert_eq!(stored(&storage).session.tally.total(), 2);
}

#[test]
fn games_with_the_same_seed_and_moves_are_different_games() {
    let (storage, mut first, mut second) = two_copies("f5");
    for copy in [&mut first, &mut second] {
        copy.session.new_game_with_seed(7);
        copy.play(WIPEOUT);
    }
    assert_eq!(stored(&storage).session.tally.total(), 2);
}

#[test]
fn a_finished_game_that_is_undone_reloaded_and_replayed_counts_once() {
    let (storage, mut first, _) = two_copies(WIPEOUT);
    first.session.undo().unwrap();
    first.save();
    Running::start(&storage, 3).play("f4");
    assert_eq!(stored(&storage).session.tally.total(), 1);
}

#[test]
fn an_idle_copy_learns_the_tally_and_writes_nothing() {
    let (storage, mut first, mut second) = two_copies("d3");
    first.play(&WIPEOUT[2..]);
    let writes = storage.0.borrow().writes;
    second.save();
    assert_eq!((second.session.tally().total(), storage.0.borrow().writes), (1, writes));
}

#[test]
fn a_result_that_a_simultaneous_write_drops_is_put_back() {
    let (storage, mut first, mut second) = two_copies("f5");
    let read_by_both = storage.0.borrow().bytes.clone();
    first.play_new_game();
    storage.0.borrow_mut().bytes = read_by_both;
    second.play_new_game();
    assert_eq!(stored(&storage).session.tally.total(), 1);
    first.save();
    second.save();
    assert_eq!(stored(&storage).session.tally.total(), 2);
}

#[test]
fn a_result_outlasts_a_full_disk() {
    let (storage, mut first, mut second) = two_copies("d3");
    storage.0.borrow_mut().is_full = true;
    first.play_unsaved(&WIPEOUT[2..]);
    assert!(matches!(first.try_to_save()[..], [SaveWarning::Storage(_)]));
    assert!(first.try_to_save().is_empty() && first.autosave.is_failing());
    assert_eq!(first.session.tally().total(), 1);

    storage.0.borrow_mut().is_full = false;
    second.play_new_game();
    first.save();
    assert_eq!(stored(&storage).session.tally.total(), 2);
}

#[test]
fn a_save_that_disappears_is_written_again_whole() {
    let (storage, mut first, mut second) = two_copies(WIPEOUT);
    second.play_new_game();
    storage.0.borrow_mut().bytes = None;
    second.save();
    first.save();
    assert_eq!(stored(&storage).session.tally.total(), 2);
}

#[test]
fn the_save_stays_small_and_a_long_idle_copy_counts_nothing_again() {
    let (storage, mut idle, mut busy) = two_copies(WIPEOUT);
    for _ in 0..1200 {
        busy.session.new_game();
        busy.play_unsaved(WIPEOUT);
    }
    busy.save();
    idle.save();
    busy.save();
    assert_eq!(stored(&storage).session.tally.total(), 1201);
    assert!(stored(&storage).to_string().len() < 27_000);
}

#[test]
fn damage_that_cannot_be_set_aside_is_not_overwritten() {
    let (storage, mut first, _) = two_copies("f5");
    storage.0.borrow_mut().bytes = Some(b"{".into());
    assert!(matches!(first.try_to_save()[..], [SaveWarning::LeftUntouched(_)]));
    assert_eq!(storage.0.borrow().bytes.as_deref(), Some(&b"{"[..]));
}

#[test]
fn a_save_that_is_set_aside_is_named_even_if_the_next_write_fails() {
    let storage = Shared::default();
    let mut copy = Running::start(&storage, 0);
    storage.0.replace(Shared::holding("{").0.take());
    storage.0.borrow_mut().is_full = true;
    let warnings = copy.try_to_save();
    assert!(matches!(warnings[..], [SaveWarning::SetAside { .. }, SaveWarning::Storage(_)]));
}

#[test]
fn a_missing_lock_is_told_once_and_saving_goes_on() {
    let storage = Shared::default();
    storage.0.borrow_mut().lacks_locks = true;
    let mut copy = Running::start(&storage, 0);
    copy.play_unsaved("f5");
    assert!(matches!(copy.try_to_save()[..], [SaveWarning::Unlocked(_)]));
    copy.play("d6");
    assert_eq!(stored(&storage).session.game.board.game().to_string(), "f5d6");
}

#[test]
fn a_copy_that_changes_only_the_display_keeps_the_others_moves() {
    let (storage, mut first, mut second) = two_copies("");
    first.play("f5d6c3");
    second.session.set_settings(second.session.settings().with_show_legal_moves(false));
    assert_eq!(second.sync(), Some(News::Followed));
    assert_eq!(first.sync(), None);
    for copy in [first, second, Running::resume(&storage, 3)] {
        assert_eq!(copy.session.game().to_string(), "f5d6c3");
        assert!(!copy.session.settings().show_legal_moves());
    }
}

#[test]
fn when_both_have_moved_the_game_that_gives_way_can_be_restored() {
    let (_, mut first, mut second) = two_copies("f5");
    first.play("d6c3");
    second.play_unsaved("f6");
    assert_eq!(
        (second.sync(), first.sync()),
        (Some(News::TheirsReplaced), Some(News::OursReplaced))
    );
    assert_eq!(first.session.game().to_string(), "f5f6");

    first.session.restore(0).unwrap();
    assert_eq!((first.sync(), second.sync()), (None, Some(News::OursReplaced)));
    assert_eq!(second.session.game().to_string(), "f5d6c3");
    assert_eq!(second.restorable(), ["f5f6"]);
}

#[test]
fn saving_never_changes_the_game_on_the_board() {
    let (_, mut first, mut second) = two_copies("f5");
    first.play("d6");
    second.save();
    assert_eq!(second.session.game().to_string(), "f5");
}

#[test]
fn moves_that_a_simultaneous_write_drops_can_be_restored() {
    let (storage, mut first, mut second) = two_copies("f5");
    let read_by_both = storage.0.borrow().bytes.clone();
    first.play("d6");
    storage.0.borrow_mut().bytes = read_by_both;
    second.play("f6");
    assert_eq!((first.sync(), first.restorable()), (Some(News::OursReplaced), vec!["f5d6".into()]));
}

#[test]
fn a_save_that_could_not_be_read_at_the_start_is_not_overwritten_later() {
    let storage = Shared::holding(VERSION_1);
    storage.0.borrow_mut().is_unreadable = true;
    let mut blind = Running::start(&storage, 1);
    blind.play_unsaved("f5");
    assert!(matches!(blind.try_to_save()[..], [SaveWarning::Storage(_)]));

    storage.0.borrow_mut().is_unreadable = false;
    assert_eq!((blind.sync(), blind.restorable()), (Some(News::OursReplaced), vec!["f5".into()]));
    let before = Save::from_bytes(VERSION_1.as_bytes()).unwrap();
    assert_eq!(stored(&storage).session.game, before.session.game);
    assert_eq!(stored(&storage).session.tally, before.session.tally);
}

#[test]
fn two_copies_that_run_one_clock_spend_each_second_once() {
    let storage = Shared::default();
    let mut first = Running::start(&storage, 1);
    first.session.set_settings(first.session.settings().with_clock("1m".parse().ok()));
    first.play("f5");
    for (mut copy, seconds) in [(Running::resume(&storage, 2), 20), (first, 15)] {
        copy.session.spend(Duration::from_secs(seconds));
        assert_eq!(copy.sync(), None);
    }
    let clock = stored(&storage).session.game.clock(reversi_core::Color::White).unwrap();
    assert_eq!(clock.remaining(), Duration::from_secs(40));
}
