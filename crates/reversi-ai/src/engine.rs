use core::fmt;

use reversi_core::{Level, Move, Position};

use crate::{
    Benchmark, Limits, Monitor, Options, Report, Score, Search, Thinking, search::Resources,
};

/// The computer player. It remembers its searches in a table, so keep one for a whole game.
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
    /// An engine with the default [`Options`].
    pub fn new() -> Self {
        Self::with_options(Options::new())
    }

    /// An engine with a chosen table size, number of threads or weights.
    pub fn with_options(options: Options) -> Self {
        Self { resources: Resources::new(options) }
    }

    /// The move that `level` plays, or `None` if the game is over. Use one seed for a whole game.
    pub fn choose(&mut self, position: Position, level: Level, seed: u64) -> Option<Move> {
        self.run(Search::at_level(position, level, seed), &mut ()).best_move()
    }

    /// A good move to suggest, found in a moment, or `None` if the game is over.
    pub fn hint(&mut self, position: Position) -> Option<Move> {
        self.run(Search::hint(position), &mut ()).best_move()
    }

    /// The static score: what the evaluation makes of the position, with no search at all.
    ///
    /// It is the leaf of a search of your own, and is the same for all eight images of a position.
    /// A finished game gets its final score.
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
        Score(self.resources.options.weights.evaluator().evaluate_alone(position.into()))
    }

    /// The best move that can be found within `limits`.
    pub fn search(&mut self, position: Position, limits: Limits) -> Report {
        self.run(Search::new(position).limits(limits), &mut ())
    }

    /// A score and a line for every legal move, within `limits`.
    pub fn analyze(&mut self, position: Position, limits: Limits) -> Report {
        self.run(Search::new(position).limits(limits).all_moves(), &mut ())
    }

    /// The exact score, and a line of perfect play to the end of the game.
    ///
    /// This is for endgames: see [`Search::new`] for what it costs.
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

    /// Runs any search, while `monitor` watches it and may stop it.
    pub fn run(&mut self, search: Search, monitor: &mut dyn Monitor) -> Report {
        let mut thinking = Thinking::new(search);
        thinking.advance(&mut self.resources, monitor, None);
        thinking.into_report()
    }

    /// Thinks for about `nodes` positions more, and returns the report once it is ready.
    ///
    /// Progress is kept in the engine's table, so give every slice to the same engine. A time limit
    /// counts only the time spent in these calls.
    pub fn think(&mut self, thinking: &mut Thinking, nodes: u64) -> Option<Report> {
        self.think_with(thinking, nodes, &mut ())
    }

    /// [`think`](Self::think) with a monitor, which is how a browser lends the engine its clock.
    pub fn think_with(
        &mut self,
        thinking: &mut Thinking,
        nodes: u64,
        monitor: &mut dyn Monitor,
    ) -> Option<Report> {
        thinking.advance(&mut self.resources, monitor, Some(nodes));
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
