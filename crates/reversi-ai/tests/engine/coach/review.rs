use proptest::prelude::*;
use reversi_ai::{
    Limits, Score, ScoredMove,
    coach::{Hint, Review, ReviewOptions, Reviewer, winning_chance},
};
use reversi_core::{Color, Game, Grade, Move, Position, Square};
use reversi_oracle::strategies::{played, scattered, seeded};

use super::{StopsAfter, board, empties, game};
use crate::{follow, position, self_play, small_engine};

fn review(game: &Game, options: ReviewOptions) -> Review {
    Review::new(&mut small_engine(), game, options, &mut ()).unwrap()
}

fn played_out(mut game: Game) -> Game {
    while let Some(square) = game.legal_moves().iter().last() {
        game.play(square).unwrap();
    }
    game
}

fn for_black(color: Color, discs: i32) -> i32 {
    if color == Color::Black { discs } else { -discs }
}

/// The perfect-play score where the exact part starts, less each side's losses, is the result.
fn check_losses_add_up(game: &Game, review: &Review) {
    let exact = Vec::from_iter(review.moves().iter().skip_while(|reviewed| !reviewed.is_exact()));
    assert!(exact.iter().all(|reviewed| reviewed.is_exact()));
    let start = for_black(exact[0].color(), exact[0].best_score().round());
    let losses: i32 = exact.iter().map(|it| for_black(it.color(), it.loss().round())).sum();
    assert_eq!(start - losses, game.position().final_score(Color::Black), "{game}");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn losses_add_up_and_match_the_naive_solver((squares, _) in played(0..=0)) {
        let game = game(&squares);
        let review = review(&game, ReviewOptions::at_depth(1));
        check_losses_add_up(&game, &review);
        prop_assert_eq!(review.moves().len(), squares.len());
        if let Some(turn) = review.turning_point().map(|index| &review.moves()[index]) {
            prop_assert!(turn.loss() > Score::ZERO);
            prop_assert_ne!(game.outcome().unwrap().winner(), Some(turn.color()));
        }
        for (reviewed, placed) in review.moves().iter().zip(game.placements()) {
            prop_assert_eq!((reviewed.played(), reviewed.color()), (placed.square(), placed.color()));
            prop_assert!(reviewed.loss() >= Score::ZERO);
            prop_assert_eq!(reviewed.loss() == Score::ZERO, reviewed.best() == reviewed.played());
            let before = board(reviewed.position());
            prop_assert!(reviewed.is_exact() || empties(&before) > 9);
            if empties(&before) <= 6 {
                let after = |square: Square| -before.play(square.index()).solve();
                prop_assert_eq!(reviewed.loss().round(), before.solve() - after(reviewed.played()));
                prop_assert_eq!(after(reviewed.best()), before.solve());
                prop_assert!(follow(reviewed.position(), reviewed.best_line()).is_over());
            }
        }
    }
}

#[test]
fn the_hint_is_the_first_move_of_the_analysis() {
    for (seed, empties) in (0..).zip([58, 14, 12, 9, 6, 3, 1, 0]) {
        let position = self_play(seed, empties);
        let analysis = small_engine().analyze(position, Limits::new().depth(10).exact_from(16));
        let hint = Hint::new(&mut small_engine(), position, &mut ());
        assert_eq!(hint.map(|hint| hint.suggested()), analysis.best_move());
        assert_eq!(small_engine().hint(position), analysis.best_move());
    }
}

#[test]
fn losses_add_up_across_passes_and_early_ends() {
    let mut runner = proptest::test_runner::TestRunner::new(seeded(600));
    let (passes, early_ends) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    let check = |start| {
        let game = played_out(Game::from_position(position(start)));
        if game.last().is_some() {
            check_losses_add_up(&game, &review(&game, ReviewOptions::at_depth(2)));
            passes.update(|count| count + game.moves().filter(|&it| it == Move::Pass).count());
            early_ends.update(|count| count + usize::from(!game.position().empties().is_empty()));
        }
        Ok(())
    };
    runner.run(&scattered(3..=10), check).unwrap();
    assert!(passes.get() > 50 && early_ends.get() > 10, "{passes:?} {early_ends:?}");
}

#[test]
fn the_default_is_exact_over_the_last_18_squares() {
    let game = played_out(Game::from_position(self_play(1, 18)));
    let review = review(&game, ReviewOptions::new().solving_nodes(0));
    assert!(review.moves()[0].is_exact());
    check_losses_add_up(&game, &review);
}

