use alloc::vec::Vec;
use core::fmt;

use reversi_core::{IllegalMove, Move, Position, Square, coach::Judgement};

use super::searches::{Searches, Stopped};
use crate::{Engine, Monitor, Report, Score, Search};

/// The result of trying a move in a puzzle, against perfect defence. The move may be the puzzle's
/// first or any later one.
///
/// It prints as its [judgement](Self::judgement): `h8 keeps the win; white answers g8`, or `g7 loses by 4: h8 g8`.
///
/// ```
/// use reversi_ai::{Engine, coach::{Attempt, PuzzleFinder}};
///
/// let mut engine = Engine::new();
/// let puzzle = PuzzleFinder::new(7).find(&mut engine, &mut ())?.unwrap();
/// for square in puzzle.position().legal_moves() {
///     let attempt = Attempt::new(&mut engine, puzzle.position(), square, &mut ())?;
///     assert_eq!(attempt.wins(), square == puzzle.answer());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub(super) tried: Square,
    pub(super) score: Score,
    pub(super) line: Vec<Move>,
    pub(super) replies: Vec<Square>,
    pub(super) after: Position,
}

/// The reason why a move could not be judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AttemptError {
    /// The move cannot be played.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The search was stopped before it had proven the result.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Attempt {
    /// Plays `square` in `position`, and solves the position that results.
    ///
    /// # Errors
    ///
    /// Fails if the move is illegal, or if `monitor` stops the search.
    pub fn new(
        engine: &mut Engine,
        position: Position,
        square: Square,
        monitor: &mut dyn Monitor,
    ) -> Result<Self, AttemptError> {
        let search = Search::new(position.play(square)?);
        Self::from_report(position, square, &Searches::default().finish(engine, search, monitor)?)
    }

    /// Judges `square` from a search that has already been run. `defence` must be the solution of
    /// the position after the move. Use this to solve it in slices, with a
    /// [`Thinking`](crate::Thinking).
    ///
    /// ```
    /// # use reversi_ai::{Engine, coach::{Attempt, PuzzleFinder}};
    /// # let mut engine = Engine::new();
    /// # let puzzle = PuzzleFinder::new(7).find(&mut engine, &mut ())?.unwrap();
    /// let (position, square) = (puzzle.position(), puzzle.answer());
    /// let defence = engine.solve(position.play(square)?);
    /// assert!(Attempt::from_report(position, square, &defence)?.wins());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if the move or the report's line is illegal, or if the report is not exact.
    pub fn from_report(
        position: Position,
        square: Square,
        defence: &Report,
    ) -> Result<Self, AttemptError> {
        let mut after = position.play(square)?;
        defence.line().iter().copied().try_fold(after, Position::play)?;
        if !defence.is_exact() {
            return Err(Stopped.into());
        }
        let mut replies = Vec::new();
        for &played in defence.line() {
            if after.turn() == position.turn() && played != Move::Pass {
                break;
            }
            after = after.play(played)?;
            replies.extend(played.square());
        }
        let line = [&[square.into()], defence.line()].concat();
        Ok(Self { tried: square, score: -defence.score(), line, replies, after })
    }

    /// Whether the player is still winning.
    pub fn wins(&self) -> bool {
        self.score.round() > 0
    }

    /// The player's final margin, with perfect play from here.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The move tried, followed by perfect play to the end of the game. If the move does not win,
    /// this line is its refutation.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// The position after the defender's replies. Either the player is to move in it, or the game
    /// is over.
    pub fn after(&self) -> Position {
        self.after
    }

    /// What to tell the player.
    pub fn judgement(&self) -> Judgement {
        let (tried, margin, replies) = (self.tried, self.score.round(), self.replies.clone());
        if !self.wins() {
            Judgement::Fails { tried, margin, refutation: self.line[1..].into() }
        } else if self.after.is_over() {
            Judgement::Wins { tried, margin, replies }
        } else {
            Judgement::KeepsWin { tried, defender: !self.after.turn(), replies }
        }
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.judgement().fmt(f)
    }
}
