//! A Monte Carlo bot that needs only `reversi-core`, in a match against a built-in level.
//!
//! `cargo run --release --example custom_bot`

use anyhow::{Context, Result};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use reversi_ai::Engine;
use reversi_core::{Color, Game, Level, Move, Position, Square};

const PLAYOUTS: usize = 40;

struct MonteCarlo {
    random: Xoshiro256PlusPlus,
}

impl MonteCarlo {
    /// The move that wins the most random games.
    fn choose(&mut self, position: Position) -> Option<Square> {
        position.legal_moves().iter().max_by_key(|&square| {
            let after = position.play(square).expect("a legal move");
            let endings = (0..PLAYOUTS).map(|_| self.play_out(after));
            endings.filter(|end| end.final_score(position.turn()) > 0).count()
        })
    }

    fn play_out(&mut self, mut position: Position) -> Position {
        loop {
            let square = position.legal_moves().iter().choose(&mut self.random);
            match position.play(square.map_or(Move::Pass, Move::Place)) {
                Ok(next) => position = next,
                // A pass is refused only when the opponent is stuck too.
                Err(_) => return position,
            }
        }
    }
}

fn main() -> Result<()> {
    let mut bot = MonteCarlo { random: Xoshiro256PlusPlus::seed_from_u64(1) };
    let (mut engine, level) = (Engine::new(), Level::Medium);

    for (seed, color) in (0..4).zip(Color::ALL.into_iter().cycle()) {
        let mut game = Game::new();
        while let Some(turn) = game.turn() {
            let chosen = if turn == color {
                bot.choose(game.position()).map(Move::Place)
            } else {
                engine.choose(game.position(), level, seed)
            };
            game.play(chosen.context("the side to move has a move")?)?;
        }
        let end = game.position();
        println!("bot ({color}) {}-{} {level}: {game}", end.count(color), end.count(!color));
    }
    Ok(())
}
