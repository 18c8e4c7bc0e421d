//! The evaluation graph in characters: a column for each position, with black's lead upwards.

use std::fmt;

use reversi_ai::{Score, coach::Review};
use reversi_core::Color;

use super::{Report, Voice, words::padded};

/// Rows on each side of the axis.
const ROWS: i32 = 4;

/// The lead at the top of a graph: the least multiple of 8 discs that holds every score.
pub fn extent(scores: &[Score]) -> i32 {
    let largest = scores.iter().map(|score| score.round().unsigned_abs()).max().unwrap_or(0);
    largest.max(1).next_multiple_of(8) as i32
}

pub struct Graph<'a>(pub &'a Review, pub &'a Voice);

impl fmt::Display for Graph<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scores = self.0.scores();
        let [black, white] = Color::ALL.map(|color| self.1.say(color));
        let width =
            textwrap::core::display_width(&black).max(textwrap::core::display_width(&white));
        let step = extent(&scores) / ROWS;
        for row in (-ROWS..=ROWS).rev() {
            // A lead shows in each row that it reaches into.
            let cell = |score: &Score| match row {
                0 => '-',
                1.. if score.round() > (row - 1) * step => 'X',
                ..0 if score.round() < (row + 1) * step => 'O',
                _ => ' ',
            };
            let label = match row {
                ROWS => &black,
                _ if row == -ROWS => &white,
                _ => "",
            };
            let bars = String::from_iter(scores.iter().map(cell));
            writeln!(f, "{} {:>2} |{}", padded(label, width), (row * step).abs(), bars.trim_end())?;
        }
        let ticks = String::from_iter((0..scores.len()).step_by(10).map(|at| format!("{at:<10}")));
        writeln!(f, "{}{}", padded(&self.1.say(Report::MoveColumn), width + 5), ticks.trim_end())
    }
}
