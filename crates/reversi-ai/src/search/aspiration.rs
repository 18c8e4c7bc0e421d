//! Aspiration windows (Kaindl, Shams and Horacek, 1991): a narrow window around the expected score
//! is quicker, and is widened if the guess was wrong.

use super::{node::Window, searcher::Aborted};
use crate::{
    rules::{AnyRules, Rules},
    score::DISC,
};

/// What an iteration is to find out.
#[derive(Clone, Copy)]
pub(crate) enum Aim {
    Estimate {
        depth: u32,
        /// About how far a score moves from one iteration to the next.
        usual_change: i32,
    },
    FinalScore(AnyRules),
    /// Only who wins.
    Outcome,
}

impl Aim {
    /// Calls `search` with one window after another, until its score tells enough.
    pub fn seek(
        self,
        guess: Option<i32>,
        mut search: impl FnMut(Window) -> Result<i32, Aborted>,
    ) -> Result<i32, Aborted> {
        let (mut window, mut margin) = match (self, guess) {
            (Self::Outcome, _) => return search(Window::around(0, DISC)),
            // Final scores are two discs apart, so this window holds just one.
            (Self::FinalScore(rules), Some(guess)) => {
                (Window::around(rules.final_at_most(guess + DISC), DISC), DISC)
            }
            (Self::Estimate { depth: 4.., usual_change }, Some(guess)) => {
                (Window::around(guess, usual_change), 2 * usual_change)
            }
            _ => (Window::OPEN, 0),
        };
        let mut failures = 0;
        loop {
            let score = search(window)?;
            if window.contains(score) {
                return Ok(score);
            }
            // A selective search can contradict itself, so after three failures both sides of the
            // window widen.
            failures += 1;
            let near = if failures > 3 { margin } else { 1 };
            window = if score <= window.alpha {
                Window::new(score - margin, score + near)
            } else {
                Window::new(score - near, score + margin)
            };
            margin *= if failures > 1 { 2 } else { 1 };
        }
    }
}
