//! Varied and even starts, without which two engines would repeat one game.

use std::collections::HashSet;

use rand::{rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use reversi_ai::{Engine, Limits, Options};
use reversi_core::{Game, Position, Square};

/// Eight moves give tens of thousands of positions, and still leave the whole game to play.
const MOVES: usize = 8;
const JUDGING_DEPTH: u32 = 6;
/// The largest advantage, in discs, that counts as even.
const EVEN: f32 = 2.0;
/// After this many candidates the even ones have run out, and may be used again.
const ATTEMPTS: usize = 1000;

/// An opening from a list, in a twentieth of a [`Game`]'s size.
pub struct Packed {
    start: Position,
    squares: Box<[Square]>,
}

impl Packed {
    pub fn new(game: &Game) -> Self {
        Self { start: game.start(), squares: game.placements().map(|it| it.square()).collect() }
    }

    pub fn unpack(&self) -> Game {
        let mut game = Game::from_position(self.start);
        for &square in &self.squares {
            game.play(square).expect("the squares are a game's");
        }
        game
    }
}

/// An endless supply of random openings that the engine finds even, no two alike by symmetry.
pub struct Balanced {
    random: Xoshiro256PlusPlus,
    judge: Engine,
    seen: HashSet<Position>,
}

impl Balanced {
    pub fn new(random: Xoshiro256PlusPlus) -> Self {
        let judge = Engine::with_options(Options::new().table_megabytes(1));
        Self { random, judge, seen: HashSet::new() }
    }

    fn candidate(&mut self) -> Option<Game> {
        let mut game = Game::new();
        for _ in 0..MOVES {
            game.play(game.legal_moves().iter().choose(&mut self.random)?).ok()?;
        }
        let position = game.position();
        (self.seen.insert(position.canonical()) && self.is_even(position)).then_some(game)
    }

    fn is_even(&mut self, position: Position) -> bool {
        self.judge.search(position, Limits::new().depth(JUDGING_DEPTH)).score().discs().abs()
            <= EVEN
    }
}

impl Iterator for Balanced {
    type Item = Game;

    fn next(&mut self) -> Option<Game> {
        (0..ATTEMPTS).find_map(|_| self.candidate()).or_else(|| {
            self.seen.clear();
            (0..ATTEMPTS).find_map(|_| self.candidate())
        })
    }
}
