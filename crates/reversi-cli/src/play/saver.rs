//! Saving after every change, with each trouble reported once.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
};

use reversi_persist::{Autosave, SaveFolder, SaveWarning};
use reversi_play::{SavedGame, Session};

pub struct Saver {
    autosave: Autosave<SaveFolder>,
    last_tried: Option<SavedGame>,
    /// Why the last save failed.
    failure: Option<String>,
    unreported: Vec<String>,
}

impl Saver {
    pub fn load(folder: SaveFolder) -> (Self, Session) {
        let (autosave, session, warning) = Autosave::load(folder, RandomState::new().hash_one(()));
        let mut saver = Self { autosave, last_tried: None, failure: None, unreported: Vec::new() };
        saver.note(warning);
        (saver, session)
    }

    /// Saves if the game or its settings have changed.
    pub fn save(&mut self, session: &mut Session) {
        if self.last_tried.as_ref() != Some(session.saved_game()) {
            self.last_tried = Some(session.saved_game().clone());
            let warning = self.autosave.save(session).err();
            self.note(warning);
        }
    }

    /// Gives a save that failed one more chance.
    pub fn finish(mut self, session: &mut Session) {
        self.last_tried.take_if(|_| self.failure.is_some());
        self.save(session);
        self.print_warnings();
    }

    pub fn is_failing(&self) -> bool {
        self.failure.is_some()
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unreported)
    }

    pub fn print_warnings(&mut self) {
        for warning in self.take_warnings() {
            // A closed standard error is no reason to stop the game.
            let _ = writeln!(io::stderr(), "reversi: warning: {warning}");
        }
    }

    fn note(&mut self, warning: Option<SaveWarning>) {
        let text = warning.as_ref().map(SaveWarning::to_string);
        if text != self.failure {
            self.unreported.extend(text.clone());
        }
        self.failure = text.filter(|_| !matches!(warning, Some(SaveWarning::SetAside { .. })));
    }
}
