//! The summary of a long history must never change what is listed.

use std::fs;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use reversi_core::Rating;
use reversi_persist::{Backup, MemoryStorage, Overview, Record, SaveFolder, StudyLabel};
use reversi_play::RatingChoice;
use tempfile::TempDir;

use crate::*;

impl<S: Storage + Clone> Running<S> {
    /// Loses so many games in one second, rated or not.
    fn resign_games(&mut self, games: usize, is_rated: bool) {
        let choice = if is_rated { RatingChoice::Auto } else { RatingChoice::Fixed(Rating::MIN) };
        self.session.set_settings(Settings::new().with_rating(choice));
        for _ in 0..games {
            self.session.new_game();
            self.session.resign().unwrap();
        }
        self.now += Duration::from_secs(1);
        self.sync();
    }

    fn assert_overview_agrees(&mut self, wanted: usize) -> Overview {
        let (overview, history) = (self.autosave.overview(wanted).unwrap(), self.history());
        assert_eq!(overview.games, history.games()[overview.older_games..]);
        assert!(overview.games.len() >= wanted.min(history.games().len()));
        assert!(overview.studies.iter().eq(history.studies()));
        assert_eq!(overview.fault, history.fault());
        let all = Vec::from_iter(history.ratings().map(|(index, it)| (index + 1, it.points())));
        let listed = Vec::from_iter(overview.ratings.iter().map(|it| (it.number, it.points)));
        assert_eq!(listed, all[all.len().saturating_sub(Overview::GAMES)..]);
        overview
    }
}

fn long_history() -> (TempDir, Running<SaveFolder>) {
    let scratch = tempfile::tempdir().unwrap();
    let mut copy = Running::start(&SaveFolder::new(scratch.path()), 1);
    copy.resign_games(130, true);
    copy.resign_games(1100, false);
    copy.assert_overview_agrees(0);
    (scratch, copy)
}

#[test]
fn the_overview_agrees_with_the_whole_history_whatever_happens() {
    let (_scratch, mut copy) = long_history();
    let mut other = Running::start(&MemoryStorage::default(), 2);
    let (mut random, mut label) = (Xoshiro256PlusPlus::seed_from_u64(1), StudyLabel::default());
    let mut summarised = 0;
    for step in 0..60 {
        let games = copy.history().games().to_vec();
        let reach = [50, games.len()][random.random_range(0..2)];
        let id = games[games.len() - 1 - random.random_range(0..reach)].id;
        match random.random_range(0..9) {
            0 => copy.autosave.delete_game(id).unwrap(),
            1 => copy.autosave.record_accuracy(id, Some(step)).unwrap(),
            2 => copy.autosave.reset_tally(copy.now).unwrap(),
            3 => {
                other.resign_games(2, true);
                copy.autosave.import(&other.autosave.backup().unwrap()).unwrap();
            }
            4 => {
                let record = "f5".parse::<Record>().unwrap();
                copy.autosave.keep_study(&mut label, (step % 3 > 0).then_some(&record), copy.now);
                copy.autosave.leave_study();
            }
            5 => _ = copy.autosave.storage().clone().append_history("damaged\n"),
            6 => copy.now -= Duration::from_secs(random.random_range(0..5)),
            _ => copy.resign_games(random.random_range(1..150), step % 2 == 0),
        }
        copy.sync();
        summarised += usize::from(copy.assert_overview_agrees(Overview::GAMES).older_games > 0);
    }
    assert!(summarised > 30, "{summarised}");
    assert_eq!(copy.assert_overview_agrees(usize::MAX).older_games, 0);
}

#[test]
fn a_summary_follows_on_from_the_last_one() {
    let (_scratch, mut copy) = long_history();
    copy.resign_games(1000, true);
    assert_eq!(copy.assert_overview_agrees(1).games.len(), 1200);
    assert_eq!(copy.assert_overview_agrees(1).games.len(), 200);
}

#[test]
fn a_summary_is_ignored_if_it_is_damaged_or_its_history_has_changed() {
    let (scratch, mut copy) = long_history();
    for name in ["history.cache", "history.jsonl"] {
        assert!(copy.assert_overview_agrees(1).older_games > 0);
        let text = fs::read_to_string(scratch.path().join(name)).unwrap();
        let last_line = text.trim_end().rfind('\n').unwrap() + 1;
        fs::write(scratch.path().join(name), &text[..last_line]).unwrap();
        assert_eq!(copy.assert_overview_agrees(1).older_games, 0);
    }
}

#[test]
fn a_backup_of_125_000_games_can_be_imported() {
    let mut copy = Running::start(&MemoryStorage::default(), 1);
    copy.finish_games(1);
    let mut storage = copy.autosave.storage().clone();
    let line = String::from_utf8(storage.read_history().unwrap()).unwrap();
    let id = copy.history().games()[0].id.to_string();
    let others = (1..125_000).map(|number| line.replace(&id, &format!("{number:016x}")));
    storage.append_history(&String::from_iter(others)).unwrap();

    // The padding stands for the moves of games of full length.
    let file = Running::resume(&storage, 2).autosave.backup().unwrap().to_string();
    let file = file + &" ".repeat(125_000 * 102);
    assert_eq!(Backup::from_bytes(file.as_bytes()).unwrap().history().games().len(), 125_000);
}
