use std::time::Duration;

use super::{Mark, OtherTag, mark, serialization::NoteFields};
use crate::printable;

/// What a record says about one move.
///
/// ```
/// use reversi_persist::Record;
///
/// let record: Record = "(;GM[Othello]B[F5/-0.50/2.5];)".parse()?;
/// let note = record.note(0).unwrap();
/// assert_eq!(note.evaluation(), Some(-0.5));
/// assert_eq!(note.time().unwrap().as_millis(), 2500);
/// # Ok::<(), reversi_persist::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(into = "NoteFields", try_from = "NoteFields")]
pub struct Note {
    evaluation: Option<f32>,
    time: Option<Duration>,
    comment: Option<String>,
    marks: Vec<String>,
    pub(crate) other_tags: Vec<OtherTag>,
}

impl Note {
    /// An empty note.
    pub fn new() -> Self {
        Self::default()
    }

    /// The expected final margin in discs, for the player who made the move.
    pub fn evaluation(&self) -> Option<f32> {
        self.evaluation
    }

    /// How long the player thought.
    pub fn time(&self) -> Option<Duration> {
        self.time
    }

    /// The comment on the move. It has no control characters other than line breaks.
    pub fn comment(&self) -> Option<&str> {
        self.comment.as_deref()
    }

    /// The move's marks as PGN writes them, such as `?!` and `$4`.
    pub(crate) fn marks(&self) -> impl Iterator<Item = &str> {
        self.marks.iter().map(String::as_str)
    }

    /// The first of its marks that is a [`Mark`], whether it is written as a
    /// symbol or as a number.
    pub fn mark(&self) -> Option<Mark> {
        self.marks().find_map(Mark::written_as)
    }

    /// Sets or removes the [`mark`](Self::mark). Marks of other kinds, such as `$14`, stay.
    #[must_use]
    pub(crate) fn with_mark(mut self, mark: Option<Mark>) -> Self {
        self.marks.retain(|written| Mark::written_as(written).is_none());
        self.marks.splice(..0, mark.map(|mark| mark.symbol().into()));
        self
    }

    /// Sets the evaluation, or removes it if `discs` is not finite.
    #[must_use]
    pub fn with_evaluation(self, discs: f32) -> Self {
        Self { evaluation: discs.is_finite().then_some(discs), ..self }
    }

    /// Sets the thinking time.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Sets the comment, or removes it if `text` is blank.
    #[must_use]
    pub fn with_comment(self, text: &str) -> Self {
        Self { comment: Some(printable::lines(text)).filter(|text| !text.is_empty()), ..self }
    }

    pub(crate) fn glyphs(&self) -> impl Iterator<Item = Option<usize>> {
        self.marks().map(mark::glyph)
    }

    pub(crate) fn with_written_mark(mut self, mark: &str) -> Self {
        self.marks.push(mark.into());
        self
    }

    pub(crate) fn unless_empty(&self) -> Option<&Self> {
        (*self != Self::new()).then_some(self)
    }

    /// Merges in the note from a second occurrence of the same move. The first evaluation and the
    /// first time are kept.
    pub(crate) fn merged_with(mut self, later: Self) -> Self {
        self.evaluation = self.evaluation.or(later.evaluation);
        self.time = self.time.or(later.time);
        match (&mut self.comment, later.comment) {
            (Some(comment), Some(more)) if *comment != more => comment.extend(["\n", &more]),
            (None, more) => self.comment = more,
            _ => {}
        }
        if self.marks != later.marks {
            self.marks.extend(later.marks);
        }
        if self.other_tags != later.other_tags {
            self.other_tags.extend(later.other_tags);
        }
        self
    }
}
