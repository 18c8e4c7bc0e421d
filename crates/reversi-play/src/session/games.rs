//! Beginning, resuming and replacing a session's games.

use alloc::vec::Vec;
use core::mem;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use reversi_core::Game;

use crate::{Board, GameId, Refusal, SavedGame, SavedSession, Session, Settings};

impl Session {
    /// A new game with the default settings and an empty tally.
    ///
    /// Each game's seed and identifier are derived from `entropy`, so pass a fresh random number
    /// each time the program starts. To repeat a game, use
    /// [`new_game_with_seed`](Self::new_game_with_seed).
    pub fn new(entropy: u64) -> Self {
        let blank = SavedGame::new(GameId(0), Board::new(Game::new(), Settings::new(), 0));
        let mut session = Self::resume(SavedSession::new(blank), entropy);
        session.new_game();
        session
    }

    /// Carries on from what was [saved](Self::saved). `entropy` is a fresh random number, as for
    /// [`new`](Self::new).
    pub fn resume(mut saved: SavedSession, entropy: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(entropy);
        // If no player has moved, two copies of the program that load this save will play two
        // different games, so each needs its own identifier.
        if !saved.game.has_begun() {
            saved.game.id = GameId(random.next_u64());
        }
        saved.game.board.revision = random.next_u32();
        saved.game.board.changed();
        let mut session = Self { saved, finished: Vec::new(), random };
        session.count_if_finished();
        session
    }

    /// Everything that should outlast the program.
    pub const fn saved(&self) -> &SavedSession {
        &self.saved
    }

    /// The games that have finished since this value was created, each as it stood at its first
    /// finish, oldest first.
    pub fn finished_games(&self) -> &[SavedGame] {
        &self.finished
    }

    /// Takes over a newer state, such as one that another running copy has saved. The hint and the
    /// tickets stay valid if the game on the board [plays alike](SavedGame::plays_like).
    pub fn follow(&mut self, mut newer: SavedSession) {
        let (ours, theirs) = (&self.saved.game, &mut newer.game);
        let plays_alike = ours.plays_like(theirs);
        if !theirs.has_begun() {
            theirs.id = if plays_alike { ours.id } else { GameId(self.random.next_u64()) };
        }
        if plays_alike {
            let shown = theirs.board.settings().show_legal_moves();
            theirs.board = ours.board.clone();
            theirs.board.show_legal_moves(shown);
        } else {
            theirs.board.revision = ours.board.revision;
            theirs.board.changed();
        }
        self.saved = newer;
        self.count_if_finished();
    }

    /// Changes the settings. Any change other than showing legal moves starts a new game.
    pub fn set_settings(&mut self, settings: Settings) {
        self.saved.game.board.show_legal_moves(settings.show_legal_moves());
        if !settings.plays_like(self.settings()) {
            self.new_game_with(settings);
        }
    }

    /// Replaces the game with a new one that has a fresh seed. If the old game was unfinished, it
    /// can be [restored](Self::restore).
    pub fn new_game(&mut self) {
        self.new_game_with(self.settings());
    }

    /// Starts a [new game](Self::new_game) with these settings, even if they have not changed.
    pub fn new_game_with(&mut self, settings: Settings) {
        // The seed has only 32 bits, so that a player can note it down and type it again.
        let seed = self.random.next_u32().into();
        self.begin(settings, seed);
    }

    /// Starts a [new game](Self::new_game) in which the computer plays from this seed.
    pub fn new_game_with_seed(&mut self, seed: u64) {
        self.begin(self.settings(), seed);
    }

    /// Restores one of the [restorable](SavedSession::restorable) games with its settings. Index 0
    /// is the latest. If the game on the board is unfinished, it becomes the latest restorable
    /// game, so `restore(0)` then switches back to it.
    ///
    /// # Errors
    ///
    /// Fails if there is no such game.
    pub fn restore(&mut self, index: usize) -> Result<(), Refusal> {
        self.saved.restorable.get(index).ok_or(Refusal::NothingToRestore)?;
        let mut restored = self.saved.restorable.remove(index);
        restored.left_at = None;
        restored.board.show_legal_moves(self.settings().show_legal_moves());
        self.replace_game(restored);
        Ok(())
    }

    fn begin(&mut self, settings: Settings, seed: u64) {
        let settings = settings.adapted_to(self.saved.rating.unwrap_or_default().even_opponent());
        let settings = settings.after(self.settings());
        let game = settings.start().game(settings.first_position(), settings.favoured(), seed);
        let board = Board::new(game, settings, seed);
        let id = GameId(self.random.next_u64());
        let room = self.saved.restorable.len().max(SavedSession::MAX_RESTORABLE);
        self.replace_game(SavedGame::new(id, board));
        self.saved.restorable.truncate(room);
    }

    fn replace_game(&mut self, mut game: SavedGame) {
        game.board.revision = self.board().revision;
        game.board.changed();
        let replaced = mem::replace(&mut self.saved.game, game);
        if replaced.is_unfinished() {
            self.saved.restorable.insert(0, replaced);
        }
        self.count_if_finished();
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
pub(super) struct Stored {
    saved: SavedSession,
    entropy: u64,
}

#[cfg(feature = "serde")]
impl From<Session> for Stored {
    fn from(Session { saved, mut random, .. }: Session) -> Self {
        Self { saved, entropy: random.next_u64() }
    }
}

#[cfg(feature = "serde")]
impl From<Stored> for Session {
    fn from(Stored { saved, entropy }: Stored) -> Self {
        Self { saved, finished: Vec::new(), random: Xoshiro256PlusPlus::seed_from_u64(entropy) }
    }
}
