//! The opening explorer, which finds what was played from a position in a collection of games.

mod continuation;
mod copies;
mod details;
mod exploration;
mod filter;
mod found_game;
mod repertoire;
mod roster;
mod sieve;
mod stored_game;
mod target;
mod weak_moves;

use alloc::vec::Vec;
use core::{cmp::Reverse, fmt};

use reversi_core::{Color, Game, Position, Symmetry};

pub use continuation::Continuation;
pub use details::GameDetails;
pub use exploration::Exploration;
pub use filter::{Filter, FilterError};
pub use found_game::FoundGame;
pub use repertoire::UsualLine;
pub use roster::name_fits;
pub use weak_moves::WeakMove;

use self::{
    copies::Copies, filter::Criteria, roster::Roster, sieve::Sieve, stored_game::StoredGame,
    target::Visit,
};

/// A collection of games that can tell you, for any position, which moves were played and with what
/// results.
///
/// A position is found however the board is rotated or reflected, and whatever order of moves led
/// to it. Adding a game takes microseconds, and there is no separate indexing step, so a front end
/// can add a batch of games on each frame and explore in between.
///
/// ```
/// use reversi_core::{Color, Game, Outcome};
/// use reversi_openings::{Explorer, Filter, GameDetails};
///
/// let mut explorer = Explorer::new();
/// let white_won = GameDetails::new().with_outcome(Outcome::Win(Color::White));
/// for transcript in ["f5d6c3", "f5f6e6", "d3c5f6"] {
///     explorer.add(&transcript.parse()?, white_won);
/// }
///
/// let found = explorer.explore("f5".parse::<Game>()?.position(), &Filter::new())?;
/// let usual = found.moves()[0];
/// assert_eq!((usual.played().to_string(), usual.games(), usual.wins()), ("d6".into(), 2, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Explorer {
    games: Vec<StoredGame>,
    roster: Roster,
    events: Roster,
    sieve: Sieve,
    copies: Copies,
}

impl Explorer {
    /// An explorer with no games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game, without its undone moves, and returns whether it is new. If an [earlier
    /// file](Self::begin_file) had the same game, this only fills in the details that were missing
    /// there.
    pub fn add(&mut self, game: &Game, details: GameDetails<'_>) -> bool {
        let facts = details.facts(game, &mut self.roster, &mut self.events);
        let digest = copies::digest(game);
        let original = self.copies.claim(digest, facts.occasion);
        self.copies.hold(digest, original.unwrap_or(self.games.len()));
        match original {
            Some(index) => self.games[index].facts.complete(facts),
            None => {
                self.games.push(StoredGame::new(game, facts));
                self.sieve.push(game);
            }
        }
        original.is_none()
    }

    /// Marks the start of another file, whose games may repeat those of earlier files.
    ///
    /// A game that is in two files counts once. Two games are the same if their moves are the same,
    /// up to rotation and reflection, and their players and year agree wherever both files give
    /// them. Within one file every game counts, because people do play the same moves again.
    ///
    /// ```
    /// # use reversi_core::Game;
    /// # use reversi_openings::{Explorer, GameDetails};
    /// let (mut explorer, game) = (Explorer::new(), "f5d6".parse::<Game>()?);
    /// assert!(explorer.add(&game, GameDetails::new().with_year(2001)));
    ///
    /// explorer.begin_file();
    /// assert!(explorer.add(&game, GameDetails::new().with_year(2002)));
    /// assert!(!explorer.add(&game, GameDetails::new().with_year(2001)));
    /// assert_eq!(explorer.len(), 2);
    /// # Ok::<(), reversi_core::TranscriptError>(())
    /// ```
    pub fn begin_file(&mut self) {
        self.copies.begin_file(&self.games);
    }

    /// How many games it holds.
    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// Whether it holds no game.
    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// The names of everyone who played in the games, in the order in which they were first seen.
    pub fn players(&self) -> impl Iterator<Item = &str> {
        self.roster.names()
    }

    /// The games of the player that `filter` names, whatever they start from, each with the player's
    /// colour. The latest year comes first, and within a year the game that was added last.
    ///
    /// # Errors
    ///
    /// Fails in the same cases as [`explore`](Self::explore).
    pub fn games_of(&self, filter: &Filter) -> Result<Vec<(FoundGame<'_>, Color)>, FilterError> {
        let criteria = Criteria::new(filter, &self.roster)?;
        let admitted = self.games.iter().rev().filter(|it| criteria.admit(it.facts.occasion));
        let mut games = Vec::from_iter(admitted.filter_map(|stored| {
            let next = stored.squares().first().map(|&it| it.into());
            let visit = Visit { placements: 0, symmetry: Symmetry::Identity, next };
            Some((
                FoundGame { explorer: self, stored, visit },
                criteria.side_in(stored.facts.occasion)?,
            ))
        }));
        games.sort_by_key(|(game, _)| Reverse(game.year()));
        Ok(games)
    }

    /// Finds the games that match `filter` and reach `position`, and the moves that they continue
    /// with.
    ///
    /// # Errors
    ///
    /// Fails if the filter names a player, and the name matches nobody or several people.
    pub fn explore(
        &self,
        position: Position,
        filter: &Filter,
    ) -> Result<Exploration<'_>, FilterError> {
        Ok(Exploration::new(self, position, Criteria::new(filter, &self.roster)?))
    }
}

impl fmt::Debug for Explorer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explorer").field("games", &self.len()).finish_non_exhaustive()
    }
}
