//! Positions and games against the oracle, and the cases that Reversi programs get wrong.

use proptest::prelude::*;
use reversi_core::{Color::*, Square::*, *};
use reversi_oracle::{Board, strategies::*};

fn position(board: Board) -> Position {
    board.to_string().parse().unwrap()
}

fn game(squares: &[usize]) -> Game {
    let mut game = Game::new();
    for &square in squares {
        game.play(Square::ALL[square]).unwrap();
    }
    game
}

/// The first game that `wanted` accepts, among games that pick their moves by a counter.
fn finished_game(wanted: impl Fn(&Game) -> bool) -> Game {
    let play = |mut state: u64| {
        let mut game = Game::new();
        while !game.is_over() {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
            let moves = game.legal_moves();
            game.play(moves.iter().nth((state >> 33) as usize % moves.len()).unwrap()).unwrap();
        }
        game
    };
    (0..100_000).map(play).find(wanted).unwrap()
}

#[test]
fn perft_matches_the_published_counts() {
    let counts = [1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800];
    for (depth, count) in (0..).zip(counts) {
        assert_eq!(perft(Position::START, depth), count);
    }
}

#[test]
fn perft_on_six_by_six_matches_a_plain_search() {
    let start = Shape::rectangle(6, 6).unwrap().start();
    assert_eq!(
        start.to_string(),
        format!("{0}{0}--OX--HH--XO--HH{0}{0}{1} X", "------HH", "H".repeat(16))
    );
    assert!(
        (1..=8).map(|depth| perft(start, depth)).eq([4, 12, 56, 244, 1364, 7604, 47740, 308716])
    );
}

#[test]
fn boards_are_named_and_bad_ones_refused() {
    for board in Shape::choices() {
        assert_eq!((board.to_string().parse(), Shape::of(board.start())), (Ok(board), Some(board)));
        assert_eq!(board.start().legal_moves().len(), 4, "{board}");
    }
    assert_eq!(
        "3x8".parse::<Shape>().unwrap_err().to_string(),
        "a board is from 4x4 to 8x8, not 3x8"
    );
    assert_eq!(" 6 × 4".parse::<Shape>().unwrap().start().play(G1), Err(IllegalMove::Hole(G1)));
}

#[test]
fn a_stuck_player_passes_automatically() {
    let game: Game = "d3c3b3b2f5a3a1c1".parse().unwrap();
    assert_eq!(game.turn(), Some(White));
    assert_eq!(game.legal_moves(), Bitboard::from_iter([E3, F6]));
    assert!(game.last().unwrap().forced_pass());
}

#[test]
fn a_wipeout_ends_the_game_and_takes_the_empty_squares() {
    let mut game: Game = "d3c3b3d2e1d6d7e3f4".parse().unwrap();
    let end = game.position();
    assert_eq!((end.count(Black), end.count(White)), (13, 0));
    assert_eq!((end.final_score(Black), end.final_score(White)), (64, -64));
    assert_eq!((game.turn(), game.outcome()), (None, Some(Outcome::Win(Black))));
    assert_eq!(game.play(A1), Err(IllegalMove::GameOver));
    assert_eq!(end.play(Move::Pass), Err(IllegalMove::GameOver));
}

#[test]
fn equal_counts_draw() {
    let game = finished_game(|game| Color::ALL.map(|side| game.position().count(side)) == [32, 32]);
    assert_eq!(game.outcome(), Some(Outcome::Draw));
}

#[test]
fn a_game_of_more_than_64_plies_undoes_and_redoes() {
    let whole = finished_game(|game| game.moves().count() > 64);
    let mut game = whole.clone();
    while game.undo().is_some() {}
    assert_eq!(game.position(), Position::START);
    while game.redo().is_some() {}
    assert_eq!(game.position(), whole.position());
    assert_eq!(game, whole);
}

#[test]
fn playing_forgets_undone_moves_but_a_refusal_does_not() {
    let mut game: Game = "f5d6c3".parse().unwrap();
    game.seek(1);
    assert_eq!(game.play(A1), Err(IllegalMove::NoFlips(A1)));
    assert_eq!(game.undone().len(), 2);
    game.play(F6).unwrap();
    assert_eq!(game.redo(), None);
}

#[test]
fn overlapping_discs_are_refused() {
    let error = Position::new(Bitboard::EDGES, H8.into(), Black).unwrap_err();
    assert_eq!(error.to_string(), "h8 holds both a black and a white disc");
}

#[test]
fn stability_spreads_from_a_corner() {
    let black = Bitboard::from_iter([A1, B1, C1, A2, B2, E1, D4]);
    let position = Position::new(black, D1.into(), Black).unwrap();
    assert_eq!(position.stable_discs(Black), Bitboard::from_iter([A1, B1, C1, A2, B2]));
}

#[test]
fn symmetries_move_squares_as_documented() {
    let images = Symmetry::ALL.map(|symmetry| B1.transform(symmetry));
    assert_eq!(images, [B1, H2, G8, A7, G1, B8, A2, H7]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn positions_follow_the_oracle(board in any_board(0..=60)) {
        let subject = position(board);
        prop_assert_eq!(subject.to_string(), board.to_string());
        prop_assert_eq!(Position::unpack(&subject.pack()), Ok(subject));
        prop_assert!(subject.corners().iter().map(Square::index).eq(board.corners()));
        prop_assert_eq!(subject.is_over(), board.is_over());
        prop_assert_eq!(subject.final_score(subject.turn()), board.final_score());
        let pass = (board.moves().is_empty() && !board.is_over()).then(|| position(board.pass()));
        prop_assert_eq!(subject.play(Move::Pass).ok(), pass);
        for square in Square::ALL {
            let legal = !board.flips(square.index()).is_empty();
            let expected = legal.then(|| position(board.play(square.index())));
            prop_assert_eq!(subject.play(square).ok(), expected);
        }
    }

    #[test]
    fn a_games_plies_lead_to_its_position((squares, board) in played(0..=60)) {
        let game = game(&squares);
        prop_assert_eq!(game.position().with_turn(Black), position(board).with_turn(Black));
        prop_assert_eq!(game.moves().try_fold(game.start(), Position::play), Ok(game.position()));
        for placed in game.placements() {
            prop_assert_eq!(placed.flipped(), placed.before().flips(placed.square()));
        }
        prop_assert_eq!(game.to_string().parse(), Ok(game));
    }

    #[test]
    fn symmetries_keep_the_rules(board in any_board(0..=60)) {
        let original = position(board);
        for symmetry in Symmetry::ALL {
            let image = original.transform(symmetry);
            let moves = original.legal_moves().iter().map(|it| original.transform_square(it, symmetry));
            prop_assert_eq!(image.legal_moves(), Bitboard::from_iter(moves));
            prop_assert_eq!(image.transform(symmetry.inverse()), original);
            prop_assert_eq!(image.canonical(), original.canonical());
        }
    }
}

#[test]
fn a_game_takes_a_move_but_never_a_pass() {
    use reversi_core::{IllegalMove, Move};

    let mut game: Game = "d3c3b3d2e1d6d7e3".parse().unwrap();
    assert_eq!(game.play(Move::Pass), Err(IllegalMove::PassNotForced));
    assert_eq!(game.play(Move::Place(F4)).unwrap().square(), F4);
    assert_eq!(game.play(Move::Pass), Err(IllegalMove::GameOver));
}
