use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use reversi_core::{Difficulty, Game, Level, Position};

use super::{
    puzzle::{Puzzle, difficulty_at},
    searches::{Searches, Stopped},
};
use crate::{Engine, Monitor, Search};

/// With two moves to choose from, a guess is right half the time.
const FEWEST_MOVES: usize = 3;
/// Even a rare kind of puzzle turns up well within this many games.
const PATIENCE: usize = 5000;

/// Generates puzzles from games that the engine plays against itself. The same seed gives the same
/// puzzles on every platform.
///
/// ```
/// use reversi_ai::{Engine, coach::PuzzleFinder};
/// use reversi_core::Difficulty;
///
/// let mut finder = PuzzleFinder::new(1).difficulty(Difficulty::Easy);
/// let puzzle = finder.find(&mut Engine::new(), &mut ())?.unwrap();
/// assert_eq!(puzzle.difficulty(), Difficulty::Easy);
/// # Ok::<(), reversi_ai::coach::Stopped>(())
/// ```
#[derive(Clone, Debug)]
pub struct PuzzleFinder {
    random: Xoshiro256PlusPlus,
    start: Position,
    difficulty: Option<Difficulty>,
    empties: Option<usize>,
    /// The games that `find` has played since it last had an answer.
    games: usize,
    searches: Searches,
}

impl PuzzleFinder {
    /// Creates a finder for puzzles of any difficulty.
    pub fn new(seed: u64) -> Self {
        Self {
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            start: Position::START,
            difficulty: None,
            empties: None,
            games: 0,
            searches: Searches::default(),
        }
    }

    /// Plays its games from `start`, and so finds puzzles on that board and for that goal.
    #[must_use]
    pub fn start(self, start: Position) -> Self {
        Self { start, ..self }
    }

    /// Finds only puzzles of this difficulty.
    #[must_use]
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Finds puzzles with this many empty squares. The default is 6 for easy puzzles, 10 for hard
    /// ones and otherwise 8. Every candidate is solved, which is slow above about 20.
    #[must_use]
    pub fn empties(self, empties: usize) -> Self {
        Self { empties: Some(empties), ..self }
    }

    /// Finds the next puzzle. Returns `None` if the requested kind cannot exist, such as a hard
    /// puzzle with four empty squares, or does not turn up in 5,000 games.
    ///
    /// # Errors
    ///
    /// Fails if `monitor` stops the search. The next call then continues from that point.
    pub fn find(
        &mut self,
        engine: &mut Engine,
        monitor: &mut dyn Monitor,
    ) -> Result<Option<Puzzle>, Stopped> {
        let is_too_shallow = self.difficulty > Some(difficulty_at(self.size() as u32));
        let patience = if is_too_shallow || self.size() < FEWEST_MOVES { 0 } else { PATIENCE };
        let mut found = None;
        while found.is_none() && self.games < patience {
            found = self.step(engine, monitor)?;
            self.games += 1;
        }
        self.games = 0;
        Ok(found)
    }

    /// Plays one game, and returns a puzzle if the game leads to one of the requested kind.
    ///
    /// # Errors
    ///
    /// Fails if `monitor` stops the search. The next step then continues from that point.
    pub fn step(
        &mut self,
        engine: &mut Engine,
        monitor: &mut dyn Monitor,
    ) -> Result<Option<Puzzle>, Stopped> {
        let mut random = self.random.clone();
        let position = self.endgame(engine, random.next_u64(), monitor)?;
        let puzzle = match position.legal_moves().len() {
            FEWEST_MOVES.. => Puzzle::examine(&mut self.searches, engine, position, monitor)?,
            _ => None,
        };
        self.random = random;
        self.searches.clear();
        Ok(puzzle.filter(|found| self.difficulty.is_none_or(|it| it == found.difficulty())))
    }

    fn size(&self) -> usize {
        self.empties.unwrap_or(match self.difficulty {
            Some(Difficulty::Easy) => 6,
            Some(Difficulty::Hard) => 10,
            _ => 8,
        })
    }

    fn endgame(
        &mut self,
        engine: &mut Engine,
        seed: u64,
        monitor: &mut dyn Monitor,
    ) -> Result<Position, Stopped> {
        // If black always began, each size of puzzle would nearly always fall to the same side.
        let mut game = Game::from_position(match seed % 2 {
            0 => self.start,
            _ => self.start.with_turn(!self.start.turn()),
        });
        while game.position().empties().len() > self.size() {
            let search = Search::at_strength(game.position(), Level::Hard, seed);
            let chosen = self.searches.finish(engine, search, monitor)?.best_move();
            if chosen.is_none_or(|played| game.play(played).is_err()) {
                break;
            }
        }
        Ok(game.position())
    }
}
