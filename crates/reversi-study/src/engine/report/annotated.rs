//! A review as notes in the game's record.

use reversi_ai::coach::ReviewedMove;
use reversi_persist::{Note, Record, Tag};

use super::{ReviewReport, Voice};

impl ReviewReport {
    /// The record with the review added to its notes. Existing times and comments are kept, and
    /// existing evaluations are replaced.
    #[doc(hidden)]
    pub fn annotated(&self) -> Record {
        let comment =
            after(self.record.tag(Tag::Comment), &self.conclusions(&Voice::default()).join("\n"));
        let mut record = self.record.clone().with_tag(Tag::Comment, &comment);
        for (index, reviewed) in self.review.moves().iter().enumerate() {
            let note = record.note(index).cloned().unwrap_or_default();
            let comment = after(note.comment(), &format!("{}. {reviewed}", reviewed.score()));
            let note = note.with_evaluation(evaluation(reviewed)).with_comment(&comment);
            record = record.with_note(index, note);
        }
        record
    }

    /// Whether [`annotated`](Self::annotated) would overwrite an evaluation in the record with a
    /// different one.
    #[doc(hidden)]
    pub fn replaces_evaluations(&self) -> bool {
        self.review.moves().iter().enumerate().any(|(index, reviewed)| {
            let earlier = self.record.note(index).and_then(Note::evaluation);
            earlier.is_some_and(|earlier| earlier != evaluation(reviewed))
        })
    }
}

/// The score, rounded to a hundredth of a disc as is usual in files.
fn evaluation(reviewed: &ReviewedMove) -> f32 {
    (reviewed.score().discs() * 100.0).round() / 100.0
}

/// Appends `added` to a comment unless it is there already, so that a second review repeats
/// nothing.
fn after(existing: Option<&str>, added: &str) -> String {
    match existing {
        Some(existing) if existing.contains(added) => existing.into(),
        Some(existing) => format!("{existing}\n{added}"),
        None => added.into(),
    }
}