#[test]
fn a_larger_budget_solves_further_back() {
    let game = played_out(Game::from_position(self_play(2, 20)));
    let exact = |nodes| {
        let review = review(&game, ReviewOptions::at_depth(1).exact_from(4).solving_nodes(nodes));
        check_losses_add_up(&game, &review);
        review.moves().iter().filter(|reviewed| reviewed.is_exact()).count()
    };
    assert!(exact(0) <= 4 && exact(0) < exact(3000) && exact(3000) < exact(1_000_000));
}

#[test]
fn perfect_play_loses_nothing_and_one_slip_turns_the_game() {
    let mut engine = small_engine();
    let mut play = |start: Position, first: Move| {
        let mut game = Game::from_position(start);
        let rest = engine.solve(start.play(first).unwrap());
        for square in [first].iter().chain(rest.line()).filter_map(|played| played.square()) {
            game.play(square).unwrap();
        }
        review(&game, ReviewOptions::at_depth(2))
    };
    let analyses = (0..)
        .map(|seed| self_play(seed, 10))
        .map(|it| (it, small_engine().analyze(it, Limits::new())));
    let mut close = analyses.filter(|(_, report)| {
        report.score().round() > 0 && report.moves().iter().any(|it| it.score().round() < 0)
    });
    let (start, report) = close.next().unwrap();

    let perfect = play(start, report.best_move().unwrap());
    assert!(perfect.moves().iter().all(|it| it.loss() == Score::ZERO && it.grade() <= Grade::Best));
    assert_eq!((perfect.accuracy(start.turn()), perfect.turning_point()), (Some(100.0), None));

    let spoilt = play(start, report.moves().last().unwrap().played());
    assert_eq!(spoilt.turning_point(), Some(0));
    assert!(spoilt.moves()[0].grade() >= Grade::Mistake);
    assert!(spoilt.moves()[0].to_string().contains("and the win."));
    assert!(spoilt.accuracy(start.turn()) < Some(100.0));
    assert_eq!(spoilt.scores()[0].round(), for_black(start.turn(), report.score().round()));
    assert_eq!(spoilt.scores().len(), spoilt.moves().len() + 1);
}

#[test]
fn the_four_first_moves_are_equally_good() {
    for first in ["d3", "c4", "f5", "e6"] {
        let review = review(&first.parse().unwrap(), ReviewOptions::at_depth(3));
        assert_eq!((review.moves()[0].grade(), review.turning_point()), (Grade::Best, None));
    }
}

#[test]
fn a_game_with_no_moves_has_an_empty_review() {
    let review = review(&Game::new(), ReviewOptions::new());
    assert!(review.moves().is_empty() && review.scores().is_empty());
    assert_eq!((review.accuracy(Color::Black), review.turning_point()), (None, None));
}

#[test]
fn a_review_owes_nothing_to_earlier_searches() {
    let (game, options) = ("f5d6c3d3c4f4".parse().unwrap(), ReviewOptions::at_depth(3));
    let mut engine = small_engine();
    engine.analyze(Position::START, Limits::new().depth(9));
    assert_eq!(Review::new(&mut engine, &game, options, &mut ()), Ok(review(&game, options)));
}

#[test]
fn a_stopped_review_can_be_taken_up_again() {
    let (game, options) = (played_out(Game::from_position(self_play(3, 14))), ReviewOptions::new());
    let losses = |review: Review| Vec::from_iter(review.moves().iter().map(|it| it.loss()));
    for patience in [0, 5, 20] {
        let (mut engine, mut reviewer) = (small_engine(), Reviewer::new(&game, options));
        let mut monitor = StopsAfter(patience);
        while reviewer.step(&mut engine, &mut monitor).is_ok() {
            assert!(reviewer.progress().0 < reviewer.progress().1);
        }
        let resumed = (0..).find_map(|_| reviewer.step(&mut engine, &mut ()).unwrap()).unwrap();
        assert_eq!(losses(resumed), losses(review(&game, options)));
    }
}

