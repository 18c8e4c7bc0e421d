//! The clocks, which run only on the time that the caller reports.

use core::time::Duration;

use reversi_core::{Clock, Color};

use crate::{Forfeit, Session};

impl Session {
    /// One side's clock, if the game has clocks.
    pub fn clock(&self, color: Color) -> Option<Clock> {
        self.saved.game.clock(color)
    }

    /// The side whose clock is running, if any. The clocks start with a player's first move, and
    /// stop permanently when the game first finishes.
    pub fn running_clock(&self) -> Option<Color> {
        let game = &self.saved.game;
        self.turn()
            .filter(|&turn| game.clock(turn).is_some() && game.has_begun() && !game.is_counted)
    }

    /// Subtracts `time` from the [running clock](Self::running_clock), if there is one. If the
    /// clock reaches zero, its side loses, and answers to earlier requests are refused.
    ///
    /// A session does not measure time itself, so call this before each move and whenever you draw
    /// the clocks.
    pub fn spend(&mut self, time: Duration) {
        let Some(color) = self.running_clock() else { return };
        let left = &mut self.saved.game.time_left[color as usize];
        *left = left.saturating_sub(time);
        if left.is_zero() {
            self.change(|board| board.lose(Forfeit::Timeout(color)));
        }
    }

    pub(super) fn add_increment(&mut self, color: Color) {
        if let Some(clock) = self.clock(color) {
            self.saved.game.time_left[color as usize] = clock.after(Duration::ZERO).remaining();
        }
    }
}
