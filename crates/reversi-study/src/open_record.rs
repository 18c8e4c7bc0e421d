use reversi_persist::Record;
use reversi_play::Refusal;

use crate::{
    ReviewView,
    job::{Finding, Work},
};

/// A record that is open as the side game, with its review.
pub struct OpenRecord {
    pub id: u64,
    pub record: Record,
    /// How many of its first moves a start imposed.
    pub imposed: usize,
    pub review: ReviewState,
}

pub enum ReviewState {
    Unasked,
    /// With the number of moves that are done.
    Running(usize),
    Done(ReviewView),
}

impl OpenRecord {
    pub fn new(id: u64, record: Record, imposed: usize) -> Self {
        Self { id, record, imposed, review: ReviewState::Unasked }
    }

    pub fn ask_review(&mut self) {
        if matches!(self.review, ReviewState::Unasked) {
            self.review = ReviewState::Running(0);
        }
    }

    pub fn work(&self) -> Option<Work> {
        let is_running = matches!(self.review, ReviewState::Running(_));
        is_running.then(|| Work::Review(self.record.game().clone().into(), self.imposed))
    }

    pub fn receive(&mut self, finding: Finding) -> Result<(), Refusal> {
        self.review = match finding {
            Finding::Reviewed(moves) => ReviewState::Running(moves),
            Finding::Review(review) => ReviewState::Done(review),
            _ => return Err(Refusal::VoidTicket),
        };
        Ok(())
    }

    pub fn finished_review(&self) -> Option<&ReviewView> {
        match &self.review {
            ReviewState::Done(review) => Some(review),
            ReviewState::Unasked | ReviewState::Running(_) => None,
        }
    }

    /// The numbers of the moves that the review calls errors, in order.
    pub fn errors(&self) -> impl Iterator<Item = usize> {
        let moves = self.finished_review().into_iter().flat_map(|review| &review.moves);
        moves.filter(|reviewed| reviewed.grade.is_error()).map(|reviewed| reviewed.number)
    }
}
