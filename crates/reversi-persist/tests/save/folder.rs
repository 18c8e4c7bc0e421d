use std::{fs, thread};

use reversi_persist::{Autosave, SaveFolder, SaveWarning};

use crate::*;

#[test]
fn each_damaged_save_is_kept_under_its_own_name() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = SaveFolder::new(scratch.path());
    let damage = ["", "not json", &VERSION_1[..100]];
    let names = damage.map(|bytes| {
        fs::write(folder.file(), bytes).unwrap();
        let (mut autosave, mut session) = Autosave::load(folder.clone(), 0);
        match &autosave.save(&mut session)[..] {
            [SaveWarning::SetAside { name, .. }] => name.clone(),
            other => panic!("{other:?}"),
        }
    });
    assert_eq!(names.map(|name| fs::read_to_string(name).unwrap()), damage);
}

#[test]
fn a_newer_save_is_left_untouched() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = SaveFolder::new(scratch.path());
    let newer = VERSION_1.replace("\"version\": 1", "\"version\": 99");
    fs::write(folder.file(), &newer).unwrap();

    let (mut autosave, mut session) = Autosave::load(folder.clone(), 0);
    session.new_game();
    let warnings = autosave.save(&mut session);
    assert!(matches!(&warnings[..], [only] if only.to_string().contains("newer version")));
    assert_eq!(fs::read_to_string(folder.file()).unwrap(), newer);
}

#[test]
fn a_failed_write_names_the_file_and_keeps_the_previous_save() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = SaveFolder::new(scratch.path());
    let mut copy = Running::start(&folder, 0);
    copy.play("f5");
    let mut permissions = fs::metadata(folder.file()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.file(), permissions).unwrap();
    copy.play_unsaved("d6");
    let warning = copy.try_to_save()[0].to_string();
    assert!(warning.contains("not being saved") && warning.contains("save.json"), "{warning}");
    assert_eq!(stored(&folder).session.game.board.game().to_string(), "f5");
}

#[test]
fn copies_that_finish_games_at_once_lose_none() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = SaveFolder::new(scratch.path().join("made/on/demand"));
    thread::scope(|scope| {
        for thread in 0..4 {
            let folder = &folder;
            // A fresh copy for each game, so that no later save can mend a lost write.
            scope.spawn(move || {
                (0..10).for_each(|game| Running::start(folder, 10 * thread + game).play_new_game());
            });
        }
    });
    assert_eq!(stored(&folder).session.tally.total(), 40);
}

#[test]
fn saving_resumes_once_a_stuck_copy_lets_go_of_the_lock() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = SaveFolder::new(scratch.path());
    let mut copy = Running::start(&folder, 0);
    let stuck = fs::File::create(scratch.path().join("save.lock")).unwrap();
    stuck.lock().unwrap();
    copy.play_unsaved("f5");
    assert!(copy.try_to_save()[0].to_string().contains("holds the lock"));
    drop(stuck);
    copy.play("d6");
    assert_eq!(stored(&folder).session.game.board.game().to_string(), "f5d6");
}

#[test]
fn a_game_that_is_appended_to_an_open_line_gets_a_line_of_its_own() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = SaveFolder::new(scratch.path());
    fs::write(folder.history_file(), "{\"game\":{\"id").unwrap();
    let mut copy = Running::start(&folder, 0);
    copy.finish_games(1);
    assert_eq!((copy.totals(), copy.damaged_line()), ((1, 1), 1));
}

#[cfg(unix)]
#[test]
fn a_link_and_private_permissions_outlast_saving_and_damage() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    for document in [VERSION_1, "damaged"] {
        let scratch = tempfile::tempdir().unwrap();
        let (folder, target) = (SaveFolder::new(scratch.path()), scratch.path().join("elsewhere"));
        fs::write(&target, document).unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
        symlink(&target, folder.file()).unwrap();
        let mut copy = Running::start(&folder, 0);
        copy.play_unsaved(WIPEOUT);
        _ = copy.try_to_save();

        assert!(
            folder.file().is_symlink() && fs::read_to_string(target).unwrap().contains(WIPEOUT)
        );
        for entry in fs::read_dir(scratch.path()).unwrap().map(|it| it.unwrap().path()) {
            let mode = entry.metadata().unwrap().permissions().mode() & 0o777;
            assert!(mode == 0o600 || entry.ends_with("save.lock"), "{entry:?} is {mode:o}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_in_the_place_of_any_file_gets_an_error() {
    for name in ["save.json", "save.lock", "history.jsonl"] {
        let scratch = tempfile::tempdir().unwrap();
        let made = std::process::Command::new("mkfifo").arg(scratch.path().join(name)).status();
        assert!(made.unwrap().success());
        let mut copy = Running::start(&SaveFolder::new(scratch.path()), 0);
        copy.play_unsaved(WIPEOUT);
        let warning = copy.try_to_save()[0].to_string();
        assert!(warning.contains(&format!("{name}: it is not an ordinary file")), "{warning}");
    }
}

#[test]
fn the_drafts_of_a_killed_copy_are_removed_and_nothing_else_is() {
    let scratch = tempfile::tempdir().unwrap();
    let names = [".save.json.aB3dE9", ".save.json.swp", "save.json.backup"];
    names.iter().for_each(|name| fs::write(scratch.path().join(name), "{").unwrap());
    Running::start(&SaveFolder::new(scratch.path()), 1).sync();
    assert_eq!(names.map(|name| scratch.path().join(name).exists()), [false, true, true]);
}
