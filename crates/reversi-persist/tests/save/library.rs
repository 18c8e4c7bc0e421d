//! Studies and drills, between copies and between devices.

use reversi_persist::{Backup, DrillProgress, StudyLabel};

use crate::{backup::player, shared::Shared, *};

impl Running<Shared> {
    fn keep(&mut self, label: &mut StudyLabel, text: Option<&str>) {
        self.autosave.keep_study(label, text.as_ref(), self.now);
        self.sync();
    }

    fn studies(&mut self) -> Vec<String> {
        let mut texts =
            Vec::from_iter(self.autosave.studies().unwrap().iter().flat_map(|it| it.record()));
        texts.sort();
        texts
    }
}

#[test]
fn changes_in_a_row_add_one_line_to_the_history() {
    let (mut copy, mut label) = (player(1, 0), StudyLabel::default());
    ["a", "ab", "abc"].into_iter().for_each(|text| copy.keep(&mut label, Some(text)));
    copy.keep(&mut StudyLabel::default(), Some("other"));
    assert_eq!(copy.studies(), ["abc", "other"]);
    assert_eq!(
        copy.autosave.storage().0.borrow().history.iter().filter(|&&it| it == b'\n').count(),
        1
    );
}

#[test]
fn two_copies_that_change_one_study_keep_both_versions() {
    let (mut first, mut label) = (player(1, 0), StudyLabel::default());
    first.keep(&mut label, Some("base"));
    let mut second = Running::resume(first.autosave.storage(), 2);
    second.keep(&mut label.clone(), Some("theirs"));
    first.keep(&mut label, Some("ours"));
    assert_eq!(second.studies(), ["ours", "theirs"]);
}

#[test]
fn a_deletion_travels_but_does_not_take_a_change_that_it_never_saw() {
    let (mut home, mut away) = (player(1, 0), player(2, 0));
    let [mut changed, mut untouched] = [(); 2].map(|()| StudyLabel::default());
    home.keep(&mut changed, Some("one"));
    home.keep(&mut untouched, Some("two"));
    let before = home.backup();
    assert_eq!(away.import(&before).studies, 2);
    away.keep(&mut changed.clone(), Some("one more"));
    home.keep(&mut changed, None);
    home.keep(&mut untouched, None);
    home.import(&before);
    assert_eq!(home.studies(), [""; 0]);
    assert_eq!(away.import(&home.backup()).deleted_studies, 1);
    home.import(&away.backup());
    assert_eq!([home.studies(), away.studies()], [["one more"]; 2]);
}

#[test]
fn a_study_waits_while_the_storage_is_full_and_is_in_a_backup_meanwhile() {
    let mut copy = player(1, 0);
    let poorer = Backup::from_bytes(copy.backup().as_bytes()).unwrap();
    copy.autosave.storage().0.borrow_mut().is_full = true;
    for text in ["one", "two"] {
        copy.autosave.keep_study(&mut StudyLabel::default(), Some(&text), copy.now);
        _ = copy.try_to_save();
    }
    let backup = copy.autosave.backup().unwrap();
    assert!(
        backup.history().studies().len() == 2 && backup.holds(&poorer) && !poorer.holds(&backup)
    );
    copy.autosave.storage().0.borrow_mut().is_full = false;
    copy.sync();
    assert_eq!(Running::resume(copy.autosave.storage(), 2).studies(), ["one", "two"]);
}

#[test]
fn drills_keep_the_misses_of_both_devices_and_what_was_learned_since() {
    let (mut home, mut away) = (player(1, 0), player(2, 0));
    let [first, second] = ["f5", "f5d6"].map(|moves| moves.parse().unwrap());
    for (device, missed, lines) in [(&mut home, &first, 1), (&mut away, &second, 8)] {
        let mut progress = DrillProgress::default();
        progress.note_miss(reversi_persist::Exercise {
            moves: reversi_core::Game::clone(missed),
            answers: Vec::new(),
        });
        (0..lines).for_each(|_| progress.end_line(false));
        device.autosave.keep_drill("Tiger", progress);
        device.sync();
    }
    assert_eq!(home.import(&away.backup()).drills, 1);
    let mut progress = home.autosave.drill("Tiger").unwrap().clone();
    assert_eq!((progress.lines, progress.to_repeat()), (8, 2));
    (0..3).for_each(|_| {
        progress
            .note_success(reversi_persist::Exercise { moves: second.clone(), answers: Vec::new() })
    });
    home.autosave.keep_drill("Tiger", progress);
    home.sync();
    assert_eq!(home.import(&away.backup()).drills, 0);
    assert_eq!(home.autosave.drill("Tiger").unwrap().to_repeat(), 1);
}

#[test]
fn a_backup_has_the_latest_work_even_if_the_lock_cannot_be_had() {
    let mut copy = player(1, 0);
    copy.autosave.storage().0.borrow_mut().is_locked_out = true;
    copy.autosave.keep_study(&mut StudyLabel::default(), Some(&"one"), copy.now);
    copy.play_unsaved(WIPEOUT);
    assert_eq!(copy.try_to_save().len(), 1);
    let imported = player(2, 0).import(&copy.backup());
    assert_eq!((imported.studies, imported.games), (1, 1));
}

#[test]
fn a_full_drill_forgets_what_is_learned_before_what_is_waiting() {
    let (mut progress, mut games) = (DrillProgress::default(), vec![reversi_core::Game::new()]);
    for _ in 0..4 {
        let onward = |game: &reversi_core::Game| {
            Vec::from_iter(
                game.legal_moves().iter().map(|square| format!("{game}{square}").parse().unwrap()),
            )
        };
        games = games.iter().flat_map(onward).collect();
    }
    for (index, moves) in games.into_iter().enumerate() {
        let exercise = reversi_persist::Exercise { moves, answers: Vec::new() };
        progress.note_miss(exercise.clone());
        (0..3).filter(|_| index > 0).for_each(|_| progress.note_success(exercise.clone()));
    }
    assert_eq!(progress.to_repeat(), 1);
}
