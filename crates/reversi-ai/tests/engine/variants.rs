//! Other boards and the other goal. The solver's property tests cover random ones.

use reversi_ai::{Engine, Limits, Options, Search};
use reversi_core::{Game, Goal, Level, MoveRequest, Position, Rating, Shape, Strength};

use crate::{
    played_from, small_engine,
    solver::{alpha_beta, assert_solves},
};

fn start(board: &str, goal: Goal) -> Position {
    board.parse::<Shape>().unwrap().start().with_goal(goal)
}

/// One engine solves them in turn, so its table must not mix up the goals.
#[test]
fn small_boards_have_their_known_results() {
    for threads in [1, 3] {
        let mut engine = Engine::with_options(Options::new().threads(threads));
        for (board, scores) in [("4x4", [-10, 4]), ("6x4", [16, 0])] {
            for (goal, score) in Goal::ALL.into_iter().zip(scores) {
                assert_solves(&mut engine, start(board, goal), score);
            }
        }
    }
}

#[test]
fn a_board_of_odd_size_is_solved_to_the_disc() {
    let mut engine = Engine::with_options(Options::new().threads(2));
    for (seed, goal) in (0..4).zip(Goal::ALL.into_iter().cycle()) {
        let mut game = played_from(start("7x5", goal), seed);
        game.seek(16);
        assert_solves(&mut engine, game.position(), alpha_beta(game.position(), -64, 64));
    }
}

#[test]
fn searches_in_the_usual_game_are_not_affected_by_a_variant() {
    let (mut engine, limits) = (small_engine(), Limits::new().depth(6));
    engine.search(start("8x8", Goal::Fewest), limits);
    let fresh = small_engine().search(Position::START, limits);
    assert_eq!(engine.search(Position::START, limits).score(), fresh.score());
}

#[test]
fn stronger_players_win_on_other_boards_and_for_the_other_goal() {
    let pairs: [[Strength; 2]; 2] = [
        [Level::Hard, Level::Easy].map(Into::into),
        [2200, 800].map(|it| Rating::clamped(it).into()),
    ];
    let mut engine = small_engine();
    for first in
        [start("6x6", Goal::Most), start("octagon", Goal::Most), start("8x8", Goal::Fewest)]
    {
        for [strong, weak] in pairs {
            let wins = (0..10).filter(|&seed| {
                let mut game = Game::from_position(first);
                let color = if seed % 2 == 0 { first.turn() } else { !first.turn() };
                while let Some(turn) = game.turn() {
                    let strength = if turn == color { strong } else { weak };
                    let request = MoveRequest {
                        position: game.position(),
                        last_move: game.last_square(),
                        clock: None,
                        strength,
                        seed,
                    };
                    game.play(engine.run(Search::reply(request), &mut ()).best_move().unwrap())
                        .unwrap();
                }
                game.position().final_score(color) > 0
            });
            assert!(wins.count() >= 8, "{strong} against {weak} from {first}");
        }
    }
}
