//! A narrow window around the expected score is quicker, and is widened if the guess was wrong.

use reversi_core::kernel::Kernel;

use super::{
    node::Node,
    window::Window,
    worker::{Aborted, Worker},
};
use crate::score::DISC;

/// About how far a score moves from one iteration to the next.
const USUAL_CHANGE: i32 = 3 * DISC / 2;

impl<K: Kernel> Worker<'_, '_, K> {
    /// The score of `node`, with its line left ready.
    pub fn aspire(&mut self, node: &Node, depth: u32, guess: Option<i32>) -> Result<i32, Aborted> {
        let (mut window, mut margin) = match guess {
            // Final scores are even, so this window holds just one.
            Some(guess) if depth == node.empties => {
                let nearest_even = (guess + DISC).div_euclid(2 * DISC) * 2 * DISC;
                (Window::around(nearest_even, DISC), DISC)
            }
            Some(guess) if depth > 3 => (Window::around(guess, USUAL_CHANGE), 2 * USUAL_CHANGE),
            _ => (Window::OPEN, 0),
        };
        let mut failures = 0;
        loop {
            let score = self.principal(node, window, depth)?;
            if window.alpha < score && score < window.beta {
                return Ok(score);
            }
            // A selective search can contradict itself, so after a while the near side widens too.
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
