//! A game with explicit passes, as both protocols need it. `Game` makes a forced pass at once. Here
//! a pass is made only when a command sends it, or when the other side's move implies it.

use reversi_core::{Color, Game, IllegalMove, Move, Position};

#[derive(Default)]
pub struct PassHistory {
    game: Game,
    position: Position,
    /// The position before each move that was sent. An undo returns to the last of them.
    earlier: Vec<Position>,
}

impl PassHistory {
    pub fn starting_from(position: Position) -> Self {
        Self { game: Game::from_position(position), position, earlier: Vec::new() }
    }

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

    /// Takes back the last move that was sent, and returns the position before it.
    pub fn undo(&mut self) -> Option<Position> {
        let before = self.earlier.pop()?;
        if before.empties() != self.position.empties() {
            self.game.undo();
        }
        self.position = before;
        Some(before)
    }
}

/// Only the NBoard protocol refers to plies by number.
#[cfg(feature = "ai")]
impl PassHistory {
    /// The starting position, and the position after each ply. An implied pass is a ply too.
    pub fn positions(&self) -> Vec<Position> {
        let mut plies = self.game.moves();
        let next = |&position: &Position| {
            (position != self.position).then(|| position.play(plies.next()?).ok())?
        };
        std::iter::successors(Some(self.game.start()), next).collect()
    }
}
