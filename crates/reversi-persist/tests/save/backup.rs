use reversi_persist::{Backup, Imported, SaveError};

use crate::{shared::Shared, *};

fn player(entropy: u64, games: usize) -> Running<Shared> {
    let mut copy = Running::start(&Shared::default(), entropy);
    copy.sync();
    copy.finish_games(games);
    copy
}

impl Running<Shared> {
    fn backup(&mut self) -> String {
        self.autosave.backup().unwrap().to_string()
    }

    fn import(&mut self, file: &str) -> Imported {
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
fn an_import_does_not_undo_a_reset() {
    let (mut home, mut away) = (player(1, 3), player(2, 1));
    home.autosave.reset_tally(home.now).unwrap();
    away.now = home.now;
    away.finish_games(1);
    home.import(VERSION_1);
    home.import(&away.backup());
    assert_eq!(home.totals(), (1, 5));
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
    home.play(&WIPEOUT[4..]);
    assert_eq!(home.totals(), (1, 1));
}

#[test]
fn a_backup_larger_than_any_save_is_imported() {
    let mut keen = player(1, 0);
    for _ in 0..3000 {
        keen.session.new_game();
        keen.session.resign().unwrap();
    }
    keen.sync();
    let (file, mut copy) = (keen.backup(), player(2, 1));
    assert!(file.len() > 1 << 20);
    copy.import(&file);
    assert_eq!(copy.totals(), (3001, 3001));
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
    assert_eq!(fault("{\"version\": 3}"), SaveError::NewerBackup(3));
    let illegal = VERSION_2.replace("\"transcript\": \"f5\"", "\"transcript\": \"a1\"");
    let in_milliseconds = VERSION_2.replace("1772389800", "1772389800000");
    assert!(fault(&in_milliseconds).to_string().contains("in seconds"));
    for (file, cause) in
        [("f5d6", "line 1"), ("{}", "`version`"), (&illegal, "move 1: a1 flips no discs at line")]
    {
        assert!(fault(file).to_string().contains(cause), "{}", fault(file));
    }
}
