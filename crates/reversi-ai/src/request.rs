use reversi_core::{Clock, Level, Position};

use crate::{Limits, level::Character};

/// A question for [`Engine::run`](crate::Engine::run) or a [`Thinking`](crate::Thinking).
///
/// ```
/// use reversi_ai::{Engine, Limits, Search};
/// use reversi_core::Position;
///
/// let search = Search::new(Position::START).all_moves().limits(Limits::new().depth(6));
/// assert_eq!(Engine::new().run(search, &mut ()).moves().len(), 4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Search {
    pub(crate) position: Position,
    pub(crate) limits: Limits,
    pub(crate) all_moves: bool,
    pub(crate) outcome_only: bool,
    pub(crate) character: Option<Character>,
}

impl Search {
    /// Asks for the best move. Unless it is limited or stopped it runs until it has a proof, which
    /// takes about a second with 22 empty squares and more than doubles with each further one.
    pub const fn new(position: Position) -> Self {
        let limits = Limits::new();
        Self { position, limits, all_moves: false, outcome_only: false, character: None }
    }

    /// Asks for the move that `level` plays. Below Master it depends on nothing but these three
    /// arguments and the weights, on every platform. A later release may have better weights.
    pub fn at_level(position: Position, level: Level, seed: u64) -> Self {
        let character = Character::new(level, seed, position);
        Self {
            limits: character.limits(),
            all_moves: character.is_repeatable(),
            character: Some(character),
            ..Self::new(position)
        }
    }

    /// Asks for a move to suggest: the first of an analysis to depth 10, exact from 16 empty
    /// squares.
    pub const fn hint(position: Position) -> Self {
        Self::new(position).all_moves().limits(Limits::new().depth(10).exact_from(16))
    }

    /// Keeps to a game's clock, as well as to the limits so far. The levels below Master need only
    /// a few milliseconds, and play as they always do.
    pub const fn on_clock(self, clock: Clock) -> Self {
        match self.character {
            Some(character) if character.is_repeatable() => self,
            _ => Self { limits: self.limits.clock(clock.remaining(), clock.increment()), ..self },
        }
    }

    /// Replaces the limits, those of Master or a hint too.
    ///
    /// A level below Master keeps its own depth unless `limits` has one, so being given time does
    /// not make it stronger. It searches every move, on one thread and in a small table of its own,
    /// so it is slow to go deep.
    pub const fn limits(self, limits: Limits) -> Self {
        let limits = match self.character {
            Some(level) if level.is_repeatable() => limits.or_depth_of(level.limits()),
            _ => limits,
        };
        Self { limits, ..self }
    }

    /// Scores every legal move, not only the best.
    pub const fn all_moves(self) -> Self {
        Self { all_moves: true, ..self }
    }

    /// Proves only who wins, which is quicker than proving by how much. Scores that reach the end
    /// of the game are then +1, 0 or -1, and a line may stop early.
    pub const fn outcome_only(self) -> Self {
        Self { outcome_only: true, ..self }
    }
}
