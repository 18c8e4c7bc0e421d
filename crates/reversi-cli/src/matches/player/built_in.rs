//! The players inside this program.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use reversi_ai::Engine;
use reversi_core::Move;

use super::contract::{Fault, Player, Turn};
use crate::strength::Strength;

pub struct Computer {
    pub engine: Engine,
    pub strength: Strength,
}

impl Player for Computer {
    fn new_game(&mut self) -> Result<(), Fault> {
        self.engine.clear();
        Ok(())
    }

    fn choose(&mut self, turn: &Turn) -> Result<Move, Fault> {
        let search = self.strength.search(turn.game.position(), turn.clock, turn.seed);
        self.engine.run(search, &mut ()).best_move().ok_or(Fault::Resigned)
    }
}

/// Plays each legal move with the same chance.
pub struct Random;

impl Player for Random {
    fn choose(&mut self, turn: &Turn) -> Result<Move, Fault> {
        let ply = turn.game.placements().len() as u64;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(turn.seed.wrapping_add(ply));
        Ok(turn.game.legal_moves().iter().choose(&mut random).map_or(Move::Pass, Move::Place))
    }
}
