//! Saving after every change, and keeping the warnings until they can be shown.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
};

use reversi_persist::{Autosave, SaveFolder};
use reversi_play::{SavedGame, Session};

pub struct Saver {
    autosave: Autosave<SaveFolder>,
    last_tried: Option<SavedGame>,

    unreported: Vec<String>,
}

impl Saver {
    pub fn load(folder: SaveFolder) -> (Self, Session) {
        let (autosave, session) = Autosave::load(folder, RandomState::new().hash_one(()));
        (Self { autosave, last_tried: None, unreported: Vec::new() }, session)
    }

    /// Saves if the game or its settings have changed.
    pub fn save(&mut self, session: &mut Session) {
        if self.last_tried.as_ref() != Some(session.saved_game()) {
            self.last_tried = Some(session.saved_game().clone());
            self.unreported.extend(self.autosave.save(session).iter().map(ToString::to_string));
        }
    }

    /// Gives a save that failed one more chance.
    pub fn finish(mut self, session: &mut Session) {
        self.last_tried.take_if(|_| self.autosave.is_failing());
        self.save(session);
        self.print_warnings();
    }

    pub fn is_failing(&self) -> bool {
        self.autosave.is_failing()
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
}
