use alloc::vec::Vec;
use core::fmt;

use reversi_core::{Move, Position};

use super::{facts::reasons_for, reason::Reason, wording::weightiest};
use crate::{Engine, Monitor, Report, Score, Search};

/// A suggested move, with whatever can be said for it. It prints as `h8 takes a corner`, with two
/// reasons at most.
///
/// ```
/// use reversi_ai::{Engine, coach::Hint};
/// use reversi_core::Position;
///
/// let hint = Hint::new(&mut Engine::new(), Position::START, &mut ()).unwrap();
/// assert!(Position::START.play(hint.suggested()).is_ok());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub(super) suggested: Move,
    pub(super) score: Score,
    pub(super) reasons: Vec<Reason>,
}

impl Hint {
    /// The hint for a position, unless the game is over. If stopped, it is the best found so far.
    pub fn new(engine: &mut Engine, position: Position, monitor: &mut dyn Monitor) -> Option<Self> {
        Self::from_report(position, &engine.run(Search::hint(position), monitor))
    }

    /// The hint that a search of `position` gives: its first move. To think in slices, give it the
    /// report of a [`Search::hint`].
    pub fn from_report(position: Position, report: &Report) -> Option<Self> {
        let suggested = report.best_move()?;
        let reasons = suggested.square().map(|square| reasons_for(position, report, square));
        Some(Self { suggested, score: report.score(), reasons: reasons.unwrap_or_default() })
    }

    /// The move to play.
    pub fn suggested(&self) -> Move {
        self.suggested
    }

    /// Its score for the side to move.
    pub fn score(&self) -> Score {
        self.score
    }

    /// What speaks for it, weightiest first. Often nothing simple does.
    pub fn reasons(&self) -> &[Reason] {
        &self.reasons
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.reasons() {
            [] => write!(f, "{}", self.suggested),
            reasons => write!(f, "{} {}", self.suggested, weightiest(reasons)),
        }
    }
}
