//! How hard the built-in engine tries when it plays for a match or for another program.

use std::time::Duration;

use reversi_ai::{Limits, Search};
use reversi_core::{Level, Position};

use crate::clock::Clock;

#[derive(Clone, Copy, Debug)]
pub struct Strength {
    pub level: Level,
    pub depth: Option<u32>,
    pub exact_from: u32,
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
}

impl Strength {
    /// Master keeps its usual second a move unless something else would end its search.
    pub fn search(self, position: Position, clock: Option<Clock>, seed: u64) -> Search {
        let search = Search::at_level(position, self.level, seed);
        let is_limited =
            self.depth.is_some() || self.nodes.is_some() || self.time.is_some() || clock.is_some();
        if is_limited || self.level < Level::Master {
            search.limits(self.limits(clock))
        } else {
            search
        }
    }

    pub fn limits(self, clock: Option<Clock>) -> Limits {
        let limits = Limits::new().exact_from(self.exact_from);
        let limits = self.depth.map_or(limits, |depth| limits.depth(depth));
        let limits = self.nodes.map_or(limits, |nodes| limits.nodes(nodes));
        let limits = self.time.map_or(limits, |time| limits.time(time));
        clock.map_or(limits, |clock| limits.clock(clock.remaining, clock.increment))
    }
}
