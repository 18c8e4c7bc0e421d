use std::sync::Arc;

use reversi_core::Game;

use crate::{
    Refusal, ReviewView,
    job::{Finding, Work},
};

/// The reviews of a record's lines. One of them is shown, even while the board is in a variation.
#[derive(Clone, Default)]
pub struct Reviews {
    all: Vec<Arc<LineReview>>,
    shown: Option<usize>,
    hides_harmless: bool,
}

#[derive(Clone)]
pub struct LineReview {
    pub line: Game,
    imposed: usize,
    pub moves_done: usize,
    pub finished: Option<ReviewView>,
}

impl Reviews {
    /// Shows the review of `line`, and begins it if there is none.
    pub fn ask(&mut self, line: &Game, imposed: usize) {
        if self.all.iter().all(|review| review.line != *line) {
            let mut line = line.clone();
            line.forget_undone();
            self.all.push(LineReview { line, imposed, moves_done: 0, finished: None }.into());
        }
        self.prefer(line);
    }

    /// Shows the review of `line`, if there is one.
    pub fn prefer(&mut self, line: &Game) {
        self.shown = self.all.iter().position(|review| review.line == *line).or(self.shown);
    }

    pub fn hide_harmless(&mut self, hides: bool) {
        self.hides_harmless = hides;
        for review in self.all.iter_mut().filter_map(|it| Arc::make_mut(it).finished.as_mut()) {
            review.hide_harmless(hides);
        }
    }

    pub const fn hide(&mut self) {
        self.shown = None;
    }

    pub fn shown(&self) -> Option<&LineReview> {
        Some(&self.all[self.shown?])
    }

    /// The review on show, with its line, if it is finished.
    pub fn finished(&self) -> Option<(&Game, &ReviewView)> {
        self.shown().and_then(|it| Some((&it.line, it.finished.as_ref()?)))
    }

    pub fn work(&self) -> Option<Work> {
        let running = self.shown().filter(|it| it.finished.is_none())?;
        Some(Work::Review(running.line.clone().into(), running.imposed))
    }

    /// Takes the result of its [`work`](Self::work).
    pub fn receive(&mut self, finding: Finding) -> Result<(), Refusal> {
        let shown = Arc::make_mut(&mut self.all[self.shown.ok_or(Refusal::LATE_REPLY)?]);
        match finding {
            Finding::Reviewed(moves) => shown.moves_done = moves,
            Finding::Review(review) => {
                shown.finished.insert(review).hide_harmless(self.hides_harmless)
            }
            _ => return Err(Refusal::LATE_REPLY),
        }
        Ok(())
    }
}
