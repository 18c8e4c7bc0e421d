//! Finds what a format loses by comparing a record with what reads back, so that no list of each
//! format's abilities can fall out of date.

use std::collections::BTreeSet;

use reversi_core::Color;

use super::{
    format::Format,
    model::{Date, Losses, Note, OtherTag, Record, Tag},
};
use crate::Loss;

/// Adds to `losses` everything that `record` or its file had, and that `back` lacks.
pub fn compare(record: &Record, back: &Record, format: Format, losses: &mut Losses) {
    losses.merge(&record.unread);
    let mut comparison = Comparison { record, back, format, losses };
    comparison.variations();
    comparison.moves_and_scores();
    comparison.tags();
    comparison.date();
    comparison.result();
    let nothing = Note::new();
    for (notes, kept) in [(&record.notes, &back.notes), (&record.pass_notes, &back.pass_notes)] {
        for (index, note) in notes {
            comparison.note(note, kept.get(index).unwrap_or(&nothing));
        }
    }
}

struct Comparison<'a> {
    record: &'a Record,
    back: &'a Record,
    format: Format,
    losses: &'a mut Losses,
}

impl Comparison<'_> {
    fn check<T: PartialEq>(&mut self, what: Loss, had: Option<T>, kept: Option<T>) {
        match (had, kept) {
            (Some(_), None) => self.losses.add(what),
            (Some(had), Some(kept)) if had != kept => self.losses.add(Loss::PartsOf(what.into())),
            _ => {}
        }
    }

    fn variations(&mut self) {
        for (before, had) in self.record.branches.iter() {
            match self.back.branches.after(before).iter().find(|kept| kept.square == had.square) {
                Some(kept) => self.note(&had.note, &kept.note),
                None => return self.losses.add(Loss::Variations),
            }
        }
    }

    fn moves_and_scores(&mut self) {
        let (record, back) = (self.record, self.back);
        self.check(Loss::Moves, record.game.last(), back.game.last());
        self.check(Loss::Scores, record.stated_score, back.stated_score);
        let theoretical = record.theoretical.filter(|score| score.is_informative());
        self.check(Loss::TheoreticalScores, theoretical, back.theoretical);
        for (place, tag) in Tag::IN_WTHOR.into_iter().enumerate() {
            let index = |record: &Record| record.wthor_indexes.map(|indexes| indexes[place]);
            let unnamed = index(record).filter(|&index| index != 0 && record.tag(tag).is_none());
            if unnamed.is_some() && unnamed != index(back) {
                self.losses.add(Loss::MissingNames);
            }
        }
    }

    fn tags(&mut self) {
        let (record, back) = (self.record, self.back);
        for (&tag, text) in record.tags.iter().filter(|(tag, _)| **tag != Tag::Date) {
            // GGF has one property for both.
            let place = back.tag(Tag::Place).filter(|_| self.format == Format::Ggf);
            if !(matches!(tag, Tag::Event | Tag::Place)
                && place.is_some_and(|it| it.contains(text)))
            {
                self.check(tag.loss(), Some(text.as_str()), back.tag(tag));
            }
        }
        self.other_tags(&record.other_tags, &back.other_tags);
    }

    fn other_tags(&mut self, had: &[OtherTag], kept: &[OtherTag]) {
        let kept = BTreeSet::from_iter(kept.iter().map(|tag| (Some(&*tag.name), &*tag.value)));
        let date = self.back.tag(Tag::Date).unwrap_or_default();
        for tag in had {
            let is_in_date = tag.is_named("Time") || tag.is_named("TimeZone");
            let survives = kept.contains(&(tag.name_in(self.format), &tag.value))
                || is_in_date && date.contains(&tag.value);
            if !survives {
                self.losses.add_tag(&tag.name);
            }
        }
    }

    fn date(&mut self) {
        match [self.record, self.back].map(Date::of) {
            [Some(had), Some(kept)] => {
                self.check(Loss::Dates, Some(had.parts), Some(kept.parts));
                let [had, kept] = [
                    had.time.map(|time| (time, had.zone)),
                    kept.time.map(|time| (time, kept.zone)),
                ];
                self.check(Loss::TimesOfDay, had, kept);
            }
            _ => self.check(Loss::Dates, self.record.tag(Tag::Date), self.back.tag(Tag::Date)),
        }
    }

    /// A result that the board shows is not lost, whether or not it counts the empty squares.
    fn result(&mut self) {
        let (record, back) = (self.record, self.back);
        self.check(Loss::Endings, record.ending, back.ending);
        let Some(stated) = record.result else { return };
        let [black, white] = Color::ALL.map(|color| record.game.position().count(color) as i32);
        let is_raw_count = back.game.is_over()
            && stated.margin() == Some(record.game.start().goal().sign() * (black - white));
        let kept = back.official_result().filter(|kept| match stated.margin() {
            Some(margin) => kept.margin() == Some(margin) || is_raw_count,
            None => kept.outcome() == stated.outcome(),
        });
        if kept.is_none() {
            let is_replaced = back.game.is_over() && back.ending.is_none();
            self.losses.add(if is_replaced { Loss::DifferingResults } else { Loss::Results });
        }
    }

    fn note(&mut self, had: &Note, kept: &Note) {
        self.check(Loss::Evaluations, had.evaluation(), kept.evaluation());
        let [time, kept_time] = [had, kept].map(|note| note.time().map(|time| time.as_millis()));
        self.check(Loss::ThinkingTimes, time, kept_time);
        self.check(Loss::Comments, had.comment(), kept.comment());
        let [marks, kept_marks] = [had, kept].map(|note| Vec::from_iter(note.glyphs()));
        if marks != kept_marks {
            self.losses.add(Loss::Marks);
        }
        self.other_tags(&had.other_tags, &kept.other_tags);
    }
}
