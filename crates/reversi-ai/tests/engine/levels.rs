use std::{collections::HashSet, time::Duration};

use proptest::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use reversi_ai::*;
use reversi_core::{Bitboard, Color, Game, Level, Move, Square::*};
use reversi_oracle::strategies::*;

use crate::{position, self_play, small_engine};

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn medium_takes_corners_and_shuns_their_neighbours(board in boards(1..=50), seed: u64) {
        let start = position(board);
        let surroundings = [(A1, [B1, A2, B2]), (H1, [G1, H2, G2]), (A8, [A7, B8, B7]), (H8, [H7, G8, G7])];
        let open = surroundings.iter().filter(|(corner, _)| start.color_at(*corner).is_none());
        let risky = Bitboard::from_iter(open.flat_map(|(_, squares)| *squares));
        let moves = start.legal_moves();
        let choices = [moves & Bitboard::CORNERS, moves & !risky, moves];
        if let Some(allowed) = choices.into_iter().find(|set| !set.is_empty()) {
            let chosen = small_engine().choose(start, Level::Medium, seed).unwrap();
            prop_assert!(allowed.contains(chosen.square().unwrap()));
        }
    }
}

#[test]
fn hard_is_perfect_from_twelve_empty_squares() {
    let mut engine = small_engine();
    for seed in 0..20 {
        let start = self_play(seed, 12);
        let Some(chosen) = engine.choose(start, Level::Hard, seed) else { continue };
        assert_eq!(-engine.solve(start.play(chosen).unwrap()).score(), engine.solve(start).score());
    }
}

#[test]
fn a_move_depends_only_on_seed_level_and_position() {
    let mut used = Engine::with_options(Options::new().threads(2).portable(true));
    for seed in 0..10 {
        let start = self_play(seed, 14 + 4 * seed as usize);
        used.search(start, Limits::new().depth(8));
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
            assert_eq!(used.choose(start, level, seed), small_engine().choose(start, level, seed));
        }
    }
}

#[test]
fn games_vary_with_the_seed_at_every_level() {
    for &level in Level::ALL {
        let opening = |seed| {
            (0..8).fold(reversi_core::Position::START, |position, _| {
                let search =
                    Search::at_strength(position, level, seed).limits(Limits::new().depth(2));
                position.play(small_engine().run(search, &mut ()).best_move().unwrap()).unwrap()
            })
        };
        let distinct = HashSet::<_>::from_iter((0..16).map(|seed| opening(seed).canonical()));
        assert!(distinct.len() >= 3, "{level}");
    }
}

#[test]
fn time_does_not_strengthen_a_level_below_master() {
    let hour = Limits::new().time(Duration::from_secs(3600));
    for (seed, empties) in [(0, 40), (1, 14), (2, 12)] {
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
            let usual = Search::at_strength(self_play(seed, empties), level, seed);
            let [usual, timed] =
                [usual, usual.limits(hour)].map(|search| small_engine().run(search, &mut ()));
            assert_eq!((timed.best_move(), timed.depth()), (usual.best_move(), usual.depth()));
        }
    }
}

/// The share of the points that `level` wins from `rival`, or from random moves.
fn score_against(level: Level, rival: Option<Level>, games: u64) -> f64 {
    let mut engine = small_engine();
    let points = |seed| {
        let (mut game, color) = (Game::new(), Color::ALL[seed as usize % 2]);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        while !game.is_over() {
            let mover = if game.position().turn() == color { Some(level) } else { rival };
            let played = match mover {
                Some(level) => engine.choose(game.position(), level, seed),
                None => game.legal_moves().iter().choose(&mut random).map(Move::Place),
            };
            game.play(played.unwrap()).unwrap();
        }
        f64::from(game.position().final_score(color).signum() + 1) / 2.0
    };
    (0..games).map(points).sum::<f64>() / games as f64
}

#[test]
fn the_levels_make_a_ladder() {
    let easy = score_against(Level::Easy, None, 400);
    assert!((0.6..=0.8).contains(&easy), "{easy}");
    for step in [Level::Easy, Level::Medium, Level::Hard, Level::Expert].windows(2) {
        assert!(score_against(step[1], Some(step[0]), 30) >= 0.75, "{}", step[1]);
    }
}
