use reversi_core::Game;
use serde::{Deserialize, Serialize};

use crate::Caption;

/// How many other lines are played before a missed position is repeated, by the number of times
/// that it has been answered correctly since. After the last gap it counts as learned.
const GAPS: [u32; 3] = [1, 4, 12];
/// The save is written at every move, so it keeps only so many missed positions for a drill.
const MOST_MISSES: usize = 20;

/// The player's progress in the drill of one opening with one colour. It is kept in the save.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DrillProgress {
    /// How many lines were begun. Missed positions are scheduled by this count.
    begun: u32,
    lines: u32,
    clean_lines: u32,
    misses: Vec<Miss>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Miss {
    /// The moves that lead to the position.
    moves: Game,
    due: u32,
    times_right: usize,
}

impl DrillProgress {
    /// How many lines were played, how many had no miss, and how many positions will come back.
    pub fn summary(&self) -> Caption {
        let (clean, lines, to_repeat) = (self.clean_lines, self.lines, self.misses.len());
        Caption::DrillProgress { clean, lines, to_repeat }
    }

    /// Begins a line, and returns the moves to a missed position if one is due.
    pub(super) fn begin_line(&mut self) -> Option<Game> {
        self.begun = self.begun.saturating_add(1);
        let due = self.misses.iter_mut().filter(|miss| miss.due < self.begun);
        let miss = due.min_by_key(|miss| miss.due)?;
        // It is rescheduled now, so that a position that the player skips does not block other
        // lines.
        miss.due = self.begun.saturating_add(GAPS[0]);
        Some(miss.moves.clone())
    }

    pub(super) fn end_line(&mut self, is_clean: bool) {
        self.lines = self.lines.saturating_add(1);
        self.clean_lines = self.clean_lines.saturating_add(is_clean.into());
    }

    pub(super) fn note_miss(&mut self, moves: &Game) {
        self.misses.retain(|miss| miss.moves.position() != moves.position());
        self.misses.drain(..self.misses.len().saturating_sub(MOST_MISSES - 1));
        let due = self.begun.saturating_add(GAPS[0]);
        self.misses.push(Miss { moves: moves.clone(), due, times_right: 0 });
    }

    /// The player found a good move at the first try, in a position that had come back.
    pub(super) fn note_success(&mut self, moves: &Game) {
        self.misses.retain_mut(|miss| {
            if miss.moves.position() != moves.position() {
                return true;
            }
            miss.times_right = miss.times_right.saturating_add(1);
            let gap = GAPS.get(miss.times_right);
            gap.inspect(|&&gap| miss.due = self.begun.saturating_add(gap)).is_some()
        });
    }
}
