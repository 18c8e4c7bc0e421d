use core::fmt;

use reversi_core::{Color, Game, Move, Outcome};

use super::{Explorer, stored_game::StoredGame, target::Visit};

/// One of the games that reach an explored position.
///
/// ```
/// use reversi_core::{Game, Square};
/// use reversi_openings::{Explorer, Filter, GameDetails};
///
/// let mut explorer = Explorer::new();
/// explorer.add(&"c4e3f6".parse()?, GameDetails::new().with_year(2001));
///
/// let exploration = explorer.explore("f5".parse::<Game>()?.position(), &Filter::new())?;
/// let found = exploration.games().next().unwrap();
/// assert_eq!((found.year(), found.next_move()), (Some(2001), Some(Square::D6.into())));
///
/// // To open it at the explored position, with the rest ready to redo:
/// let mut game = found.game();
/// assert_eq!(game.to_string(), "f5d6c3");
/// game.seek(found.reached_after());
/// assert_eq!(game.to_string(), "f5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct FoundGame<'a> {
    pub(super) explorer: &'a Explorer,
    pub(super) stored: &'a StoredGame,
    pub(super) visit: Visit,
}

impl<'a> FoundGame<'a> {
    /// The whole game, rotated or reflected to match the orientation of the position that was
    /// explored.
    pub fn game(self) -> Game {
        self.stored.game().transform(self.visit.symmetry)
    }

    /// The number of discs that had been placed when the game reached the position.
    #[doc(hidden)]
    pub fn reached_after(self) -> usize {
        self.visit.placements.into()
    }

    /// The move that the game continued with, or `None` if the game stops at the position.
    pub fn next_move(self) -> Option<Move> {
        self.visit.next
    }

    /// The name of the player who had `color`, if it is known.
    pub fn player(self, color: Color) -> Option<&'a str> {
        self.stored.facts.occasion.player(color).map(|person| self.explorer.roster.name(person))
    }

    /// The tournament or other event, if it is known.
    pub fn event(self) -> Option<&'a str> {
        self.stored.facts.event.map(|event| self.explorer.events.name(event))
    }

    /// The year in which the game was played, if it is known.
    pub fn year(self) -> Option<u16> {
        self.stored.facts.occasion.year
    }

    /// How many of the first moves the players did not choose.
    pub fn imposed_moves(self) -> usize {
        self.stored.facts.imposed.into()
    }

    /// The outcome of the game, if it is known.
    pub fn outcome(self) -> Option<Outcome> {
        self.stored.facts.outcome
    }
}

impl fmt::Debug for FoundGame<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FoundGame")
            .field("game", &self.game())
            .field("players", &Color::ALL.map(|color| self.player(color)))
            .field("year", &self.year())
            .field("outcome", &self.outcome())
            .finish_non_exhaustive()
    }
}
