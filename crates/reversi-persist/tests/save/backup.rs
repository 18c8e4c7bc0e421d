use reversi_persist::{Backup, Imported, SaveError};
use reversi_play::RatingChoice;

use crate::{shared::Shared, *};

pub fn player(entropy: u64, games: usize) -> Running<Shared> {
    let mut copy = Running::start(&Shared::default(), entropy);
    copy.sync();
    copy.finish_games(games);
    copy
}

impl Running<Shared> {
    pub fn backup(&mut self) -> String {
        self.autosave.backup().unwrap().to_string()
    }

    pub fn import(&mut self, file: &str) -> Imported {
        let imported = self.autosave.import(&Backup::from_bytes(file.as_bytes()).unwrap());
        self.sync();
        imported.unwrap()
    }
}

#[test]
fn an_empty_storage_gets_everything() {
    let mut old = Running::resume(&Shared::holding(VERSION_2), 1);
    old.autosave.set_data("quest", &7).unwrap();
    old.sync();
    let mut new = Running::resume(&Shared::default(), 2);
    new.import(&old.backup());
    assert_eq!(new.session.saved().game, old.session.saved().game);
    assert_eq!((new.restorable(), new.totals()), (old.restorable(), old.totals()));
    assert_eq!(new.history().games(), old.history().games());
    assert_eq!(new.autosave.data("quest"), Some(7));
}

#[test]
fn backups_passed_to_and_fro_count_each_game_once() {
    let (mut home, mut away) = (player(1, 2), player(2, 3));
    for round in 1..=2 {
        away.import(&home.backup());
        away.finish_games(1);
        home.import(&away.backup());
        assert_eq!([home.totals(), away.totals()], [(5 + round as u64, 5 + round); 2]);
    }
    let again = home.import(&away.backup());
    assert_eq!(again.to_string(), "Imported 0 finished games; 7 were here already.");
    assert!(home.history().games().is_sorted_by_key(|game| game.finished_at()));
}

#[test]
fn a_tally_from_before_the_history_is_added_once() {
    let mut copy = player(1, 1);
    let mut migrated = Running::start(&Shared::holding(VERSION_1), 2);
    migrated.finish_games(1);
    for file in [VERSION_1, VERSION_1, &migrated.backup()] {
        copy.import(file);
    }
    assert_eq!(copy.totals(), (38, 2));
}

#[test]
fn a_reset_covers_the_games_that_it_saw_in_any_order_of_imports_and_whatever_the_date() {
    let (mut home, mut away) = (player(1, 2), player(2, 1));
    home.import(VERSION_1);
    let before = home.backup();
    home.autosave.reset_tally(home.now + Duration::from_secs(365 * 86_400)).unwrap();
    let files = [before, home.backup(), away.backup(), VERSION_1.into()];
    for first in 0..files.len() {
        let mut fresh = player(3, 0);
        files.iter().cycle().skip(first).take(files.len()).for_each(|file| _ = fresh.import(file));
        assert_eq!(fresh.totals(), (1, 3));
    }
    home.import(&away.backup());
    assert_eq!(home.totals(), (1, 3));
}

#[test]
fn a_later_copy_of_a_format_1_save_adds_only_its_new_results() {
    let mut copy = player(1, 0);
    copy.import(VERSION_1);
    copy.session.set_settings(Settings::new().with_opponent(Opponent::Human));
    copy.finish_games(1);
    copy.import(&VERSION_1.replace("\"wins\": 2", "\"wins\": 4"));
    assert_eq!(copy.totals(), (39, 1));
}

#[test]
fn a_game_that_ended_differently_on_two_devices_counts_once_and_keeps_both_endings() {
    let (mut home, mut away) = (player(1, 0), player(2, 0));
    home.play("d3c3");
    away.import(&home.backup());
    away.play_unsaved(&WIPEOUT[4..]);
    away.sync();
    home.now += Duration::from_secs(60);
    home.session.resign().unwrap();
    home.sync();
    let files = [away.backup(), home.backup()];
    for (device, file) in [&mut home, &mut away].into_iter().zip(files) {
        device.import(&file);
        assert_eq!(device.totals(), (1, 2));
        let counted = device.history().games().iter().find(|it| it.is_in_tally).unwrap().board();
        assert_eq!(counted.game().to_string(), WIPEOUT);
    }
    assert_eq!(home.history().games(), away.history().games());
}

