use reversi_core::{Bitboard, Level, MoveRequest, Position, Square, Strength};

use crate::{
    Limits,
    human::{Persona, style::skill_of},
    level::Character,
};

/// A description of a search: the position, what to find out about it, and the limits. Pass it to
/// [`Engine::run`](crate::Engine::run), or to a [`Thinking`](crate::Thinking) to run it a little at
/// a time.
///
/// ```
/// use reversi_ai::{Engine, Limits, Search};
/// use reversi_core::Position;
///
/// let search = Search::new(Position::START).all_moves().limits(Limits::new().depth(6));
/// assert_eq!(Engine::new().run(search, &mut ()).moves().len(), 4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Search {
    pub(crate) position: Position,
    pub(crate) limits: Limits,
    /// Only the legal moves among these are searched. If there is a legal move, one is among them.
    pub(crate) candidates: Bitboard,
    pub(crate) all_moves: bool,
    pub(crate) outcome_only: bool,
    pub(crate) character: Option<Character>,
    pub(crate) persona: Option<Persona>,
}

impl Search {
    /// Asks for the best move. Unless it is limited or stopped, the search runs until it has proven
    /// the exact score. That takes about a second with 22 empty squares, and the time more than
    /// doubles with each further one.
    pub const fn new(position: Position) -> Self {
        let limits = Limits::new();
        Self {
            position,
            limits,
            candidates: Bitboard::FULL,
            all_moves: false,
            outcome_only: false,
            character: None,
            persona: None,
        }
    }

    /// Asks for the computer's move in a game. Only Master looks at the clock, since ratings and
    /// the other levels need only a few milliseconds.
    ///
    /// Below Master, the move depends only on the request and the weights, and is the same on every
    /// platform. A later release may have better weights, and so play other moves.
    pub fn reply(request: impl Into<MoveRequest>) -> Self {
        let MoveRequest { position, last_move, clock, strength, seed } = request.into();
        let mut search = Self::at_strength(position, strength, seed).last_move(last_move);
        search.limits.clock = clock.filter(|_| !search.is_repeatable());
        search
    }

    /// Asks for the [reply](Self::reply) in a position that has no game behind it, and so no last
    /// move and no clock. The `seed` makes the random choices repeatable.
    ///
    /// ```
    /// use reversi_ai::{Engine, Search};
    /// use reversi_core::{Position, Rating, Square};
    ///
    /// let position = Position::START.play(Square::F5)?;
    /// let search = Search::at_strength(position, Rating::new(1200)?, 42).last_move(Some(Square::F5));
    /// assert!(Engine::new().run(search, &mut ()).best_move().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn at_strength(position: Position, strength: impl Into<Strength>, seed: u64) -> Self {
        match strength.into() {
            Strength::Level(level) => Self::in_character(position, level, seed),
            Strength::Rating(rating) => Self::at_skill(position, skill_of(rating), seed),
        }
    }

    fn in_character(position: Position, level: Level, seed: u64) -> Self {
        let character = Character::new(level, seed, position);
        Self {
            limits: character.limits(),
            all_moves: character.is_repeatable(),
            character: Some(character),
            ..Self::new(position)
        }
    }

    pub(crate) fn at_skill(position: Position, skill: i32, seed: u64) -> Self {
        let persona = Persona::new(skill, seed, position);
        Self { limits: persona.limits(), persona: Some(persona), ..Self::new(position).all_moves() }
    }

    /// Gives the square of the last disc placed, if it is known. People tend to reply near it, and
    /// so does the engine when it plays at a rating. Other searches ignore it.
    pub const fn last_move(mut self, last_move: Option<Square>) -> Self {
        if let Some(persona) = &mut self.persona {
            persona.last_move = last_move;
        }
        self
    }

    /// Asks for a move to suggest. Every legal move is scored at depth 10, or solved exactly if at
    /// most 16 squares are empty.
    pub const fn hint(position: Position) -> Self {
        Self::new(position).all_moves().limits(Limits::new().depth(10).exact_from(16))
    }

    /// Replaces the limits, including those that Master and a hint start with. A game's clock stays,
    /// unless `limits` has another.
    ///
    /// A rating or a level below Master keeps its own depth unless `limits` has one, so more time
    /// does not make it stronger. It scores every move, on one thread and with a small table of its
    /// own, so a large depth is slow.
    pub const fn limits(self, limits: Limits) -> Self {
        let mut limits = match self.own_limits() {
            Some(own) => limits.or_depth_of(own),
            None => limits,
        };
        if limits.clock.is_none() {
            limits.clock = self.limits.clock;
        }
        Self { limits, ..self }
    }

    /// Scores every legal move, not only the best.
    pub const fn all_moves(self) -> Self {
        Self { all_moves: true, ..self }
    }

    /// Considers only the moves on `squares`. This has no effect if none of them is legal, or if
    /// the search is for a level or a rating.
    ///
    /// ```
    /// use reversi_ai::{Engine, Limits, Search};
    /// use reversi_core::{Bitboard, Position, Square};
    ///
    /// let search = Search::new(Position::START.play(Square::F5)?).limits(Limits::new().depth(6));
    /// let others = !Bitboard::from_iter([Square::D6, Square::F6]);
    /// let report = Engine::new().run(search.among(others), &mut ());
    /// assert_eq!(report.best_move(), Some(Square::F4.into()));
    /// # Ok::<(), reversi_core::IllegalMove>(())
    /// ```
    #[doc(hidden)]
    pub fn among(self, squares: Bitboard) -> Self {
        let is_player = self.character.is_some() || self.persona.is_some();
        if is_player || (squares & self.position.legal_moves()).is_empty() {
            return self;
        }
        Self { candidates: squares, ..self }
    }

    /// Proves only who wins, which is quicker than proving by how much. Once the search reaches the
    /// end of the game, its scores are +1, 0 or -1, and its lines may be incomplete.
    pub const fn outcome_only(self) -> Self {
        Self { outcome_only: true, ..self }
    }

    /// Master's character, if this search asks only for Master's move and so may use the book.
    pub(crate) fn master(&self) -> Option<Character> {
        self.character
            .filter(|level| !level.is_repeatable() && !self.all_moves && !self.outcome_only)
    }

    /// Whether the move must not depend on the table, the threads or the clock.
    pub(crate) const fn is_repeatable(&self) -> bool {
        self.own_limits().is_some()
    }

    const fn own_limits(&self) -> Option<Limits> {
        match (self.character, self.persona) {
            (Some(level), _) if level.is_repeatable() => Some(level.limits()),
            (_, Some(persona)) => Some(persona.limits()),
            _ => None,
        }
    }
}
