use reversi_core::{Color, Game, Outcome};

use crate::{Forfeit, Settings};

/// A game and who plays it: what the saved game and a side game have in common.
#[derive(Clone, Debug)]
pub(crate) struct Seating {
    pub settings: Settings,
    pub game: Game,
    pub seed: u64,
    /// Whether the game is being stepped through, with nobody playing it.
    pub browsing: bool,
    pub forfeit: Option<Forfeit>,
}

impl Seating {
    pub const fn new(settings: Settings, game: Game, seed: u64) -> Self {
        Self { settings, game, seed, browsing: false, forfeit: None }
    }

    pub fn turn(&self) -> Option<Color> {
        self.game.turn().filter(|_| self.forfeit.is_none())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.forfeit.map(|forfeit| Outcome::Win(!forfeit.loser())).or_else(|| self.game.outcome())
    }

    pub fn imposed(&self) -> usize {
        self.settings.start().imposed()
    }

    pub fn computer(&self) -> Option<Color> {
        self.settings.computer().filter(|_| !self.browsing)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.turn().is_some_and(|turn| !self.is_player(turn))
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

    /// The index of a player's last placement, which was not imposed.
    pub fn players_last(&self) -> Option<usize> {
        let last = self.game.placements().rposition(|placed| self.is_player(placed.color()));
        last.filter(|&index| index >= self.imposed())
    }

    /// How many placements undo leaves: those before a player's last, or all if it only withdraws
    /// a forfeit.
    pub fn undo_target(&self) -> Option<usize> {
        self.forfeit.map(|_| self.game.placements().len()).or_else(|| self.players_last())
    }

    /// How many placements redo leaves: one more, and the computer's replies to it.
    pub fn redo_target(&self) -> Option<usize> {
        let mut undone = self.game.undone();
        undone.next().filter(|_| self.forfeit.is_none())?;
        let replies = undone.take_while(|placed| !self.is_player(placed.color())).count();
        Some(self.game.placements().len() + 1 + replies)
    }

    /// Whether a player has moved, even if the move was undone.
    pub fn has_player_moved(&self) -> bool {
        let history = self.game.placements().chain(self.game.undone());
        history.skip(self.imposed()).any(|placed| self.is_player(placed.color()))
    }
}