#[test]
fn a_game_that_was_played_on_elsewhere_comes_back_longer_and_then_leaves_the_unfinished() {
    let (mut home, mut away) = (player(1, 0), player(2, 0));
    home.play("d3c3");
    away.import(&home.backup());
    away.play("b3d2");
    home.import(&away.backup());
    assert_eq!((home.session.game().to_string(), home.restorable()), ("d3c3b3d2".into(), vec![]));
    home.session.new_game();
    home.sync();
    away.play(&WIPEOUT[8..]);
    home.import(&away.backup());
    assert_eq!((home.restorable(), home.totals()), (vec![], (1, 1)));
}

#[test]
fn a_result_whose_line_is_damaged_still_counts_once_after_any_import() {
    let (mut home, mut away) = (player(1, 3), player(2, 1));
    let whole = home.backup();
    home.autosave.storage().0.borrow_mut().history[0] = b'?';
    home.import(&away.backup());
    assert_eq!(home.session.tally().total(), 4);
    home.import(&whole);
    assert_eq!(home.totals(), (4, 4));
}

#[test]
fn a_save_without_its_history_adds_its_results_until_the_games_themselves_arrive() {
    let (mut home, mut away) = (player(1, 1), player(2, 2));
    let bare = away.autosave.storage().json().to_string();
    for _ in 0..2 {
        home.import(&bare);
        assert_eq!(home.session.tally().total(), 3);
    }
    away.autosave.reset_tally(away.now).unwrap();
    home.import(&away.backup());
    home.import(&bare);
    assert_eq!(home.totals(), (1, 3));
}

#[test]
fn deleting_a_second_ending_leaves_the_first_counted() {
    let (mut home, mut away) = (player(1, 0), player(2, 0));
    home.play("d3c3");
    away.import(&home.backup());
    home.session.resign().unwrap();
    home.sync();
    away.now += Duration::from_secs(60);
    away.play_unsaved(&WIPEOUT[4..]);
    away.sync();
    away.autosave.delete_game(away.session.saved().game.id).unwrap();
    home.import(&away.backup());
    assert_eq!(home.totals(), (1, 1));
}

#[test]
fn a_backup_holds_an_earlier_one_even_after_a_move_was_played_differently() {
    let mut home = player(1, 0);
    home.play("f5d6");
    let earlier = home.autosave.backup().unwrap();
    home.session.undo().unwrap();
    home.play("f6e6");
    let later = home.autosave.backup().unwrap();
    assert!(later.holds(&earlier) && !earlier.holds(&later));
}

#[test]
fn an_import_starts_no_clock() {
    let (mut home, mut away) = (player(1, 0), player(2, 0));
    away.session.set_settings(away.session.settings().with_clock("1m".parse().ok()));
    away.play("f5");
    home.import(&away.backup());
    assert_eq!((home.session.running_clock(), home.restorable()), (None, vec!["f5".into()]));
}

#[test]
fn the_unfinished_games_of_two_devices_all_fit() {
    let [mut home, mut away] = [1, 2].map(|entropy| {
        let mut device = player(entropy, 0);
        for _ in 0..15 {
            device.play("f5");
            device.session.new_game();
        }
        device.sync();
        device
    });
    assert_eq!(home.import(&away.backup()).unfinished_games, 15);
    assert_eq!(home.session.saved().restorable[..15], away.session.saved().restorable);
    home.play("d3");
    home.session.restore(29).unwrap();
    home.sync();
    assert_eq!(Running::resume(home.autosave.storage(), 3).restorable().len(), 30);
}

