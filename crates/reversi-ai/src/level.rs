//! What each level means: how far it looks, and how it chooses among what it sees.

use core::time::Duration;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use reversi_core::{Bitboard, Level, Position};

use crate::{Limits, ScoredMove, board::Board, score::DISC};

/// A level, about to move in one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    /// The most that a chosen move may seem to lose. These widths set the steps of the ladder.
    fn slack(self) -> i32 {
        match self.level {
            Level::Easy => 300 * DISC,
            Level::Medium => 36 * DISC,
            Level::Hard => 16 * DISC,
            Level::Expert => 4 * DISC,
            // Just enough in the opening for games to differ.
            _ if self.position.empties().len() > 52 => DISC,
            _ => 0,
        }
    }

    pub fn weighs_all_moves(self) -> bool {
        self.slack() > 0
    }

    /// Whether the move must not depend on the table, the threads or the clock.
    pub const fn is_repeatable(self) -> bool {
        matches!(self.level, Level::Easy | Level::Medium | Level::Hard | Level::Expert)
    }

    /// Moves the level's choice to the front of `moves`.
    pub fn choose(self, moves: &mut [ScoredMove]) {
        let preferred = self.preferred_squares();
        let appeal = |scored: &ScoredMove| {
            let square = scored.played().square()?;
            // Proven scores differ by two discs or more, so this slack only breaks ties.
            let slack = if scored.exact { DISC } else { self.slack() };
            let luck = self.luck(square.index()) % (slack as u32 + 1);
            Some((preferred.contains(square), scored.score.0 + luck as i32, square))
        };
        if let Some(choice) = (0..moves.len()).max_by_key(|&index| appeal(&moves[index])) {
            moves[..=choice].rotate_right(1);
        }
    }

    /// Medium's rules of thumb come before anything that it calculates.
    fn preferred_squares(self) -> Bitboard {
        if self.level != Level::Medium {
            return Bitboard::FULL;
        }
        match self.position.legal_moves() & Bitboard::CORNERS {
            Bitboard::EMPTY => !(self.position.empties() & Bitboard::CORNERS).neighbors(),
            corners => corners,
        }
    }

    fn luck(self, square: usize) -> u32 {
        let Board { own, other } = self.position.into();
        let mix =
            |state: u64, part: u64| Xoshiro256PlusPlus::seed_from_u64(state ^ part).next_u64();
        ([self.seed, own, other, square as u64].into_iter().fold(0, mix) >> 32) as u32
    }
}
