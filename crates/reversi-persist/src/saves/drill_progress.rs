use std::{cmp::Reverse, collections::HashSet};

use reversi_core::{Game, Square};
use serde::{Deserialize, Serialize};

/// How many other lines are played before a missed position is repeated, by the number of times
/// that it has been answered correctly since. After the last gap it counts as learned.
const GAPS: [u32; 3] = [1, 4, 12];
/// The save is written at every move, so it keeps only so many positions for a drill.
const MOST_MISSES: usize = 100;

/// The player's progress in one drill, with the missed positions that will come back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DrillProgress {
    /// How many lines were begun. Missed positions are scheduled by this count.
    begun: u32,
    /// How many lines were played to their end.
    pub lines: u32,
    /// How many of those had no miss.
    pub clean_lines: u32,
    /// A position that has been learned stays here, so that a merge does not bring it back.
    misses: Vec<Miss>,
}

/// A position in which the player is asked for a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    /// The moves that lead to the position.
    pub moves: Game,
    /// The moves that are known to be right there.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Miss {
    #[serde(flatten)]
    exercise: Exercise,
    due: u32,
    times_right: usize,
    /// It is higher for a later change, which is the one that a merge keeps.
    #[serde(default)]
    change: u32,
}

impl Miss {
    fn is_at(&self, moves: &Game) -> bool {
        self.exercise.moves.position() == moves.position()
    }

    const fn is_learned(&self) -> bool {
        self.times_right >= GAPS.len()
    }
}

impl DrillProgress {
    /// How many positions will come back.
    pub fn to_repeat(&self) -> usize {
        self.misses.iter().filter(|miss| !miss.is_learned()).count()
    }

    /// Those positions, in the order in which they are due.
    pub fn waiting(&self) -> Vec<Exercise> {
        let mut waiting = Vec::from_iter(self.misses.iter().rev().filter(|it| !it.is_learned()));
        waiting.sort_by_key(|miss| miss.due);
        waiting.into_iter().map(|miss| miss.exercise.clone()).collect()
    }

    /// Counts a line that is begun, which brings the missed positions closer.
    pub const fn begin_line(&mut self) {
        self.begun = self.begun.saturating_add(1);
    }

    /// A missed position for the line that was just begun, if one that `is_wanted` is due.
    pub fn take_due(&mut self, is_wanted: impl Fn(&Exercise) -> bool) -> Option<Exercise> {
        let due = self.misses.iter().filter(|miss| !miss.is_learned() && miss.due < self.begun);
        let due = due.filter(|miss| is_wanted(&miss.exercise));
        let Miss { exercise, times_right, .. } = due.rev().min_by_key(|miss| miss.due)?.clone();
        // It is rescheduled now, so that a position that the player skips does not block others.
        self.schedule(exercise.clone(), times_right, GAPS[0]);
        Some(exercise)
    }

    /// Counts a line that was played to its end.
    pub fn end_line(&mut self, is_clean: bool) {
        self.lines = self.lines.saturating_add(1);
        self.clean_lines = self.clean_lines.saturating_add(is_clean.into());
    }

    /// Notes that the player went wrong.
    pub fn note_miss(&mut self, exercise: Exercise) {
        self.schedule(exercise, 0, GAPS[0]);
    }

    /// Notes that the player found a good move at the first try, in a position that had come back.
    pub fn note_success(&mut self, exercise: Exercise) {
        if let Some(miss) = self.misses.iter().find(|it| it.is_at(&exercise.moves)) {
            let times_right = miss.times_right.saturating_add(1);
            self.schedule(
                exercise,
                times_right,
                GAPS.get(times_right).copied().unwrap_or_default(),
            );
        }
    }

    /// Takes the larger of each count, and the latest word on each position.
    pub(super) fn merge(&mut self, other: &Self) {
        self.begun = self.begun.max(other.begun);
        self.lines = self.lines.max(other.lines);
        self.clean_lines = self.clean_lines.max(other.clean_lines);
        self.misses.extend(other.misses.iter().cloned());
        self.tidy();
    }

    fn schedule(&mut self, exercise: Exercise, times_right: usize, gap: u32) {
        let change = self.misses.iter().map(|it| it.change.saturating_add(1)).max().unwrap_or(1);
        let due = self.begun.saturating_add(gap);
        self.misses.push(Miss { exercise, due, times_right, change });
        self.tidy();
    }

    /// Keeps each position once, with the latest change first. Those that are learned are the first to go.
    fn tidy(&mut self) {
        let mut all = std::mem::take(&mut self.misses);
        all.sort_by_cached_key(|it| {
            (
                Reverse((it.change, it.due)),
                it.times_right,
                it.exercise.moves.to_string(),
                it.exercise.answers.clone(),
            )
        });
        let mut seen = HashSet::new();
        all.retain(|miss| seen.insert(miss.exercise.moves.position()));
        while all.len() > MOST_MISSES {
            all.remove(all.iter().rposition(Miss::is_learned).unwrap_or(all.len() - 1));
        }
        self.misses = all;
    }
}
