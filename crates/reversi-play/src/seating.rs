use reversi_core::{Color, Game};

use crate::Settings;

/// A game and who plays it: what the saved game and a side game have in common.
#[derive(Clone, Debug)]
pub(crate) struct Seating {
    pub settings: Settings,
    pub game: Game,
    pub seed: u64,
    /// Whether the game is being stepped through, with nobody playing it.
    pub browsing: bool,
}

impl Seating {
    pub fn computer(&self) -> Option<Color> {
        self.settings.computer().filter(|_| !self.browsing)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.game.turn().is_some_and(|turn| !self.is_player(turn))
    }

    pub fn is_player(&self, color: Color) -> bool {
        self.computer() != Some(color)
    }

    /// Seats the player at `color`, if nobody was playing.
    pub fn stop_browsing(&mut self, color: Color) {
        if self.browsing {
            self.browsing = false;
            self.settings = self.settings.with_color(color);
        }
    }

    /// How many placements undo leaves: those before a player's last.
    pub fn undo_target(&self) -> Option<usize> {
        self.game.placements().rposition(|placed| self.is_player(placed.color()))
    }

    /// How many placements redo leaves: one more, and the computer's replies to it.
    pub fn redo_target(&self) -> Option<usize> {
        let mut undone = self.game.undone();
        undone.next()?;
        let replies = undone.take_while(|placed| !self.is_player(placed.color())).count();
        Some(self.game.placements().len() + 1 + replies)
    }

    /// Whether a player has moved, even if the move was undone.
    pub fn has_begun(&self) -> bool {
        let mut history = self.game.placements().chain(self.game.undone());
        history.any(|placed| self.is_player(placed.color()))
    }
}
