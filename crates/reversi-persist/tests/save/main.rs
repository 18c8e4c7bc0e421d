//! The save: its document, copies that share it, and the folder that holds it.

mod copies;
mod document;
#[cfg(feature = "fs")]
mod folder;

use reversi_persist::{Autosave, Save, SaveWarning, Storage};
use reversi_play::{Opponent, Session, Settings};

/// Frozen: every later version must read it.
const VERSION_1: &str = include_str!("version-1.json");
/// Black wins 13-0.
const WIPEOUT: &str = "d3c3b3d2e1d6d7e3f4";

/// A running copy of a game for two players.
struct Running<S> {
    autosave: Autosave<S>,
    session: Session,
}

impl<S: Storage + Clone> Running<S> {
    fn start(storage: &S, entropy: u64) -> Self {
        let (autosave, mut session) = Autosave::load(storage.clone(), entropy);

        session.set_settings(Settings::new().with_opponent(Opponent::Human));
        Self { autosave, session }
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
