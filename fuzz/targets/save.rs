//! The save, a backup and the history: whatever loads can be saved, loaded again and played on.
#![no_main]

use reversi_persist::{Autosave, Backup, MemoryStorage, Record, Save, Storage};

fn as_save(bytes: &[u8]) {
    match Save::from_bytes(bytes) {
        Ok(save) => {
            let document = save.to_string();
            assert_eq!(Save::from_bytes(document.as_bytes()).unwrap().to_string(), document);
            let mut session = reversi_play::Session::resume(save.session, 0);
            while session.redo().is_ok() {}
            assert!(!session.status().is_empty());
            assert!(!session.tally().summary(session.settings()).to_string().is_empty());
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}

fn as_backup(bytes: &[u8]) {
    let Ok(backup) = Backup::from_bytes(bytes) else { return };
    let (mut autosave, _) = Autosave::load(MemoryStorage::default(), 0);
    assert_eq!(autosave.import(&backup).unwrap().games, backup.history().games().len());
    let once = autosave.backup().unwrap();
    assert_eq!(autosave.import(&backup).unwrap().games, 0);
    assert_eq!(autosave.backup().unwrap().history().tally(), once.history().tally());
    Backup::from_bytes(once.to_string().as_bytes()).unwrap();
}

/// As a save that may need mending, and as its history.
fn as_storage(bytes: &[u8]) {
    let (mut storage, text) = (MemoryStorage::default(), String::from_utf8_lossy(bytes));
    storage.write(&text).and_then(|()| storage.append_history(&text)).unwrap();
    let (mut autosave, mut session) = Autosave::load(storage, 0);
    _ = session.resign();
    _ = autosave.save(&mut session);
    for game in autosave.history().unwrap_or_default().games() {
        assert_eq!(Record::from(game).game(), game.board().game());
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    as_save(bytes);
    as_backup(bytes);
    as_storage(bytes);
});
