mod checker;
mod explanations;
mod manual;
mod puzzles;
mod reasons;
mod review;
mod story;

use reversi_ai::Monitor;
use reversi_core::{Game, Position, Square};
use reversi_oracle::{Board, Cell};

fn board(position: Position) -> Board {
    Board::read(&position.to_string())
}

fn game(squares: &[usize]) -> Game {
    let mut game = Game::new();
    for &square in squares {
        game.play(Square::ALL[square]).unwrap();
    }
    game
}

fn empties(board: &Board) -> usize {
    board.count(Cell::Empty)
}

/// The moves that win, by plain minimax.
fn winners(board: &Board) -> Vec<usize> {
    board.moves().into_iter().filter(|&square| board.play(square).solve() < 0).collect()
}

/// Stops the work once, when it has been asked this many times.
struct StopsAfter(u32);

impl Monitor for StopsAfter {
    fn should_stop(&mut self) -> bool {
        self.0 = self.0.wrapping_sub(1);
        self.0 == u32::MAX
    }
}