#[test]
fn a_deleted_game_stays_deleted_everywhere_and_changes_no_rating() {
    let mut home = player(1, 0);
    home.session.set_settings(Settings::new().with_rating(RatingChoice::Auto));
    home.session.resign().unwrap();
    home.sync();
    let (before, rating, id) =
        (home.backup(), home.session.player_rating(), home.session.saved().game.id);
    home.autosave.delete_game(id).unwrap();
    home.import(&before);
    let mut away = player(2, 0);
    away.import(&before);
    assert_eq!(away.import(&home.backup()).deleted_games, 1);
    for mut device in [home, away] {
        assert_eq!((device.totals(), device.session.player_rating()), ((0, 0), rating));
    }
}

#[test]
fn a_loss_with_help_that_format_2_did_not_rate_stays_unrated() {
    let settings = Settings::new().with_rating(RatingChoice::Auto);
    let game = serde_json::json!({"game": {"id": "1", "time": 5, "settings": settings, "seed": 1, "transcript": "",
        "forfeit": {"resignation": "black"}, "aid": "hint", "in_tally": true}});
    let storage = Shared::default();
    storage.0.borrow_mut().history = game.to_string().into();
    let mut fresh = player(2, 0);
    fresh.import(&Running::resume(&storage, 1).backup());
    assert_eq!((fresh.totals(), fresh.session.player_rating()), ((1, 1), None));
}

#[test]
fn an_unfinished_game_here_stays_and_the_imported_one_can_be_restored() {
    let (mut home, mut away) = (player(1, 0), player(2, 0));
    home.play("f5");
    away.play("d3c3");
    assert_eq!(home.import(&away.backup()).unfinished_games, 1);
    assert_eq!(home.import(&away.backup()).unfinished_games, 0);
    assert_eq!(home.session.game().to_string(), "f5");
    assert_eq!(home.restorable(), ["d3c3"]);
}

#[test]
fn a_game_that_was_finished_elsewhere_does_not_count_again_here() {
    let (mut home, mut away) = (player(1, 0), player(2, 0));
    home.play("d3c3");
    away.import(&home.backup());
    away.play(&WIPEOUT[4..]);
    home.import(&away.backup());
    assert_eq!(home.session.game().to_string(), WIPEOUT);
    home.session.undo().unwrap();
    home.play("f4");
    assert_eq!(home.totals(), (1, 1));
}

#[test]
fn a_backup_larger_than_any_save_is_imported() {
    let mut keen = player(1, 0);
    for _ in 0..4000 {
        keen.session.new_game();
        keen.session.resign().unwrap();
    }
    keen.sync();
    let (file, mut copy) = (keen.backup(), player(2, 1));
    assert!(file.len() > 1 << 20);
    copy.import(&file);
    assert_eq!(copy.totals(), (4001, 4001));

    for (writes, games) in [(1, 1), (2, 4001)] {
        let mut killed = player(3, 1);
        let storage = killed.autosave.storage().clone();
        storage.0.borrow_mut().writes_until_kill = Some(writes);
        killed.autosave.import(&Backup::from_bytes(file.as_bytes()).unwrap()).unwrap_err();
        storage.0.borrow_mut().writes_until_kill = None;
        assert_eq!(Running::resume(&storage, 4).totals(), (games as u64, games));
    }
}

#[test]
fn a_full_storage_can_still_be_backed_up_with_what_it_could_not_save() {
    let mut copy = player(1, 1);
    copy.autosave.storage().0.borrow_mut().is_full = true;
    copy.session.new_game();
    copy.play_unsaved(WIPEOUT);
    assert_eq!(copy.try_to_save().len(), 1);
    assert_eq!(player(2, 0).import(&copy.backup()).games, 2);
}

#[test]
fn a_bad_backup_names_its_fault() {
    let fault = |file: &str| Backup::from_bytes(file.as_bytes()).unwrap_err();
    assert_eq!(fault("{\"version\": 99}"), SaveError::NewerBackup(99));
    let illegal = VERSION_2.replace("\"transcript\": \"f5\"", "\"transcript\": \"a1\"");
    let in_milliseconds = VERSION_2.replace("1772389800", "1772389800000");
    assert!(fault(&in_milliseconds).to_string().contains("in seconds"));
    for (file, cause) in
        [("f5d6", "line 1"), ("{}", "`version`"), (&illegal, "move 1: a1 flips no discs at line")]
    {
        assert!(fault(file).to_string().contains(cause), "{}", fault(file));
    }
}
