//! What each level means: how far it looks, and how it chooses among what it sees.

use core::time::Duration;

use reversi_core::{Level, Position, Square};

use crate::{Limits, ScoredMove, score::DISC};

/// How a level chooses its move in one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Character {
    level: Level,
    seed: u64,
    position: Position,
}

impl Character {
    pub fn new(level: Level, seed: u64, position: Position) -> Self {
        Self { level, seed, position }
    }

    pub const fn limits(self) -> Limits {
        match self.level {
            Level::Easy | Level::Medium => Limits::new().depth(1),
            Level::Hard => Limits::new().depth(2).exact_from(12),
            Level::Expert => Limits::new().depth(4).exact_from(14),
            _ => Limits::new().time(Duration::from_secs(1)),
        }
    }

    /// The largest loss that the level accepts. These margins set the gaps in strength between
    /// levels.
    fn margin(self) -> i32 {
        // A smaller board has smaller margins all round.
        let disc = DISC * self.board_size() / 64;
        match self.level {
            Level::Easy => 300 * disc,
            Level::Medium => 36 * disc,
            Level::Hard => 16 * disc,
            Level::Expert => 4 * disc,
            // Just enough in the opening for games to differ.
            _ if self.position.is_opening() => DISC - 1,
            _ => 0,
        }
    }

    fn board_size(self) -> i32 {
        (!self.position.holes()).len() as i32
    }

    /// Whether the move must not depend on the table, the threads or the clock.
    pub const fn is_repeatable(self) -> bool {
        matches!(self.level, Level::Easy | Level::Medium | Level::Hard | Level::Expert)
    }

    /// Moves the level's choice to the front of `moves`.
    pub fn choose(self, moves: &mut [ScoredMove], is_solved: bool) {
        let preferred = self.level.candidates(self.position);
        // This margin only breaks ties: proven scores are two discs apart, except that a board of
        // odd size can have a draw and a win by one.
        let margin = if is_solved { DISC - self.board_size() % 2 } else { self.margin() };
        let appeal = |scored: &ScoredMove| {
            let square = scored.played().square()?;
            Some((preferred.contains(square), scored.score.0 + self.draw(square, margin), square))
        };
        if let Some(choice) = (0..moves.len()).max_by_key(|&index| appeal(&moves[index])) {
            moves[..=choice].rotate_right(1);
        }
    }

    /// The random penalty on the move on `square`, in a search that scores only its best move.
    ///
    /// A timed search always has a little noise, or a long book line would always lead to the same
    /// game. A search by depth or nodes is a measurement, and gets no extra noise.
    pub fn noise(self, square: Square, is_timed: bool) -> i32 {
        self.draw(square, self.margin().max(if is_timed { DISC / 2 } else { 0 }))
    }

    /// A number from 0 to `most`, which depends only on the seed, the position and the square.
    pub fn draw(self, square: Square, most: i32) -> i32 {
        (self.position.random(self.seed, square as u64) % (most as u32 + 1)) as i32
    }
}
