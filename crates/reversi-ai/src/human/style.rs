//! Turns a rating into a style of play.
//!
//! The styles lie on one path, from a beginner, through the tournament players of the model, to a
//! player who follows a deep search closely. A skill is a place on that path. The dial is a table
//! that gives each rating the skill that plays at its strength.

use reversi_core::Rating;

use super::foresight::{FITTED_REACH, STEP};

/// The points between the ratings that the dial lists.
pub const DIAL_STEP: u16 = 200;
/// The skill of every listed rating, from the lowest up. `reversi-train dial` writes this file.
const DIAL: [i32; 13] = include!("dial.in");

/// The skill at the end of the path.
pub const HIGHEST_SKILL: i32 = PATH[PATH.len() - 1].0;

/// The skills are spaced like ratings, which lets the dial be calibrated in a few steps.
const PATH: [(i32, Style); 9] = [
    (0, Style { instinct: 150, habit: -100, care: 0, recall: 0, reach: 0, precision: 0 }),
    (450, Style { instinct: 100, habit: 10, care: 0, recall: 0, reach: 0, precision: 0 }),
    (700, Style { instinct: 70, habit: 55, care: 0, recall: 20, reach: 0, precision: 0 }),
    (1100, Style { instinct: 30, habit: 100, care: 30, recall: 70, reach: 0, precision: 0 }),
    (1400, Style { instinct: 0, habit: 100, care: 80, recall: 100, reach: STEP / 2, precision: 0 }),
    (1800, Style::FITTED),
    (2300, Style { habit: 130, care: 130, precision: 60, ..Style::FITTED }),
    (2700, Style { habit: 130, care: 130, reach: 3 * STEP, precision: 150, ..Style::FITTED }),
    (2950, Style { habit: 130, care: 130, reach: 4 * STEP, precision: 600, ..Style::FITTED }),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Style {
    /// How strongly it is drawn to what beginners like, in percent.
    pub instinct: i32,
    /// How much the look of a move counts, as a percentage of its weight for tournament players. It
    /// is negative for beginners, who like the very moves that those players avoid.
    pub habit: i32,
    /// How much a move's regrets count, as a percentage of their weight for tournament players.
    pub care: i32,
    /// How well it knows the usual openings: the least that `habit` is in the first moves.
    pub recall: i32,
    /// How far it reads ahead.
    pub reach: i32,
    /// The further appeal that each lost disc costs, in hundredths of a nat.
    pub precision: i32,
}

pub(crate) fn skill_of(rating: Rating) -> i32 {
    let above_lowest = rating.points() - Rating::MIN.points();
    let [below, above] = [above_lowest / DIAL_STEP, above_lowest.div_ceil(DIAL_STEP)]
        .map(|index| DIAL[usize::from(index)]);
    below + (above - below) * i32::from(above_lowest % DIAL_STEP) / i32::from(DIAL_STEP)
}

impl Style {
    const FITTED: Self =
        Self { instinct: 0, habit: 100, care: 100, recall: 100, reach: FITTED_REACH, precision: 0 };

    pub fn at(skill: i32) -> Self {
        let skill = skill.clamp(0, HIGHEST_SKILL);
        let next = PATH.partition_point(|&(place, _)| place < skill).max(1);
        let [(start, from), (end, to)] = [PATH[next - 1], PATH[next]];
        let between = |from: i32, to: i32| from + (to - from) * (skill - start) / (end - start);
        Self {
            instinct: between(from.instinct, to.instinct),
            habit: between(from.habit, to.habit),
            care: between(from.care, to.care),
            recall: between(from.recall, to.recall),
            reach: between(from.reach, to.reach),
            precision: between(from.precision, to.precision),
        }
    }
}
