use std::time::Duration;

use super::printable;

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
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    evaluation: Option<f32>,
    time: Option<Duration>,
    comment: Option<String>,
}

impl Note {
    /// A note that says nothing yet.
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

    /// A remark on the move, with no control characters but line breaks.
    pub fn comment(&self) -> Option<&str> {
        self.comment.as_deref()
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
}
