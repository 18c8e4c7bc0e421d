use std::collections::HashMap;

use proptest::prelude::*;
use reversi_ai::{
    coach::{Remark, Review, ReviewOptions},
    *,
};
use reversi_core::{Bitboard, Color, Game, Position, Rating, Square, Symmetry};
use reversi_oracle::strategies::*;

use crate::{finished_game, position, self_play, small_engine};

fn ratings() -> impl Strategy<Value = Rating> {
    (400..=2800).prop_map(Rating::clamped)
}

fn rated_game(engine: &mut Engine, ratings: [i32; 2], seed: u64) -> Game {
    let mut game = Game::new();
    while let Some(turn) = game.turn() {
        game.play(engine.reply(&game, Rating::clamped(ratings[turn as usize]), seed).unwrap())
            .unwrap();
    }
    game
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn likelihoods_cover_the_legal_moves_and_turn_with_the_board(
        board in boards(0..=60), rating in ratings(), last in 0..64_usize, turn in 0..8_usize,
    ) {
        let (start, last, symmetry) = (position(board), Square::ALL[last], Symmetry::ALL[turn]);
        let all = small_engine().likelihoods(start, Some(last), rating);
        prop_assert_eq!(all.iter().map(|(square, _)| square).collect::<Bitboard>(), start.legal_moves());
        prop_assert!(all.iter().len() == 0 || (all.iter().map(|it| it.1).sum::<f32>() - 1.0).abs() < 1e-4);
        prop_assert!(all.iter().is_sorted_by(|a, b| a.1 >= b.1 && b.1 > 0.0));

        let turned = small_engine().likelihoods(start.transform(symmetry), Some(last.transform(symmetry)), rating);
        for (square, chance) in all.iter() {
            prop_assert_eq!(turned.of(square.transform(symmetry)), chance);
        }
    }

    #[test]
    fn a_move_is_the_same_on_a_used_engine_and_in_slices(
        board in boards(1..=58), rating in ratings(), seed: u64,
    ) {
        let start = position(board);
        let search = Search::at_strength(start, rating, seed).last_move(Some(Square::D4));
        let mut used = Engine::with_options(Options::new().table_megabytes(1).threads(2).portable(true));
        used.search(start, Limits::new().depth(5));
        let mut thinking = Thinking::new(search);
        let sliced = std::iter::repeat_with(|| used.think(&mut thinking, 300)).flatten().next();
        prop_assert_eq!(sliced.unwrap().best_move(), small_engine().run(search, &mut ()).best_move());
    }
}

#[test]
fn moves_are_drawn_as_often_as_their_likelihoods_say() {
    const DRAWS: u64 = 2000;
    let (mut engine, start, rating) = (small_engine(), self_play(3, 40), Rating::clamped(900));
    let mut counts = HashMap::<_, f32>::new();
    for seed in 0..DRAWS {
        let chosen = engine.run(Search::at_strength(start, rating, seed), &mut ()).best_move();
        *counts.entry(chosen.unwrap().square().unwrap()).or_default() += 1.0;
    }
    assert!(counts.len() > 3);
    for (square, chance) in engine.likelihoods(start, None, rating).iter() {
        let share = counts.get(&square).unwrap_or(&0.0) / DRAWS as f32;
        assert!((share - chance).abs() < 0.035, "{square}: {share} for {chance}");
    }
}

#[test]
fn only_beginners_play_a_poor_opening_and_every_rating_takes_an_obvious_corner() {
    let after_f5 = Position::START.play(Square::F5).unwrap();
    let mut engine = small_engine();
    let games = Vec::from_iter((0..40).map(finished_game));
    let obvious = Vec::from_iter(games.iter().flat_map(Game::placements).filter_map(|placed| {
        (placed.before().legal_moves() & Bitboard::CORNERS).iter().next()?;
        let report = engine.analyze(placed.before(), Limits::new().depth(4));
        let [best, second, ..] = report.moves() else { return None };
        let corner = best.played().square().filter(|&it| Bitboard::CORNERS.contains(it))?;
        ((best.score() - second.score()).discs() >= 8.0).then_some((placed.before(), corner))
    }));
    assert!(obvious.len() >= 15);
    for rating in (400..=2800).step_by(200).map(Rating::clamped) {
        let parallel = engine.likelihoods(after_f5, Some(Square::F5), rating).of(Square::F4);
        let chances =
            obvious.iter().map(|&(at, corner)| engine.likelihoods(at, None, rating).of(corner));
        let taken = chances.sum::<f32>() / obvious.len() as f32;
        let is_apt = match rating.points() {
            ..=600 => (0.2..0.5).contains(&parallel),
            1400.. => parallel < 0.05,
            _ => parallel < 0.35,
        };
        assert!(is_apt && taken > 0.8, "{rating}: {parallel}, {taken}");
    }
}

#[test]
fn endgame_errors_shrink_as_the_rating_rises() {
    let mut engine = small_engine();
    let endings = Vec::from_iter((0..60).map(|seed| self_play(seed, 9 + seed as usize % 5)));
    let losses = [400, 1000, 1600, 2200, 2800].map(|points| {
        let mut expected = 0.0;
        for &ending in &endings {
            let likelihoods = engine.likelihoods(ending, None, Rating::clamped(points));
            let proof = engine.analyze(ending, Limits::new());
            for scored in proof.moves() {
                let chance = scored.played().square().map_or(1.0, |it| likelihoods.of(it));
                expected += chance * (proof.score() - scored.score()).discs();
            }
        }
        expected
    });
    assert!(losses.is_sorted_by(|weaker, stronger| weaker > stronger), "{losses:?}");
    assert!(losses[3] > 1.0, "{losses:?}");
}

#[test]
fn six_hundred_points_win_nearly_every_game() {
    let mut engine = small_engine();
    for weaker in [400, 1000, 1600] {
        let wins = (0..20).filter(|&seed| {
            let stronger = Color::ALL[seed as usize % 2];
            let ratings = Color::ALL.map(|color| weaker + 600 * i32::from(color == stronger));
            rated_game(&mut engine, ratings, seed).position().final_score(stronger) > 0
        });
        assert!(wins.count() >= 17, "{weaker}");
    }
}

#[test]
fn a_review_tells_natural_slips_from_careless_ones() {
    let (mut engine, rating) = (small_engine(), Rating::clamped(1600));
    let mut seen = HashMap::<_, usize>::new();
    for game in (0..8).map(finished_game) {
        let options = ReviewOptions::at_depth(4).rating(rating);
        let review = Review::new(&mut engine, &game, options, &mut ()).unwrap();
        for (last, it) in game.placements().zip(&review.moves()[1..]) {
            let all = engine.likelihoods(it.position(), Some(last.square()), rating);
            let (played, best, is_error) =
                (all.of(it.played()), all.of(it.best()), it.grade().is_error());
            assert!(it.likelihood().is_none_or(|given| (given - played).abs() < 0.006));
            for remark in it.remarks() {
                let (holds, words) = match remark {
                    Remark::NaturalSlip => (is_error && played > 0.24, "A natural slip"),
                    Remark::CarelessSlip => {
                        (is_error && played < 0.08 && best > 0.24, "A careless slip")
                    }
                    _ => (best < 0.08, "Hard to find"),
                };
                let is_told = it.repeats().is_none() && !it.is_usual();
                assert!(holds && it.to_string().contains(words) == is_told, "{it}");
                *seen.entry(remark).or_default() += 1;
            }
        }
    }
    assert_eq!(seen.len(), 3, "{seen:?}");
}
