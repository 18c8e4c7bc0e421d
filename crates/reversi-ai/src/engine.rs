use core::{fmt, time::Duration};

use reversi_core::{Game, Level, Move, MoveRequest, Position, Rating, Square, Strength};

use crate::{
    Benchmark, Likelihoods, Limits, Monitor, Options, Report, Score, Search, Thinking,
    eval::variants,
    human::{Persona, foresight::Foresight, style::skill_of},
    search::{Resources, Slice},
};

/// The computer player. It keeps what its searches have found in a transposition table, so use one
/// engine for a whole game.
///
/// ```
/// use reversi_ai::Engine;
/// use reversi_core::{Level, Position};
///
/// let reply = Engine::new().choose(Position::START, Level::Expert, 42);
/// assert!(Position::START.play(reply.unwrap()).is_ok());
/// ```
pub struct Engine {
    resources: Resources,
}

impl Engine {
    /// Creates an engine with the default [`Options`].
    pub fn new() -> Self {
        Self::with_options(Options::new())
    }

    /// Creates an engine with the given table size, number of threads, weights and use of the book.
    pub fn with_options(options: Options) -> Self {
        Self { resources: Resources::new(options) }
    }

    /// Returns the move that `level` plays, or `None` if the game is over. The `seed` makes its
    /// random choices repeatable; use one seed for a whole game.
    pub fn choose(&mut self, position: Position, level: Level, seed: u64) -> Option<Move> {
        self.run(Search::at_strength(position, level, seed), &mut ()).best_move()
    }

    /// Returns the next move of `game` at a level or a rating, or `None` if the game is over. Use
    /// one seed for a whole game.
    ///
    /// A [`Game`] has no clock. In a timed game, [run](Self::run) a [`Search::reply`].
    ///
    /// ```
    /// use reversi_ai::Engine;
    /// use reversi_core::{Game, Rating};
    ///
    /// let (mut engine, mut game) = (Engine::new(), Game::new());
    /// while let Some(reply) = engine.reply(&game, Rating::new(1200)?, 42) {
    ///     game.play(reply)?;
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reply(&mut self, game: &Game, strength: impl Into<Strength>, seed: u64) -> Option<Move> {
        let (position, last_move) = (game.position(), game.last_square());
        let request =
            MoveRequest { position, last_move, clock: None, strength: strength.into(), seed };
        self.run(Search::reply(request), &mut ()).best_move()
    }

    /// Returns the probability that a player of `rating` plays each legal move in `position`.
    /// `last_move` is the square of the last disc placed, if it is known. When the engine plays at
    /// that rating, it draws its move from these same probabilities.
    ///
    /// ```
    /// use reversi_ai::Engine;
    /// use reversi_core::{Position, Rating, Square};
    ///
    /// let position = Position::START.play(Square::F5)?;
    /// let likelihoods = Engine::new().likelihoods(position, Some(Square::F5), Rating::HARD);
    /// assert!(likelihoods.of(Square::F4) < 0.05, "few people play the parallel opening");
    /// # Ok::<(), reversi_core::IllegalMove>(())
    /// ```
    pub fn likelihoods(
        &mut self,
        position: Position,
        last_move: Option<Square>,
        rating: Rating,
    ) -> Likelihoods {
        let mut persona = Persona::new(skill_of(rating), 0, position);
        persona.last_move = last_move;
        persona.likelihoods(&self.foresee(position, persona.limits()))
    }

    /// Finds what each move loses in a persona's search within `limits`.
    pub(crate) fn foresee(&mut self, position: Position, limits: Limits) -> Foresight {
        let mut thinking = Thinking::new(Search::at_skill(position, 0, 0).limits(limits));
        thinking.advance(&mut self.resources, &mut (), Slice::Whole);
        thinking.foresight().clone()
    }

    /// Returns a good move to suggest to a player, or `None` if the game is over. It runs the short
    /// search of [`Search::hint`].
    pub fn hint(&mut self, position: Position) -> Option<Move> {
        self.run(Search::hint(position), &mut ()).best_move()
    }

    /// Returns the static evaluation: an estimate of the score for the side to move, made without
    /// searching.
    ///
    /// Use it at the leaves of a search of your own. Rotating or reflecting the position does not
    /// change the result. A finished game gets its final score.
    ///
    /// ```
    /// # use reversi_ai::Engine;
    /// # use reversi_core::Position;
    /// let (engine, position) = (Engine::new(), Position::START);
    /// let children = position.legal_moves().iter().flat_map(|square| position.play(square));
    /// let best = children.map(|child| -engine.evaluate(child)).max();
    /// assert!(best.unwrap().discs().abs() < 4.0);
    /// ```
    pub fn evaluate(&self, position: Position) -> Score {
        if position.is_variant() {
            return Score(variants::evaluate(position, 0));
        }
        Score(self.resources.options.weights.evaluator().evaluate_alone(position.into()))
    }

    /// Searches for the best move, until it reaches one of the `limits` or proves the result.
    pub fn search(&mut self, position: Position, limits: Limits) -> Report {
        self.run(Search::new(position).limits(limits), &mut ())
    }

