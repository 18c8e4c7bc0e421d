//! Play, undo and redo from any start, against a list of the oracle's boards.
#![no_main]

use reversi_core::{Game, Square};
use reversi_oracle::Board;

#[derive(Debug, arbitrary::Arbitrary)]
enum Action {
    /// One of the legal moves.
    Play(u8),
    /// Any square, legal or not.
    Try(u8),
    Undo,
    Redo,
    Seek(u8),
}

fn pass_if_stuck(board: Board) -> Board {
    if board.moves().is_empty() && !board.is_over() { board.pass() } else { board }
}

libfuzzer_sys::fuzz_target!(|input: (Option<(u64, u64, bool)>, Option<u64>, bool, Vec<Action>)| {
    let (start, holes, is_anti, actions) = input;
    let start =
        start.map_or(Board::start(), |(black, white, turn)| Board::from_bits(black, white, turn));
    let start = Board { is_anti, ..start.with_holes(holes.unwrap_or(0)) };
    let mut game = Game::from_position(start.to_string().parse().unwrap());
    let (mut boards, mut current) = (vec![pass_if_stuck(start)], 0);
    for action in actions {
        let (board, last) = (boards[current], boards.len() - 1);
        match action {
            Action::Play(choice) | Action::Try(choice) => {
                let (moves, choice) = (board.moves(), usize::from(choice));
                let picks_legal = matches!(action, Action::Play(_)) && !moves.is_empty();
                let square = if picks_legal { moves[choice % moves.len()] } else { choice % 64 };
                let placed = game.play(Square::ALL[square]);
                assert_eq!(placed.is_ok(), moves.contains(&square));
                if let Ok(placed) = placed {
                    assert!(placed.flipped().iter().map(Square::index).eq(board.flips(square)));
                    current += 1;
                    boards.splice(current.., [pass_if_stuck(board.play(square))]);
                }
            }
            Action::Undo => {
                assert_eq!(game.undo().is_some(), current > 0);
                current = current.saturating_sub(1);
            }
            Action::Redo => {
                assert_eq!(game.redo().is_some(), current < last);
                current = last.min(current + 1);
            }
            Action::Seek(placements) => {
                game.seek(placements.into());
                current = last.min(placements.into());
            }
        }
        assert_eq!(game.position().to_string(), boards[current].to_string());
        let position = game.position();
        assert_eq!(position.final_score(position.turn()), boards[current].final_score());
    }
    assert_eq!(Game::from(game.pack()).position(), game.position());
    assert_eq!(game.to_string().parse(), Ok(game));
});
