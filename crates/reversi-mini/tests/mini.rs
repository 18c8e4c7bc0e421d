//! The small opponent, against the oracle's rules and solver.

use core::task::Poll;

use proptest::prelude::*;
use reversi_core::{Color, Game, Level, Rating, Square, Strength};
use reversi_mini::{Thinking, choose, most_nodes};
use reversi_oracle::{
    Board,
    shapes::CORNERS,
    strategies::{any_board, boards, played, seeded},
};

fn game_on(board: &Board) -> Game {
    Game::from_position(board.to_string().parse().unwrap())
}

/// The board of a game, which has made any forced pass.
fn to_move(board: Board) -> Board {
    if board.moves().is_empty() { board.pass() } else { board }
}

/// The oracle's own solver has no cut-offs, which twelve squares need.
fn solve(board: &Board, mut alpha: i32, beta: i32) -> i32 {
    let moves = board.moves();
    if moves.is_empty() {
        return if board.is_over() {
            board.final_score()
        } else {
            -solve(&board.pass(), -beta, -alpha)
        };
    }
    for square in moves {
        if alpha < beta {
            alpha = alpha.max(-solve(&board.play(square), -beta, -alpha));
        }
    }
    alpha
}

fn strengths() -> impl Strategy<Value = Strength> {
    prop_oneof![
        proptest::sample::select(Level::ALL).prop_map(Strength::Level),
        (400..=2800).prop_map(|points| Rating::clamped(points).into()),
    ]
}

/// The margins of `one` against `other`, with each colour in turn.
fn margins(one: Strength, other: Strength) -> impl Iterator<Item = i32> {
    (0..).map(move |seed: u64| {
        let (mut game, color) = (Game::new(), Color::ALL[seed as usize % 2]);
        while let Some(turn) = game.turn() {
            let strength = if turn == color { one } else { other };
            game.play(choose(&game, strength, seed).unwrap()).unwrap();
        }
        game.position().final_score(color)
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_move_is_legal_and_within_its_nodes(board in any_board(0..=62), strength in strengths(), seed: u64) {
        let mut thinking = Thinking::new(&game_on(&board), strength, seed);
        match (thinking.finish(), to_move(board).moves()) {
            (Some(square), legal) => prop_assert!(legal.contains(&square.index())),
            (None, legal) => prop_assert!(legal.is_empty()),
        }
        prop_assert!(thinking.nodes() <= most_nodes(strength));
    }

    #[test]
    fn pauses_change_nothing(board in any_board(0..=60), strength in strengths(), seed: u64, slice in 1..40u32) {
        let mut whole = Thinking::new(&game_on(&board), strength, seed);
        let (mut sliced, expected) = (whole.clone(), whole.finish());
        let chosen = loop {
            let before = sliced.nodes();
            match sliced.think(slice) {
                Poll::Pending => prop_assert_eq!(sliced.nodes(), before + slice),
                Poll::Ready(square) => break square,
            }
        };
        prop_assert_eq!((chosen, sliced.nodes()), (expected, whole.nodes()));
        prop_assert_eq!(sliced.think(slice), Poll::Ready(expected));
    }

    #[test]
    fn the_way_to_a_position_does_not_matter((moves, board) in played(0..=59), strength in strengths(), seed: u64) {
        let game = Game::from_moves(moves.iter().map(|&index| Square::ALL[index])).unwrap();
        prop_assert_eq!(choose(&game, strength, seed), choose(&game_on(&board), strength, seed));
    }

    #[test]
    fn medium_takes_corners_and_keeps_away_from_empty_ones(board in boards(1..=55), seed: u64) {
        if let Some(square) = choose(&game_on(&board), Level::Medium, seed) {
            let (board, chosen) = (to_move(board), square.index());
            let is_risky = |square: &usize| board.empty_corner_beside(*square).is_some();
            if board.moves().iter().any(|square| CORNERS.contains(square)) {
                prop_assert!(CORNERS.contains(&chosen));
            } else {
                prop_assert!(!is_risky(&chosen) || board.moves().iter().all(is_risky));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn hard_and_above_play_the_last_twelve_squares_perfectly(board in any_board(7..=12), level in 2..5usize, seed: u64) {
        if let Some(square) = choose(&game_on(&board), Level::ALL[level], seed) {
            let board = to_move(board);
            let reached = -solve(&board.play(square.index()), -64, 64);
            prop_assert!(solve(&board, reached, reached + 1) <= reached);
        }
    }
}

#[test]
fn each_strength_beats_a_much_lower_one() {
    let levels = Vec::from_iter(Level::ALL[..4].iter().map(|&level| level.into()));
    let ratings = Vec::from_iter([400, 900, 1400, 1900, 2400].map(|it| Rating::clamped(it).into()));
    for pair in levels.windows(2).chain(ratings.windows(2)) {
        let wins = margins(pair[1], pair[0]).take(20).filter(|&margin| margin > 0).count();
        assert!(wins >= 15, "{} against {}", pair[1], pair[0]);
    }
}

#[test]
fn the_work_never_falls_as_the_rating_rises() {
    assert!((400..=2800).map(|points| most_nodes(Rating::clamped(points))).is_sorted());
}

#[test]
fn games_vary_with_the_seed_at_every_level() {
    for &level in Level::ALL {
        let mut openings = Vec::from_iter((0..12).map(|seed| {
            let mut game = Game::new();
            for _ in 0..8 {
                game.play(choose(&game, level, seed).unwrap()).unwrap();
            }
            game.position().canonical()
        }));
        openings.sort();
        openings.dedup();
        assert!(openings.len() >= 3, "{level} has {} openings", openings.len());
    }
}