    /// Finds a score and a line for every legal move, within `limits`.
    pub fn analyze(&mut self, position: Position, limits: Limits) -> Report {
        self.run(Search::new(position).limits(limits).all_moves(), &mut ())
    }

    /// Finds the exact score, and a line of perfect play to the end of the game.
    ///
    /// This is practical only in the endgame. [`Search::new`] says how long it takes.
    ///
    /// ```
    /// # use reversi_ai::Engine;
    /// let board = "OXXXXXX- XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX O";
    /// let report = Engine::new().solve(board.parse()?);
    /// assert_eq!(report.score().round(), 8 - 56);
    /// # Ok::<(), reversi_core::ParsePositionError>(())
    /// ```
    pub fn solve(&mut self, position: Position) -> Report {
        self.run(Search::new(position), &mut ())
    }

    /// Runs any [`Search`]. The `monitor` receives its progress and can cancel it. Pass `&mut ()`
    /// if you need neither.
    pub fn run(&mut self, search: Search, monitor: &mut dyn Monitor) -> Report {
        let mut thinking = Thinking::new(search);
        thinking.advance(&mut self.resources, monitor, Slice::Whole);
        thinking.into_report()
    }

    /// Continues a search for about `nodes` more nodes. Returns the report if the search has
    /// finished, and `None` if it needs another call.
    ///
    /// The work of one call is a slice. Every slice makes progress, however small it is. Use the
    /// same engine for all the slices of a search. A time limit counts only the time spent in these
    /// calls.
    pub fn think(&mut self, thinking: &mut Thinking, nodes: u64) -> Option<Report> {
        self.think_slice(thinking, Slice::Nodes(nodes), &mut ())
    }

    /// Like [`think`](Self::think), but the slice lasts about this much `time`. [`Thinking`] has an
    /// example.
    ///
    /// In a browser, or without the `std` feature, the engine has no clock and estimates the time
    /// from the number of nodes. Use [`think_for_with`](Self::think_for_with) there to supply one.
    pub fn think_for(&mut self, thinking: &mut Thinking, time: Duration) -> Option<Report> {
        self.think_for_with(thinking, time, &mut ())
    }

    /// Like [`think_for`](Self::think_for), with a monitor that can supply a clock or cancel the
    /// search.
    ///
    /// ```
    /// # use std::time::{Duration, Instant};
    /// # use reversi_ai::{Engine, Monitor, Search, Thinking};
    /// struct Clock(Instant);
    ///
    /// impl Monitor for Clock {
    ///     fn now(&mut self) -> Option<Duration> {
    ///         Some(self.0.elapsed())
    ///     }
    /// }
    ///
    /// let mut thinking = Thinking::new(Search::new(reversi_core::Position::START));
    /// let (frame, mut clock) = (Duration::from_millis(10), Clock(Instant::now()));
    /// assert!(Engine::new().think_for_with(&mut thinking, frame, &mut clock).is_none());
    /// assert!(thinking.report().is_some());
    /// ```
    pub fn think_for_with(
        &mut self,
        thinking: &mut Thinking,
        time: Duration,
        monitor: &mut dyn Monitor,
    ) -> Option<Report> {
        self.think_slice(thinking, Slice::Time(time), monitor)
    }

    /// Like [`think`](Self::think), but the slice lasts until `monitor` says to stop. That only
    /// pauses the search, and the next call continues it.
    ///
    /// ```
    /// # use std::sync::atomic::AtomicBool;
    /// # use reversi_ai::{Engine, Search, Thinking};
    /// let mut engine = Engine::new();
    /// let mut thinking = Thinking::new(Search::hint(reversi_core::Position::START));
    /// assert!(engine.think_until(&mut thinking, &mut &AtomicBool::new(true)).is_none());
    /// assert_eq!(engine.think_until(&mut thinking, &mut ()).unwrap().depth(), 10);
    /// ```
    pub fn think_until(
        &mut self,
        thinking: &mut Thinking,
        monitor: &mut dyn Monitor,
    ) -> Option<Report> {
        self.think_slice(thinking, Slice::UntilStopped, monitor)
    }

    fn think_slice(
        &mut self,
        thinking: &mut Thinking,
        slice: Slice,
        monitor: &mut dyn Monitor,
    ) -> Option<Report> {
        thinking.advance(&mut self.resources, monitor, slice);
        thinking.finished().cloned()
    }

    /// Clears the engine and runs a fixed set of searches, which takes under a second. Time the
    /// call to measure the engine's speed.
    ///
    /// ```
    /// # use reversi_ai::Engine;
    /// let started = std::time::Instant::now();
    /// let nodes = Engine::new().bench().nodes();
    /// println!("{:.0} nodes a second", nodes as f64 / started.elapsed().as_secs_f64());
    /// ```
    pub fn bench(&mut self) -> Benchmark {
        Benchmark::run(self)
    }

    /// Forgets every earlier search, so that the next one runs as on a new engine.
    pub fn clear(&mut self) {
        self.resources.clear();
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("options", &self.resources.options).finish_non_exhaustive()
    }
}
