//! The built-in engine as a player.

use reversi_ai::{Engine, Limits, Monitor, Options, Search};
use reversi_core::{
    Clock, Game, IllegalMove, Level, Move, MoveRequest, Position, Square, Strength,
};

use crate::{Fault, Player, Turn};

/// The engine of `reversi-ai`, playing at a level or a rating.
///
/// Master thinks for about a second a move. If it is given limits or a clock, it uses those in full
/// instead. Ratings and the other levels do their usual search, which is cut short if time runs
/// out. A depth limit replaces their own depth, but they still make their deliberate mistakes.
///
/// A clone has the same settings, but none of the results of earlier searches.
///
/// ```
/// use reversi_ai::Limits;
/// use reversi_arena::{Computer, Entrant, Match};
/// use reversi_core::Level;
///
/// let shallow = Computer::new(Level::Master).limits(Limits::new().depth(2));
/// let standings = Match::new(Entrant::new("depth 2", shallow), Level::Easy).games(2).run()?;
/// assert!(standings.forfeits().is_empty());
/// # Ok::<(), reversi_arena::MatchError>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Computer {
    pub(crate) strength: Strength,
    pub(crate) limits: Limits,
    pub(crate) engine: Engine,
    pub(crate) is_mini: bool,
    options: Options,
}

impl Computer {
    /// A player at a [`Level`] or a [`Rating`](reversi_core::Rating), which plays just as it does
    /// against people.
    pub fn new(strength: impl Into<Strength>) -> Self {
        let (strength, limits, options) = (strength.into(), Limits::new(), Options::new());
        Self { strength, limits, engine: Engine::new(), is_mini: false, options }
    }

    /// A player whose moves are those of the small opponent, `reversi-mini`. Its strength alone
    /// bounds its work, so limits, options and clocks do not change its moves.
    ///
    /// ```
    /// # use reversi_arena::{Computer, Player, Turn};
    /// # use reversi_core::{Game, Level};
    /// let game = Game::new();
    /// let square = Computer::mini(Level::Hard).choose(&Turn::new(&game).with_seed(7))?;
    /// assert_eq!(Some(square), reversi_mini::choose(&game, Level::Hard, 7));
    /// # Ok::<(), reversi_arena::Fault>(())
    /// ```
    pub fn mini(strength: impl Into<Strength>) -> Self {
        Self { is_mini: true, ..Self::new(strength) }
    }

    /// Sets the limits of the search for each move.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets the engine's options: the threads, the size of the transposition table, the evaluation
    /// weights and whether to use the opening book.
    pub fn options(self, options: Options) -> Self {
        Self { engine: Engine::with_options(options.clone()), options, ..self }
    }

    /// Builds the search for a move. `position` is the current position of `game`, or the one
    /// before its last pass.
    pub(crate) fn search(
        &self,
        position: Position,
        game: &Game,
        clock: Option<Clock>,
        seed: u64,
    ) -> Search {
        let (last_move, strength) = (game.last_square(), self.strength);
        let search = Search::reply(MoveRequest { position, last_move, clock, strength, seed });
        let limits = clock.into_iter().fold(self.limits, Limits::clock);
        // Master keeps its default of one second a move unless another limit would end its search.
        if !is_unlimited(limits) || self.strength != Level::Master.into() {
            search.limits(limits)
        } else {
            search
        }
    }
}

/// Whether nothing in `limits` would end a search. `exact_from` only lifts a depth limit.
pub(crate) fn is_unlimited(limits: Limits) -> bool {
    limits.exact_from(0) == Limits::new()
}

impl Clone for Computer {
    fn clone(&self) -> Self {
        let (engine, options) = (Engine::with_options(self.options.clone()), self.options.clone());
        Self { engine, options, ..*self }
    }
}

impl Player for Computer {
    fn choose(&mut self, turn: &Turn) -> Result<Square, Fault> {
        let square = if self.is_mini {
            reversi_mini::choose(turn.game, self.strength, turn.seed)
        } else {
            let search = self.search(turn.position(), turn.game, turn.clock, turn.seed);
            self.engine.run(search, &mut UntilCancelled(turn)).best_move().and_then(Move::square)
        };
        Ok(square.ok_or(IllegalMove::GameOver)?)
    }

    fn new_game(&mut self) {
        self.engine.clear();
    }
}

struct UntilCancelled<'a>(&'a Turn<'a>);

impl Monitor for UntilCancelled<'_> {
    fn should_stop(&mut self) -> bool {
        self.0.is_cancelled()
    }
}
