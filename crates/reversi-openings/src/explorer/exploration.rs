use alloc::vec::Vec;
use core::{fmt, iter};

use reversi_core::{Move, Position};

use super::{
    Explorer,
    continuation::{Continuation, Counts},
    filter::Criteria,
    found_game::FoundGame,
    stored_game::StoredGame,
    target::{Target, Visit},
};

/// The games of an [`Explorer`] that reach one position, and the moves that were played from it.
///
/// ```
/// use reversi_core::{Position, Square};
/// use reversi_openings::{Explorer, Filter, GameDetails};
///
/// let mut explorer = Explorer::new();
/// for transcript in ["f5d6c3d3", "f5d6c3g5", "f5f6e6f4"] {
///     explorer.add(&transcript.parse()?, GameDetails::new());
/// }
///
/// let found = explorer.explore(Position::START, &Filter::new())?;
/// assert_eq!((found.games().len(), found.moves().len()), (3, 1));
/// assert!(found.usual_line(Square::F5).eq([Square::D6.into(), Square::C3.into()]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Exploration<'a> {
    explorer: &'a Explorer,
    position: Position,
    criteria: Criteria,
    visits: Vec<(&'a StoredGame, Visit)>,
    moves: Vec<Continuation>,
}

impl<'a> Exploration<'a> {
    pub(super) fn new(explorer: &'a Explorer, position: Position, criteria: Criteria) -> Self {
        let (mut target, mut counts, mut visits) =
            (Target::new(position), Counts::new(), Vec::new());
        for game in explorer.sieve.candidates(position).map(|index| &explorer.games[index]) {
            if criteria.admit(game.facts.occasion)
                && let Some(visit) = target.visit_by(game)
            {
                visits.push((game, visit));
                if let Some(played) = visit.next {
                    let side = criteria.side_in(game.facts.occasion).unwrap_or(position.turn());
                    counts.add(played, game.facts.outcome, side);
                }
            }
        }
        let moves = counts.continuations(position);
        Self { explorer, position, criteria, visits, moves }
    }

    /// The moves that were played, with the most frequent first. If the side to move must pass, the
    /// pass is the only move. Their results are those of the player that the filter names, or else of
    /// the side to move.
    pub fn moves(&self) -> &[Continuation] {
        &self.moves
    }

    /// The games that reach the position, including those that stop there, in the order in which
    /// they were added.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = FoundGame<'a>> + ExactSizeIterator {
        let explorer = self.explorer;
        self.visits.iter().map(move |&(stored, visit)| FoundGame { explorer, stored, visit })
    }

    /// The full name of the player that the filter selected, if it names one.
    pub fn player(&self) -> Option<&'a str> {
        self.criteria.player.map(|person| self.explorer.roster.name(person))
    }

    /// The line that usually follows `played`. Each of its moves is the most frequent one in its
    /// position under the same filter, and the line ends when that move occurs in fewer than two
    /// games. Each step costs as much as a call to [`Explorer::explore`].
    #[doc(hidden)]
    pub fn usual_line(&self, played: impl Into<Move>) -> impl Iterator<Item = Move> {
        let mut position = self.position.play(played).ok();
        iter::from_fn(move || {
            let here = Self::new(self.explorer, position?, self.criteria.clone());
            let usual = here.moves.first().filter(|it| it.games() > 1)?.played();
            position = here.position.play(usual).ok();
            Some(usual)
        })
    }
}

impl fmt::Debug for Exploration<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Exploration")
            .field("position", &self.position)
            .field("games", &self.visits.len())
            .field("moves", &self.moves)
            .finish_non_exhaustive()
    }
}
