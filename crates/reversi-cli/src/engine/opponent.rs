//! The engine as both protocols use it.

use reversi_ai::{Engine, Monitor, Report};
use reversi_core::Position;

use crate::{clock::Clock, seed, strength::Strength};

pub const NAME: &str = "reversi";

pub struct Opponent {
    pub engine: Engine,
    pub strength: Strength,
    given_seed: Option<u64>,
    seed: u64,
}

impl Opponent {
    pub fn new(engine: Engine, strength: Strength, given_seed: Option<u64>) -> Self {
        Self { engine, strength, given_seed, seed: given_seed.unwrap_or_else(seed::fresh) }
    }

    pub fn new_game(&mut self) {
        self.engine.clear();
        self.seed = self.given_seed.unwrap_or_else(seed::fresh);
    }

    pub fn choose(
        &mut self,
        position: Position,
        clock: Option<Clock>,
        monitor: &mut dyn Monitor,
    ) -> Report {
        self.engine.run(self.strength.search(position, clock, self.seed), monitor)
    }
}
