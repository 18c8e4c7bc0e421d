//! A game as both protocols have it. `Game` passes at once; here a pass is made only when it is
//! written, or implied by the other side's move.

use reversi_core::{Color, Game, IllegalMove, Move, Position};

#[derive(Default)]
pub struct PassHistory {
    game: Game,
    position: Position,
    /// The position before each move that was written, which is what an undo takes back.
    earlier: Vec<Position>,
}

impl PassHistory {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// Whether it is the turn of `color`, or would be once the other side had passed.
    pub fn may_move(&self, color: Color) -> bool {
        self.position.turn() == color || self.position.legal_moves().is_empty()
    }

    /// Makes a move for a `color` that [may move](Self::may_move).
    pub fn play(&mut self, color: Color, played: Move) -> Result<(), IllegalMove> {
        let before = self.position.with_turn(color);
        let after = match played {
            // Go controllers end a game with a pass by each side.
            Move::Pass if before.is_over() => before,
            _ => before.play(played)?,
        };
        if let Move::Place(square) = played {
            self.game.play(square)?;
        }
        self.earlier.push(std::mem::replace(&mut self.position, after));
        Ok(())
    }

    /// Takes back the last move that was written, and returns the position before it.
    pub fn undo(&mut self) -> Option<Position> {
        let before = self.earlier.pop()?;
        if before.empties() != self.position.empties() {
            self.game.undo();
        }
        self.position = before;
        Some(before)
    }
}

/// Only NBoard has other starts, and numbers the plies.
#[cfg(feature = "ai")]
impl PassHistory {
    pub fn starting_from(position: Position) -> Self {
        Self { game: Game::from_position(position), position, earlier: Vec::new() }
    }

    /// The position after each number of plies, from none. An implied pass is a ply too.
    pub fn positions(&self) -> Vec<Position> {
        let mut plies = self.game.moves();
        let next = |&position: &Position| {
            (position != self.position).then(|| position.play(plies.next()?).ok())?
        };
        std::iter::successors(Some(self.game.start()), next).collect()
    }
}
