//! A narrow window around the expected score is quicker, and is widened if the guess was wrong.

use reversi_core::kernel::Kernel;

use super::{Aborted, Node, Window, Worker, tune};
use crate::score::DISC;

impl<K: Kernel> Worker<'_, '_, K> {
    /// The score of `node`, with its line left ready.
    pub fn aspire(&mut self, node: &Node, depth: u32, guess: Option<i32>) -> Result<i32, Aborted> {
        let (mut window, mut margin) = match guess {
            // Final scores are even, so this window holds just one.
            Some(guess) if depth == node.empties => {
                let nearest_even = (guess + DISC).div_euclid(2 * DISC) * 2 * DISC;
                (Window::around(nearest_even, DISC), DISC)
            }
            Some(guess) if depth > 3 => (Window::around(guess, tune(33, 96)), tune(33, 96) * 2),
            _ => (Window::OPEN, 0),
        };
        let mut failures = 0;
        loop {
            let score = self.principal(node, window, depth)?;
            if window.alpha < score && score < window.beta {
                return Ok(score);
            }
            // A selective search can contradict itself, so after a while the near side stays open.
            failures += 1;
            let near = if failures > 3 { margin } else { 1 };
            window = if score <= window.alpha {
                Window::new(score - margin, score + near)
            } else {
                Window::new(score - near, score + margin)
            };
            margin += if failures >= tune(34, 2) { margin } else { 0 };
        }
    }
}
