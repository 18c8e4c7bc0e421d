use alloc::vec::Vec;

use reversi_core::{Game, Placement, Position};

use super::{
    review::Review,
    reviewed_move::ReviewedMove,
    searches::{Searches, Stopped},
};
use crate::{Engine, Limits, Monitor, Report, Search};

/// Solving takes about this many times longer for each further empty square.
const GROWTH: u64 = 3;

/// How hard a [`Review`] looks.
///
/// ```
/// use reversi_ai::coach::ReviewOptions;
///
/// let thorough = ReviewOptions::at_depth(14).exact_from(22);
/// # assert_ne!(thorough, ReviewOptions::new());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewOptions {
    depth: u32,
    exact_from: u32,
    solving_nodes: u64,
    imposed: usize,
}

impl ReviewOptions {
    /// A few seconds a game: the same as `at_depth(10)`.
    pub const fn new() -> Self {
        Self::at_depth(10)
    }

    /// Searches to `depth`, and gives the endgame a like effort. It is exact from 10 empty squares
    /// at depth 2, from 18 at depth 10 or more, and from further back where that comes cheaply.
    pub const fn at_depth(depth: u32) -> Self {
        let effort = if depth < 20 { depth } else { 20 };
        let exact_from = if depth < 10 { depth + 8 } else { 18 };
        Self { depth, exact_from, solving_nodes: 30_000 << effort, imposed: 0 }
    }

    /// Solves every position with at most this many empty squares, whatever it costs.
    #[must_use]
    pub const fn exact_from(self, empties: u32) -> Self {
        Self { exact_from: empties, ..self }
    }

    /// Solves earlier positions too, while the whole endgame has taken fewer nodes than this.
    /// Nodes stand for time, so that a review is the same on every machine.
    #[must_use]
    pub const fn solving_nodes(self, nodes: u64) -> Self {
        Self { solving_nodes: nodes, ..self }
    }

    /// Gives the game's first `moves` the grade [`Imposed`](reversi_core::Grade::Imposed). They are
    /// scored, but lose nothing and count for nothing.
    #[must_use]
    pub const fn imposed(self, moves: usize) -> Self {
        Self { imposed: moves, ..self }
    }
}

impl Default for ReviewOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl Review {
    /// Reviews a game, finished or not. The [module](super) has an example.
    ///
    /// # Errors
    ///
    /// If `monitor` stops it.
    pub fn new(
        engine: &mut Engine,
        game: &Game,
        options: ReviewOptions,
        monitor: &mut dyn Monitor,
    ) -> Result<Self, Stopped> {
        let mut reviewer = Reviewer::new(game, options);
        loop {
            if let Some(review) = reviewer.step(engine, monitor)? {
                return Ok(review);
            }
        }
    }
}

/// A [`Review`] in the making, one move at a time.
///
/// It works from the last move to the first, so that each search finds the later ones in the
/// engine's table.
///
/// ```
/// use reversi_ai::{Engine, coach::{ReviewOptions, Reviewer}};
///
/// let mut engine = Engine::new();
/// let mut reviewer = Reviewer::new(&"f5d6c3".parse()?, ReviewOptions::at_depth(2));
/// while reviewer.step(&mut engine, &mut ())?.is_none() {
///     let (done, total) = reviewer.progress();
///     println!("{done} of {total}");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reviewer {
    options: ReviewOptions,
    waiting: Vec<Placement>,
    /// Last move first.
    reviewed: Vec<ReviewedMove>,
    nodes_left: u64,
    /// What solving the next position should cost, until one has been left unsolved.
    expected_nodes: Option<u64>,
    has_begun: bool,
    searches: Searches,
}

impl Reviewer {
    /// Searches nothing yet.
    pub fn new(game: &Game, options: ReviewOptions) -> Self {
        Self {
            options,
            waiting: game.placements().collect(),
            reviewed: Vec::new(),
            nodes_left: options.solving_nodes,
            expected_nodes: None,
            has_begun: false,
            searches: Searches::default(),
        }
    }

    /// How many moves have been reviewed, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.reviewed.len(), self.reviewed.len() + self.waiting.len())
    }

    /// Reviews one more move, and returns the review once it is whole. The first step clears the
    /// engine's table, so that earlier searches leave no trace in the scores.
    ///
    /// # Errors
    ///
    /// If `monitor` stops it. The next step then carries on from that point.
    pub fn step(
        &mut self,
        engine: &mut Engine,
        monitor: &mut dyn Monitor,
    ) -> Result<Option<Review>, Stopped> {
        if let Some(&placed) = self.waiting.last() {
            if !core::mem::replace(&mut self.has_begun, true) {
                engine.clear();
            }
            let report = match self.solve(engine, placed.before(), monitor)? {
                Some(solved) => solved,
                None => self.estimate(engine, placed.before(), monitor)?,
            };
            let is_imposed = self.waiting.len() <= self.options.imposed;
            self.reviewed.push(ReviewedMove::new(placed, &report, is_imposed).ok_or(Stopped)?);
            self.waiting.pop();
            self.searches.clear();
        }
        let moves = self.reviewed.iter().rev().cloned();
        Ok(self.waiting.is_empty().then(|| Review { moves: moves.collect() }))
    }

    fn solve(
        &mut self,
        engine: &mut Engine,
        position: Position,
        monitor: &mut dyn Monitor,
    ) -> Result<Option<Report>, Stopped> {
        let mut search = Search::new(position).all_moves();
        if position.empties().len() > self.options.exact_from as usize {
            if self.expected_nodes.is_none_or(|nodes| nodes >= self.nodes_left) {
                self.expected_nodes = None;
                return Ok(None);
            }
            search = search.limits(Limits::new().nodes(self.nodes_left));
        }
        let report = self.searches.finish(engine, search, monitor)?;
        self.nodes_left = self.nodes_left.saturating_sub(report.nodes());
        self.expected_nodes = report.is_exact().then(|| report.nodes().saturating_mul(GROWTH));
        Ok(report.is_exact().then_some(report))
    }

    fn estimate(
        &mut self,
        engine: &mut Engine,
        position: Position,
        monitor: &mut dyn Monitor,
    ) -> Result<Report, Stopped> {
        let limits = Limits::new().depth(self.options.depth);
        self.searches.finish(engine, Search::new(position).limits(limits).all_moves(), monitor)
    }
}
