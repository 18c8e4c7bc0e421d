use std::collections::HashSet;

use reversi_ai::{
    Engine, Limits, Options, Search, StopReason, Thinking,
    coach::{Review, ReviewOptions},
};
use reversi_core::{Bitboard, Game, Level, Position, Square, Symmetry};
use reversi_openings::Book;

fn master(position: Position, seed: u64) -> Search {
    Search::at_strength(position, Level::Master, seed).limits(Limits::new().depth(2))
}

#[test]
fn master_varies_with_the_seed_among_book_moves_that_lose_almost_nothing() {
    let (mut engine, mut lines) = (Engine::new(), HashSet::new());
    for seed in 0..100 {
        let mut game = Game::new();
        loop {
            let (position, search) = (game.position(), master(game.position(), seed));
            let report = engine.run(search, &mut ());
            if report.stop_reason() != StopReason::Book {
                break;
            }
            assert_eq!(engine.think(&mut Thinking::new(search), 1), Some(report.clone()));
            let best = Book::new().moves(position)[0].score();
            assert!(best - report.score().discs() <= 0.75 && report.nodes() == 0, "{game}");
            assert!(report.line().iter().copied().try_fold(position, Position::play).is_ok());
            game.play(report.best_move().unwrap()).unwrap();
        }
        assert!(game.placements().len() >= 8, "{game}");
        lines.insert(game.position().canonical());
    }
    assert!(lines.len() >= 10, "{}", lines.len());
}

#[test]
fn nothing_but_masters_move_comes_from_the_book() {
    let (start, shallow) = (Position::START, Limits::new().depth(2));
    let expert = Search::at_strength(start, Level::Expert, 1);
    for search in [expert, master(start, 1).all_moves(), Search::new(start).limits(shallow)] {
        assert_eq!(Engine::new().run(search, &mut ()).stop_reason(), StopReason::Depth);
    }
    let mut bookless = Engine::with_options(Options::new().book(false));
    assert_eq!(bookless.run(master(start, 1), &mut ()).stop_reason(), StopReason::Depth);
}

#[test]
fn a_review_names_the_move_that_left_the_book() {
    let exit = |transcript: &str, imposed| {
        let (game, options) = (transcript.parse().unwrap(), ReviewOptions::at_depth(1));
        Review::new(&mut Engine::new(), &game, options.imposed(imposed), &mut ())
            .unwrap()
            .book_exit()
    };
    assert_eq!(exit("f5d6c3d3c4f4f6f3f2e6", 0), Some(8));
    assert_eq!(exit("f5d6c3d3c4f4f6f3f2e6", 9), None);
    assert_eq!(exit("f5d6c3", 0), None);
    let elsewhere = "f5d6c3d3c4f4f6f3f2".parse::<Game>().unwrap().position();
    assert_eq!(exit(&format!("{elsewhere};e6"), 0), None);
}

#[test]
fn a_search_among_some_moves_finds_the_best_of_those_and_spoils_no_later_search() {
    let ending = crate::self_play(1, 14);
    for position in Symmetry::ALL.map(|symmetry| ending.transform(symmetry)) {
        let all = Engine::new().analyze(position, Limits::new());
        assert!(
            all.moves().len() > 2 && all.moves()[0].score() > all.moves().last().unwrap().score()
        );
        let mut engine = Engine::new();
        for skipped in (0..all.moves().len()).rev() {
            let rest = &all.moves()[skipped..];
            let squares = Bitboard::from_iter(rest.iter().filter_map(|it| it.played().square()));
            let search = Search::new(position).among(squares);
            assert_eq!(engine.run(search, &mut ()).score(), rest[0].score());
            assert_eq!(engine.run(search.all_moves(), &mut ()).moves().len(), rest.len());
        }
        let illegal = Search::new(position).among(Square::D4.into());
        assert_eq!(engine.run(illegal, &mut ()).score(), all.score());
    }
}
