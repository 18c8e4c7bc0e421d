//! Finding many puzzles at once, by generating them from a seed or taking them from games.

use reversi_ai::{
    Engine,
    coach::{Puzzle, PuzzleFinder},
};
use reversi_core::{Color, Difficulty, Move, Position, Square};
use reversi_openings::name_fits;
use reversi_persist::{History, Record};
use serde::{Serialize, Serializer};

use crate::modes::Puzzles;

/// A description of the puzzles that you want. Its iterators are lazy, so the engine searches only
/// as you ask for more puzzles.
///
/// ```
/// use reversi_core::Difficulty;
/// use reversi_study::PuzzleQuery;
///
/// for posed in PuzzleQuery::new().difficulty(Difficulty::Easy).generate(7).take(2) {
///     println!("{}: {} ({})", posed.puzzle().position(), posed.puzzle(), posed.source());
/// }
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct PuzzleQuery {
    start: Position,
    difficulty: Option<Difficulty>,
    empties: Option<usize>,
    player: Option<String>,
    only_missed: bool,
}

/// A puzzle, and where it comes from. It serialises as one line of `reversi puzzle --json`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PosedPuzzle {
    puzzle: Puzzle,
    source: String,
    played: Option<Square>,
}

impl PuzzleQuery {
    /// A query that accepts any puzzle.
    pub fn new() -> Self {
        Self::default()
    }

    /// Generates puzzles from games that begin at `start`, and so on that board and for that goal.
    pub fn start(self, start: Position) -> Self {
        Self { start, ..self }
    }

    /// Accepts only puzzles of this difficulty.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Accepts only puzzles with this many empty squares. By default, generated puzzles have 6 to
    /// 10, and puzzles from games have 4 to 14.
    pub fn empties(self, empties: usize) -> Self {
        Self { empties: Some(empties), ..self }
    }

    /// In games, accepts only positions where the name of the player to move contains all these
    /// words.
    pub fn player(self, words: &str) -> Self {
        Self { player: Some(words.into()), ..self }
    }

    /// In games, accepts only positions where the player missed the winning move.
    #[doc(hidden)]
    pub fn only_missed(self) -> Self {
        Self { only_missed: true, ..self }
    }

    /// Generates puzzles. The iterator is endless, unless no puzzle can match the query. The same
    /// seed gives the same puzzles.
    pub fn generate(self, seed: u64) -> impl Iterator<Item = PosedPuzzle> {
        let finder = PuzzleFinder::new(seed).start(self.start);
        let finder = self.difficulty.into_iter().fold(finder, PuzzleFinder::difficulty);
        let mut finder = self.empties.into_iter().fold(finder, PuzzleFinder::empties);
        let mut engine = Engine::new();
        (1..).map_while(move |number: u64| {
            let puzzle = finder.find(&mut engine, &mut ()).ok()??;
            Some(PosedPuzzle {
                puzzle,
                source: format!("seed {seed}, number {number}"),
                played: None,
            })
        })
    }

    /// Finds the puzzles that came up in these games. Each game is paired with its number in its
    /// file, which goes into the puzzle's [source](PosedPuzzle::source). A record with no moves is
    /// itself tried as a puzzle, if it has at most 22 empty squares.
    pub fn in_games(
        self,
        games: impl IntoIterator<Item = (usize, Record)>,
    ) -> impl Iterator<Item = PosedPuzzle> {
        let mut engine = Engine::new();
        games
            .into_iter()
            .flat_map(move |(number, record)| self.posed_in(&mut engine, number, &record))
    }

    /// Finds the puzzles in the history in which a player, and not the computer, was to move. The
    /// latest game comes first.
    #[doc(hidden)]
    pub fn in_history(self, history: &History) -> impl Iterator<Item = PosedPuzzle> {
        let mut engine = Engine::new();
        history.games().iter().enumerate().rev().flat_map(move |(index, game)| {
            let mut posed = self.posed_in(&mut engine, index + 1, &game.into());
            posed.retain(|it| game.settings.computer() != Some(it.puzzle.position().turn()));
            posed
        })
    }

    fn posed_in(&self, engine: &mut Engine, number: usize, record: &Record) -> Vec<PosedPuzzle> {
        let (game, at_start) = (record.game(), record.game().start().empties().len());
        let posed = self.puzzles_in(engine, record).into_iter().map(|puzzle| {
            let index = at_start - puzzle.position().empties().len();
            let played = game.placements().nth(index).map(|placed| placed.square());
            PosedPuzzle { puzzle, source: format!("game {number}, move {}", index + 1), played }
        });
        posed.filter(|posed| self.admits(posed, record)).collect()
    }

    fn puzzles_in(&self, engine: &mut Engine, record: &Record) -> Vec<Puzzle> {
        let (game, at_start) = (record.game(), record.game().start().empties().len());
        let is_lone_board = game.last().is_none() && at_start <= Puzzles::LARGEST;
        let Some(empties) = self.empties.or(is_lone_board.then_some(at_start)) else {
            return Puzzle::from_game(engine, game, &mut ()).unwrap_or_default();
        };
        let then = at_start.checked_sub(empties).and_then(|moves| record.truncated(moves));
        Vec::from_iter(
            then.and_then(|it| Puzzle::from_position(engine, it.position(), &mut ()).ok()?),
        )
    }

    fn admits(&self, PosedPuzzle { puzzle, played, .. }: &PosedPuzzle, record: &Record) -> bool {
        let solver = puzzle.position().turn();
        self.difficulty.is_none_or(|wanted| wanted == puzzle.difficulty())
            && self.player.as_ref().is_none_or(|words| {
                record.player(solver).is_some_and(|name| name_fits(name, words))
            })
            && (!self.only_missed || played.is_some_and(|played| played != puzzle.answer()))
    }
}

impl PosedPuzzle {
    /// The puzzle and its answer.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the puzzle comes from, such as `seed 7, number 1` or `game 2, move 51`.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The move that was played in this position, if the puzzle is from a game.
    pub const fn played(&self) -> Option<Square> {
        self.played
    }
}

#[derive(Serialize)]
struct Fields<'a> {
    source: &'a str,
    board: Position,
    color: Color,
    #[serde(rename = "move")]
    answer: Square,
    score: i32,
    line: &'a [Move],
    depth: u32,
    difficulty: Difficulty,
    played: Option<Square>,
}

impl Serialize for PosedPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { puzzle, source, played } = self;
        let fields = Fields {
            source,
            board: puzzle.position(),
            color: puzzle.position().turn(),
            answer: puzzle.answer(),
            score: puzzle.score().round(),
            line: puzzle.line(),
            depth: puzzle.depth(),
            difficulty: puzzle.difficulty(),
            played: *played,
        };
        fields.serialize(serializer)
    }
}