#[test]
fn the_winning_chance_rises_with_the_score_and_is_even_at_zero() {
    let empty_board = Position::new(Default::default(), Default::default(), Color::Black).unwrap();
    for position in [empty_board, Position::START, self_play(1, 30), self_play(1, 0)] {
        let chance = |discs, is_exact| winning_chance(position, Score::from_discs(discs), is_exact);
        assert!((-4..4).all(|discs| chance(discs, false) < chance(discs + 1, false)));
        assert!((chance(7, false) + chance(-7, false) - 1.0).abs() < 1e-6);
        assert_eq!([-2, 0, 2].map(|discs| chance(discs, true)), [0.0, 0.5, 1.0]);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn each_loss_is_the_step_in_the_graph((squares, _) in played(0..=30)) {
        let review = review(&game(&squares), ReviewOptions::at_depth(2));
        for (reviewed, step) in review.moves().iter().zip(review.scores().windows(2)) {
            let fall = step[0] - step[1];
            let loss = if reviewed.color() == Color::Black { fall } else { -fall };
            prop_assert_eq!(reviewed.loss(), loss);
        }
        if let Some(index) = review.turning_point() {
            prop_assert!(review.moves()[index].grade().is_error());
        }
    }

    #[test]
    fn every_error_and_no_other_move_is_punished((squares, _) in played(0..=30)) {
        for reviewed in review(&game(&squares), ReviewOptions::at_depth(2)).moves() {
            let after = reviewed.position().play(reviewed.played()).unwrap();
            let is_due = reviewed.grade().is_error() && !after.is_over();
            let is_told = reviewed.repeats().is_none() && !reviewed.is_usual();
            prop_assert_eq!(!reviewed.punishment().is_empty(), is_due);
            prop_assert_eq!(reviewed.to_string().contains("punishing line"), is_due && is_told);
            prop_assert!(reviewed.line()[1..].starts_with(reviewed.punishment()));
            follow(after, reviewed.punishment());

            let shown = Vec::from_iter(reviewed.explanations().iter().map(|it| it.reason()));
            prop_assert_eq!(shown, reviewed.reasons());
        }
    }

    #[test]
    fn the_worst_moves_are_a_sides_errors_by_their_cost((squares, _) in played(0..=30)) {
        let review = review(&game(&squares), ReviewOptions::at_depth(1));
        for color in Color::ALL {
            let worst = review.worst_moves(color);
            prop_assert!(worst.iter().map(|&index| -review.moves()[index].loss()).is_sorted());
            for (index, reviewed) in review.moves().iter().enumerate() {
                let is_listed = reviewed.color() == color && reviewed.grade().is_error();
                prop_assert_eq!(worst.contains(&index), is_listed);
            }
        }
    }
}

#[test]
fn a_sound_opening_has_no_turning_point() {
    let review = review(&"f5d6c3d3c4".parse().unwrap(), ReviewOptions::new());
    assert_eq!(review.turning_point(), None);
}

#[test]
fn an_error_is_solved_on_a_budget_that_leaves_the_best_move_estimated() {
    let halvings_of_budget = |seed| {
        let start = self_play(seed, 12);
        let solved = small_engine().analyze(start, Limits::new());
        let least_budget = |first: &ScoredMove| {
            let mut game = Game::from_position(start);
            game.play(first.played().square()?).unwrap();
            let (game, options) = (played_out(game), ReviewOptions::at_depth(4).exact_from(11));
            (0..30).find(|power| {
                let review = review(&game, options.solving_nodes(1 << power));
                review.moves()[0].is_exact() && review.moves()[0].best_score() == solved.score()
            })
        };
        let [best, .., worst] = solved.moves() else { return None };
        Some(least_budget(best)? - least_budget(worst)?)
    };
    // The later moves of each game spend a different part of the budget, so one game proves little.
    let halvings: Vec<i32> = (0..32).filter_map(halvings_of_budget).collect();
    assert!(3 * halvings.iter().sum::<i32>() > halvings.len() as i32, "{halvings:?}");
}

#[test]
fn imposed_moves_lose_nothing_and_turn_nothing() {
    let game = played_out(Game::new());
    let free = review(&game, ReviewOptions::at_depth(1));
    let count = free.turning_point().unwrap() + 1;
    let review = review(&game, ReviewOptions::at_depth(1).imposed(count));
    for (index, reviewed) in review.moves().iter().enumerate() {
        assert_eq!(reviewed.grade() == Grade::Imposed, index < count);
    }
    let start = &review.moves()[..count];
    assert!(start.iter().all(|it| it.loss() == Score::ZERO && it.explanations().is_empty()));
    assert!(review.turning_point().is_none_or(|index| index >= count));
}
