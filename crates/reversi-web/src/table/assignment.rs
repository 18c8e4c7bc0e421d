use reversi_play::Ticket;

use crate::protocol::{Job, Work};

/// Work for the engine, with the session's ticket if it is the session that wants it.
pub type Need = (Work, Option<Ticket>);

/// The job that the engine was last given.
#[derive(Default)]
pub struct Assignment {
    need: Option<Need>,
    id: u32,
}

impl Assignment {
    /// The job that meets `need`. It keeps its id for as long as it is needed.
    pub fn update(&mut self, need: Option<Need>) -> Option<Job> {
        if need != self.need {
            *self = Self { need, id: self.id.wrapping_add(1) };
        }
        self.need.as_ref().map(|(work, _)| Job { id: self.id, work: work.clone() })
    }

    /// What the job with this id is for, if it is still the current one.
    pub fn need(&self, id: u32) -> Option<&Need> {
        self.need.as_ref().filter(|_| id == self.id)
    }
}
