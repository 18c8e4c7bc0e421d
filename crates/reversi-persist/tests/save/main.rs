//! The save: its document, copies that share it, and the folder that holds it.

mod backup;
mod copies;
mod damage;
mod document;
#[cfg(feature = "fs")]
mod folder;
mod history;
mod library;
mod model;
#[cfg(feature = "fs")]
mod overview;
mod shared;

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use reversi_persist::{Autosave, History, News, Save, SaveWarning, Storage};
use reversi_play::{Opponent, Session, Settings};

/// Frozen: every later version must read them.
const VERSION_1: &str = include_str!("version-1.json");
const VERSION_2: &str = include_str!("version-2.json");
const VERSION_3: &str = include_str!("version-3.json");
/// Black wins 13-0.
const WIPEOUT: &str = "d3c3b3d2e1d6d7e3f4";

/// A running copy of a game for two players.
struct Running<S> {
    autosave: Autosave<S>,
    session: Session,
    now: SystemTime,
}

impl<S: Storage + Clone> Running<S> {
    fn resume(storage: &S, entropy: u64) -> Self {
        let (autosave, session) = Autosave::load(storage.clone(), entropy);
        Self { autosave, session, now: UNIX_EPOCH + Duration::from_secs(1_800_000_000) }
    }

    fn start(storage: &S, entropy: u64) -> Self {
        let mut copy = Self::resume(storage, entropy);
        copy.session.set_settings(Settings::new().with_opponent(Opponent::Human));
        copy
    }

    fn sync(&mut self) -> Option<News> {
        let (warnings, news) = self.autosave.sync(&mut self.session, self.now);
        assert!(warnings.is_empty() && !self.autosave.is_failing(), "{warnings:?}");
        news
    }

    /// Finishes this many games, a second apart.
    fn finish_games(&mut self, games: usize) {
        for _ in 0..games {
            self.session.new_game();
            self.play_unsaved(WIPEOUT);
            self.now += Duration::from_secs(1);
            self.sync();
        }
    }

    fn history(&mut self) -> History {
        self.autosave.history().unwrap()
    }

    fn damaged_line(&mut self) -> usize {
        match self.history().fault() {
            Some(SaveWarning::DamagedHistory { line, others: 0, .. }) => line,
            other => panic!("{other:?}"),
        }
    }

    /// The tally's total, and the number of games in the history.
    fn totals(&mut self) -> (u64, usize) {
        self.sync();
        assert_eq!(&self.history().tally(), self.session.tally());
        (self.session.tally().total(), self.history().games().len())
    }

    fn restorable(&self) -> Vec<String> {
        self.session.saved().restorable.iter().map(|saved| saved.board.game().to_string()).collect()
    }

    fn play_unsaved(&mut self, moves: &str) {
        for start in (0..moves.len()).step_by(2) {
            self.session.play(moves[start..start + 2].parse().unwrap()).unwrap();
        }
    }

    fn play(&mut self, moves: &str) {
        self.play_unsaved(moves);
        self.save();
    }

    fn play_new_game(&mut self) {
        self.session.new_game();
        self.play(WIPEOUT);
    }

    fn save(&mut self) {
        let warnings = self.try_to_save();
        assert!(warnings.is_empty() && !self.autosave.is_failing(), "{warnings:?}");
    }

    fn try_to_save(&mut self) -> Vec<SaveWarning> {
        self.autosave.save(&mut self.session)
    }
}

fn stored(storage: &(impl Storage + Clone)) -> Save {
    Save::from_bytes(&storage.clone().read().unwrap().expect("a save")).unwrap()
}
