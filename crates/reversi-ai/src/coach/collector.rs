use alloc::vec::Vec;
use core::ops::RangeInclusive;

use reversi_core::{Game, Position};

use super::{
    puzzle::Puzzle,
    searches::{Searches, Stopped},
};
use crate::{Engine, Monitor};

/// With fewer empty squares there is nothing to work out, and with more a person can only guess.
const EMPTIES_IN_GAMES: RangeInclusive<usize> = 4..=14;

/// Finds the puzzles in a game or in given positions. It does the work of [`Puzzle::from_game`] and
/// [`Puzzle::from_position`], but can be stopped and resumed.
///
/// ```
/// use reversi_ai::{Engine, coach::PuzzleCollector};
///
/// let mut engine = Engine::new();
/// let mut collector = PuzzleCollector::from_game(&"f5d6c3".parse()?);
/// let puzzles = loop {
///     if let Ok(Some(puzzles)) = collector.step(&mut engine, &mut ()) {
///         break puzzles;
///     }
/// };
/// assert!(puzzles.is_empty(), "this game has not reached its ending");
/// # Ok::<(), reversi_core::TranscriptError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PuzzleCollector {
    positions: Vec<Position>,
    examined: usize,
    found: Vec<Puzzle>,
    searches: Searches,
}

impl PuzzleCollector {
    /// Looks for puzzles, for either side, in the positions of `game` that have 4 to 14 empty
    /// squares.
    pub fn from_game(game: &Game) -> Self {
        Self::from_endgames(
            game.placements().map(|placed| placed.before()).chain([game.position()]),
        )
    }

    /// Looks for puzzles in those `positions` that have 4 to 14 empty squares, and ignores the
    /// others.
    #[doc(hidden)]
    pub fn from_endgames(positions: impl IntoIterator<Item = Position>) -> Self {
        let is_endgame = |position: &Position| EMPTIES_IN_GAMES.contains(&position.empties().len());
        let positions = positions.into_iter().filter(is_endgame).collect();
        Self { positions, examined: 0, found: Vec::new(), searches: Searches::default() }
    }

    /// Examines one more position, and returns the puzzles once it has examined them all.
    ///
    /// # Errors
    ///
    /// Fails if `monitor` stops the search. The next step then continues from that point.
    pub fn step(
        &mut self,
        engine: &mut Engine,
        monitor: &mut dyn Monitor,
    ) -> Result<Option<Vec<Puzzle>>, Stopped> {
        if let Some(&position) = self.positions.get(self.examined) {
            self.found.extend(Puzzle::examine(&mut self.searches, engine, position, monitor)?);
            self.searches.clear();
            self.examined += 1;
        }
        Ok((self.examined == self.positions.len()).then(|| self.found.clone()))
    }
}
