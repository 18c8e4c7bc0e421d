//! Joins the variations of SGF and PGN to a record whose main line has been read.
//!
//! Each is played as a game of its own, from where it forks. They are kept in a flat list, in the
//! order in which they open, so that no depth of nesting needs recursion.

use std::collections::BTreeMap;

use reversi_core::{Game, Move};

use super::{
    error::ReadFault,
    model::{Record, path_of},
    remarks::Remarks,
    warning::{Place, ReadWarning},
};
use crate::Loss;

/// A variation as it was read, without the variations nested in it.
pub struct Variation<T> {
    pub start: Place,
    pub content: T,
}

/// Where a variation leaves a line.
pub struct Fork {
    /// Its index in the list of variations.
    pub variation: usize,
    /// How many of the line's moves come before it.
    pub placements: usize,
}

/// The main line or a variation, as far as it has been played.
pub struct Stem {
    pub record: Record,
    pub remarks: Remarks,
    pub forks: Vec<Fork>,
}

impl From<Record> for Stem {
    fn from(record: Record) -> Self {
        Self { record, remarks: Remarks::default(), forks: Vec::new() }
    }
}

impl Stem {
    pub fn placements(&self) -> usize {
        self.record.game.placements().len()
    }

    /// Completes the main line's record with `variations`. `play` plays one of them up to its first
    /// error.
    pub fn finish<T>(
        self,
        variations: &[Variation<T>],
        play: impl Fn(&T, &mut Stem) -> Result<(), ReadWarning>,
    ) -> Record {
        let Self { mut record, remarks, forks } = self;
        remarks.attach_to(&mut record);
        let starts = |game: &Game, forks: Vec<Fork>| {
            let start = |fork: Fork| (fork.variation, path_of(game)[..fork.placements].to_vec());
            Vec::from_iter(forks.into_iter().map(start))
        };
        let mut waiting = BTreeMap::from_iter(starts(&record.game, forks));
        while let Some((index, path)) = waiting.pop_first()
            && let Some(game) = record.replay(&path)
        {
            let Variation { start, content } = &variations[index];
            let pass_pending = game.moves().last() == Some(Move::Pass);
            let mut line = Stem::from(Record { pass_pending, ..game.into() });
            if let Err(warning) = play(content, &mut line) {
                record.unread.warn(warning);
            }
            waiting.extend(starts(&line.record.game, std::mem::take(&mut line.forks)));
            let line = line.into_variation(path.len());
            record.unread.merge(&line.unread);
            if record.graft(line, path.len()).is_err() {
                record.unread.warn(ReadWarning::new(&ReadFault::TooManyMoves, *start));
                break;
            }
        }
        record.unread.warnings.sort_by_key(|warning| warning.place);
        record
    }

    /// The line with its notes, of which only those after its first `fork` moves will be kept.
    fn into_variation(mut self, fork: usize) -> Record {
        if self.placements() > fork {
            self.remarks.postpone_to(fork + 1);
        }
        let mut record = self.record;
        self.remarks.attach_to(&mut record);
        let has_stray_note = record.notes.range(..fork).next().is_some();
        if has_stray_note || !record.tags.is_empty() || record.result.is_some() {
            record.unread.add(Loss::VariationDetails);
        }
        record
    }
}
