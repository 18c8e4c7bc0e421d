use reversi_persist::Autosave;
use reversi_play::Session;

use super::storage::LocalStorage;

/// An autosave that tells of each trouble once, not at every move while it lasts.
pub struct Saving {
    autosave: Autosave<LocalStorage>,
    found_at_load: Option<String>,
    last_trouble: Option<String>,
}

impl Saving {
    pub fn load(entropy: u64) -> (Self, Session) {
        let (autosave, session, warning) = Autosave::load(LocalStorage, entropy);
        let found_at_load = warning.map(|warning| warning.to_string());
        (Self { autosave, found_at_load, last_trouble: None }, session)
    }

    pub fn save(&mut self, session: &mut Session) -> Option<String> {
        let trouble = self.autosave.save(session).err().map(|warning| warning.to_string());
        let news = trouble.clone().filter(|_| trouble != self.last_trouble);
        self.last_trouble = trouble;
        self.found_at_load.take().or(news)
    }
}
