//! The order of iterations: deeper and deeper, then to the end with less and less pruning, then a
//! proof. Raising the confidence in this way is Buro's method, from Logistello.

use crate::{Search, search::Selectivity};

/// One iteration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Iteration {
    pub depth: u32,
    pub selectivity: Selectivity,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    empties: u32,
    /// The depth to stop at; `empties` for a proof.
    goal: u32,
    /// A limit may end the search early, so every iteration is worth having for itself.
    interruptible: bool,
    repeatable: bool,
    /// A persona weighs what it sees at depths 1, 2 and 4, so those are never left out.
    is_human: bool,
}

impl Plan {
    /// With fewer empty squares, a proof is quicker than any preparation for it.
    const PREPARE_FROM: u32 = 15;
    /// With fewer empty squares, a selective search to the end costs more than it saves in the
    /// proof, and is worth having only if the proof may be interrupted.
    const SELECTIVE_FROM: u32 = 18;

    pub fn new(search: &Search) -> Self {
        let (limits, empties) = (search.limits, search.position.empties().len() as u32);
        let depth = limits.depth.filter(|_| empties > limits.exact_from);
        Self {
            empties,
            goal: depth.map_or(empties, |depth| depth.max(1).min(empties)),
            interruptible: limits.nodes.is_some() || limits.is_timed(),
            repeatable: search.is_repeatable(),
            is_human: search.persona.is_some(),
        }
    }

    pub fn first(self) -> Iteration {
        Iteration { depth: self.empties.min(1), selectivity: Selectivity::NONE }
    }

    pub fn after(self, done: Iteration) -> Option<Iteration> {
        if done.depth == self.empties {
            let selectivity = done.selectivity.next_for(self.empties)?;
            return Some(Iteration { selectivity, ..done });
        }
        if done.depth == self.goal {
            return None;
        }
        let depth = self.next_depth(done.depth);
        if self.goal == self.empties && depth > self.last_estimate() {
            let selective_from =
                if self.interruptible { Self::PREPARE_FROM } else { Self::SELECTIVE_FROM };
            let straight_to_proof = self.repeatable || self.empties < selective_from;
            let selectivity = if straight_to_proof { Selectivity::NONE } else { Selectivity::BOLD };
            return Some(Iteration { depth: self.empties, selectivity });
        }
        let selectivity = match depth {
            _ if self.is_human => Selectivity::CAREFUL,
            _ if self.repeatable => Selectivity::NONE,
            // Bold pruning pays by reaching deeper, which a depth limit forbids.
            _ if depth == self.goal => Selectivity::CAREFUL,
            _ => Selectivity::BOLD,
        };
        Some(Iteration { depth, selectivity })
    }

    fn next_depth(self, depth: u32) -> u32 {
        if self.is_human {
            return (depth + 1).next_multiple_of(2).min(self.goal);
        }
        // Two plies at a time: such iterations agree better, and an interrupted one still counts.
        depth + 2 - (self.goal - depth) % 2
    }

    /// The deepest iteration before the search to the end. That costs far more than any of them, so
    /// it is put off if it may be interrupted.
    fn last_estimate(self) -> u32 {
        match self.empties {
            empties if self.is_human => (empties - 1).min(4),
            ..Self::PREPARE_FROM => 0,
            empties if self.interruptible => empties - 3,
            empties => empties - 13,
        }
    }
}
