//! Which errors a review leads with, and which it plays down.

use reversi_ai::coach::{Reason, Review, ReviewOptions, explain};
use reversi_core::{Game, Grade, Move, Square::*};

use crate::{finished_game, small_engine};

fn review(game: &Game, depth: u32) -> Review {
    Review::new(&mut small_engine(), game, ReviewOptions::at_depth(depth), &mut ()).unwrap()
}

#[test]
fn the_story_is_of_the_errors_that_cost_most_chance_and_tells_each_lesson_once() {
    let (mut repeats, mut harmless) = (0, 0);
    for review in (0..6).map(|seed| review(&finished_game(seed), 2)) {
        let (moves, lessons, moments) = (review.moves(), review.lessons(), review.deciding_moves());
        let cost = |index: usize| moves[index].chances()[0] - moves[index].chances()[1];
        assert!(moments.is_sorted() && moments.len() == lessons.len().min(3));
        for &lesson in &lessons {
            assert!(cost(lesson) >= 0.1 && !moves[lesson].is_harmless());
            assert!(
                moments.contains(&lesson) || moments.iter().all(|&it| cost(it) >= cost(lesson))
            );
            let run =
                |index: usize| (moves[index].color(), moves[index].repeats().unwrap_or(index));
            assert_eq!(lessons.iter().filter(|&&it| run(it) == run(lesson)).count(), 1);
        }
        for (index, it) in moves.iter().enumerate() {
            if let Some(first) = it.repeats() {
                assert!(
                    first < index
                        && moves[first].grade().is_error()
                        && moves[first].repeats().is_none()
                );
                assert!(
                    it.to_string()
                        .contains(&format!("same chance was missed at move {}", first + 1))
                );
                repeats += 1;
            }
            if it.is_exact() && it.grade().is_error() {
                assert_eq!(
                    it.is_harmless(),
                    it.score().round().signum() == it.best_score().round().signum()
                );
                harmless += usize::from(it.is_harmless());
            }
        }
    }
    assert!(repeats > 0 && harmless > 0);
}

#[test]
fn a_usual_book_move_keeps_its_grade_and_is_not_scolded() {
    let games = reversi_openings::Opening::ALL.iter().map(|it| review(&it.game(), 2));
    let usual = Vec::from_iter(games.flat_map(|it| it.moves().to_vec()).filter(|it| it.is_usual()));
    assert!(!usual.is_empty());
    for it in usual {
        assert!(it.is_book() && it.grade() == Grade::Inaccuracy);
        assert!(it.to_string().starts_with("A usual book move") && it.comment().len() == 1);
    }
}

#[test]
fn the_side_that_misses_a_stoner_trap_is_told_its_name() {
    let game =
        "f5f6c4g5e6d6d7c8d8c6c7e8c5b5b4c3b6f4e3a6a5d3d2a3a7e2b3c1e7b8g6f7".parse::<Game>().unwrap();
    let mut engine = small_engine();
    let report = engine.analyze(game.position(), reversi_ai::Limits::new().depth(6));
    let worst = report.moves().last().unwrap().line();
    let trap = [G7, C2, F8, H6, A8, B7].map(Move::from);
    assert_eq!(explain(game.position(), worst, &trap)[0].reason(), Reason::MissesStonerTrap(A8));
}

#[test]
fn a_rule_of_thumb_is_not_given_where_it_no_longer_applies() {
    let reviews = (0..10).map(|seed| review(&finished_game(seed), 1));
    for it in
        reviews.flat_map(|it| it.moves().to_vec()).filter(|it| it.position().empties().len() < 12)
    {
        let is_stale = |reason: &Reason| {
            matches!(reason, Reason::NextToEmptyCorner(_) | Reason::BuildsWall(_))
        };
        assert!(!it.reasons().iter().any(is_stale), "{it}");
    }
}
