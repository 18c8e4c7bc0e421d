//! The comments and marks that stand among a game's moves.

use std::{collections::BTreeMap, time::Duration};

use reversi_core::{Color, Game};

use super::model::{Record, Tag};
use crate::Loss;

/// The remarks read so far, each with the number of discs that had been placed before it.
#[derive(Default)]
pub struct Remarks {
    comments: Vec<(usize, String)>,
    marks: Vec<(usize, String)>,
    evaluations: Vec<(usize, f32)>,
    times: Vec<(usize, Duration)>,
}

impl Remarks {
    /// Adds a comment on the latest move of `game`, or on the game if it has no move yet.
    pub fn add_comment(&mut self, game: &Game, text: &str) {
        let text = Some(text.trim()).filter(|text| !text.is_empty());
        self.comments.extend(text.map(|text| (game.placements().len(), text.into())));
    }

    /// Adds a comment of PGN, which may hold an evaluation and a thinking time.
    pub fn add_pgn_comment(&mut self, game: &Game, text: &str) {
        let (mut text, placements) = (text.to_owned(), game.placements().len());
        if let Some(placed) = game.last() {
            let read_discs = |text: &str| text.parse().ok().filter(|discs: &f32| discs.is_finite());
            let discs = take_command(&mut text, "[%eval ", read_discs);
            self.evaluations.extend(discs.map(|it| (placements, swap_view(it, placed.color()))));
            let time = take_command(&mut text, "[%emt ", read_time);
            self.times.extend(time.map(|time| (placements, time)));
        }
        self.add_comment(game, &text);
    }

    /// Adds a mark such as `?!` or `$4` to the latest move of `game`.
    pub fn add_mark(&mut self, game: &Game, mark: &str) {
        self.marks.push((game.placements().len(), mark.into()));
    }

    /// Attaches the comments and marks that come before move number `placements` to that move.
    pub fn postpone_to(&mut self, placements: usize) {
        for (earlier, _) in self.comments.iter_mut().chain(&mut self.marks) {
            *earlier = placements.max(*earlier);
        }
    }

    pub fn attach_to(self, record: &mut Record) {
        let mut comments = BTreeMap::<usize, String>::new();
        for (placements, text) in &self.comments {
            comments.entry(*placements).or_default().extend([text, "\n"]);
        }
        for (placements, text) in comments {
            match placements {
                0 => record.set_tag(Tag::Comment, &text),
                _ => record.edit_note(placements - 1, |note| note.with_comment(&text)),
            }
        }
        for (placements, mark) in self.marks {
            match placements {
                0 => record.unread.add(Loss::Marks),
                _ => record.edit_note(placements - 1, |note| note.with_written_mark(&mark)),
            }
        }
        for (placements, discs) in self.evaluations {
            record.edit_note(placements - 1, |note| note.with_evaluation(discs));
        }
        for (placements, time) in self.times {
            record.edit_note(placements - 1, |note| note.with_time(time));
        }
    }
}

/// Removes a command such as `[%eval 2.5]` from a comment, if its value can be read.
fn take_command<T>(text: &mut String, opening: &str, read: fn(&str) -> Option<T>) -> Option<T> {
    let (before, rest) = text.split_once(opening)?;
    let (value, after) = rest.split_once(']')?;
    let value = read(value.trim())?;
    *text = format!("{before}{}", after.trim_start());
    Some(value)
}

/// SGF's and PGN's evaluations are for black, and a note's are for the player who moved.
pub fn swap_view(discs: f32, mover: Color) -> f32 {
    if mover == Color::Black { discs } else { 0.0 - discs }
}

/// Seconds, after any hours and minutes: `2.5` or `1:02.5`.
pub fn read_time(text: &str) -> Option<Duration> {
    let add_part = |total: f64, part: &str| Some(total * 60.0 + part.parse::<f64>().ok()?);
    Duration::try_from_secs_f64(text.split(':').try_fold(0.0, add_part)?).ok()
}
