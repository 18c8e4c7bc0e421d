use alloc::vec::Vec;
use core::fmt;

use reversi_core::{Move, Position, coach::Advice};

use super::{Reason, facts::reasons_for};
use crate::{Engine, Monitor, Report, Score, Search};

/// A suggested move, with the reasons in its favour. It prints as the move and at most two reasons:
/// `h8 takes a corner`.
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
    /// Searches for a hint, or returns `None` if the game is over. If `monitor` stops the search,
    /// the hint is the best move found so far.
    pub fn new(engine: &mut Engine, position: Position, monitor: &mut dyn Monitor) -> Option<Self> {
        Self::from_report(position, &engine.run(Search::hint(position), monitor))
    }

    /// Makes a hint from the best move in `report`, which must come from a search of `position`.
    /// Returns `None` if the game is over. Use this to run a [`Search::hint`] yourself, for example
    /// in slices.
    pub fn from_report(position: Position, report: &Report) -> Option<Self> {
        let suggested = report.best_move()?;
        let reasons = suggested.square().map(|square| reasons_for(position, report, square));
        Some(Self { suggested, score: report.score(), reasons: reasons.unwrap_or_default() })
    }

    /// The move to play.
    pub fn suggested(&self) -> Move {
        self.suggested
    }

    /// The move's score for the side to move.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The reasons in favour of the move, the most important first. The list is often empty, as
    /// many good moves have no simple reason.
    pub fn reasons(&self) -> &[Reason] {
        &self.reasons
    }
}

impl From<Hint> for Advice {
    fn from(Hint { suggested, reasons, .. }: Hint) -> Self {
        Self { suggested, reasons }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Advice::from(self.clone()).fmt(f)
    }
}
