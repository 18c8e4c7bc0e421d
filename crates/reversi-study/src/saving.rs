//! Saving to any storage, and keeping the warnings until they can be shown.

use std::mem;

use reversi_persist::{Autosave, SaveWarning, Storage};
use reversi_play::Session;

/// An [`Autosave`] with its storage's type erased, so that a study has no type parameter.
trait AnyAutosave: Send {
    fn save(&mut self, session: &mut Session) -> Vec<SaveWarning>;
    fn is_failing(&self) -> bool;
}

impl<S: Storage + Send> AnyAutosave for Autosave<S> {
    fn save(&mut self, session: &mut Session) -> Vec<SaveWarning> {
        self.save(session)
    }

    fn is_failing(&self) -> bool {
        self.is_failing()
    }
}

/// By default it saves nowhere.
#[derive(Default)]
pub struct Saving {
    autosave: Option<Box<dyn AnyAutosave>>,
    untold: Vec<SaveWarning>,
}

impl Saving {
    pub fn to(autosave: Autosave<impl Storage + Send + 'static>) -> Self {
        Self { autosave: Some(Box::new(autosave)), untold: Vec::new() }
    }

    pub fn save(&mut self, session: &mut Session) {
        if let Some(autosave) = &mut self.autosave {
            self.untold.extend(autosave.save(session));
        }
    }

    pub fn is_failing(&self) -> bool {
        self.autosave.as_ref().is_some_and(|autosave| autosave.is_failing())
    }

    pub fn take_warnings(&mut self) -> Vec<SaveWarning> {
        mem::take(&mut self.untold)
    }
}
