//! The benchmarks' inputs, which are the same in every run.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use reversi_core::Game;

/// A generator in its first state.
pub fn generator() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(1883)
}

/// One of `choices`, or `None` if there are none.
#[inline]
pub fn pick<T>(
    mut choices: impl ExactSizeIterator<Item = T>,
    random: &mut impl RngExt,
) -> Option<T> {
    choices.nth(random.random_range(0..choices.len().max(1)))
}

/// Games of random moves, each played to its end.
pub fn random_games(count: usize) -> Vec<Game> {
    let mut random = generator();
    let play_out = |_| {
        let mut game = Game::new();
        while let Some(square) = pick(game.legal_moves().iter(), &mut random) {
            game.play(square).expect("a legal move");
        }
        game
    };
    (0..count).map(play_out).collect()
}
