//! The engine's internals that the project's trainer needs. They are outside the compatibility
//! promise.

use alloc::vec::Vec;

use reversi_core::{Position, kernel::Kernel};

use crate::{
    Engine, Options, Score, Search, Weights,
    rules::AnyRules,
    search::{Driver, Node, Resources, Searcher, Selectivity, Slice, Spent, TimeManager, Window},
};
pub use crate::{
    board::Board,
    eval::{
        features::*,
        network::*,
        patterns::*,
        policy::{self, POLICY_ONE, Policy, SQUARE_KINDS, locate},
        sigma::*,
        stage::*,
        tuning::Tuning,
    },
    human::{foresight::*, model::*, sight::*, style::*},
    memory::prefetch,
    score::DISC,
};

/// Searches without ProbCut, to measure the margins that ProbCut should use.
pub struct FullWidth(Resources);

impl FullWidth {
    /// Searches with the weights and the table size of `options`.
    pub fn new(options: Options) -> Self {
        Self(Resources::new(options))
    }

    /// The score of `position` at each of `depths`, which must rise. Depth 0 is the evaluation.
    pub fn scores(&mut self, position: Position, depths: &[u32]) -> Vec<Score> {
        let image = self.0.start_new_search(position).position;
        let mut sweep = DepthSweep { image, depths, scores: Vec::new() };
        let mut monitor = ();
        let mut time_manager = TimeManager::new(
            &mut monitor,
            (&Search::new(position), &Tuning::GUESS),
            Spent::default(),
            Slice::Whole,
        );
        self.0.run(&mut sweep, None, &mut time_manager);
        sweep.scores
    }
}

struct DepthSweep<'a> {
    image: Position,
    depths: &'a [u32],
    scores: Vec<Score>,
}

impl Driver for DepthSweep<'_> {
    fn rules(&self) -> AnyRules {
        AnyRules::of(self.image)
    }

    fn run<K: Kernel>(&mut self, searcher: &mut Searcher<K>) {
        searcher.set_selectivity(Selectivity::NONE);
        let node = Node::new(self.image);
        let search =
            |&depth: &u32| searcher.pv_search(&node, Window::OPEN, depth.min(node.empties));
        self.scores = self.depths.iter().flat_map(search).map(Score).collect();
    }
}

/// The network inside `weights`, or `None` if they have an earlier layout.
pub fn network_of(weights: &Weights) -> Option<&Network> {
    let evaluator = weights.evaluator();
    evaluator.is_current().then_some(evaluator.network)
}

/// What each move in `position` loses, in the search that the [`HumanModel`] assumes of a
/// tournament player.
pub fn foresee(engine: &mut Engine, position: Position) -> Foresight {
    engine.foresee(position, limits_for(FITTED_REACH))
}

/// Asks for the move of a simulated person by skill rather than by rating, so that the ratings can
/// be calibrated.
pub fn search_at_skill(position: Position, skill: i32, seed: u64) -> Search {
    Search::at_skill(position, skill, seed)
}
