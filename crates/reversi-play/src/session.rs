use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use reversi_core::{Bitboard, Game, IllegalMove, Move, Placement, Square};

use crate::{
    GameId, GameResult, Refusal, Request, SavedGame, Settings, Tally, Task, Ticket,
    seating::Seating,
};

/// Everything that a front end shows, and every action that it forwards.
///
/// The board shows the saved game, or a side game while one is [open](Self::open_side_game). The
/// methods that read and change "the game" mean the one on the board.
///
/// ```
/// use reversi_core::Square;
/// use reversi_play::{Opponent, Session};
///
/// let mut session = Session::new(42);
/// session.set_settings(session.settings().with_opponent(Opponent::Human));
/// session.play(Square::F5)?;
/// assert_eq!(session.status(), "Black played f5. White to move.");
/// # Ok::<(), reversi_play::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    saved: SavedGame,
    pub(crate) side: Option<SideGame>,
    tally: Tally,
    results: Vec<(GameId, GameResult)>,
    hint: Hint,
    hint_words: Option<String>,
    /// Counts the changes to the game, from a random start, so that sessions have different tickets.
    revision: u32,
    random: Xoshiro256PlusPlus,
}

#[derive(Clone, Debug)]
pub(crate) struct SideGame {
    /// The game as it was opened, to come back to after playing on.
    pub record: Game,
    pub seating: Seating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hint {
    None,
    Wanted,
    Shown(Square),
}

impl Session {
    /// A new game with the default settings and an empty tally.
    ///
    /// Each game's seed and identity are drawn from `entropy`, so give a fresh random number at
    /// every start. To repeat a game, use [`new_game_with_seed`](Self::new_game_with_seed).
    pub fn new(entropy: u64) -> Self {
        let blank = SavedGame::new(0.into(), Settings::new(), Game::new(), 0);
        let mut session = Self::resume(blank, Tally::default(), entropy);
        session.new_game();
        session
    }

    /// Carries on from a saved game and tally. `entropy` is as for [`new`](Self::new).
    pub fn resume(mut saved: SavedGame, tally: Tally, entropy: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(entropy);
        // Two copies that open a board on which no player has moved go on to play two games.
        if !saved.seating.has_begun() {
            saved.id = random.next_u64().into();
        }
        let (results, revision) = (Vec::new(), random.next_u32());
        let mut session = Self {
            saved,
            side: None,
            tally,
            results,
            hint: Hint::None,
            hint_words: None,
            revision,
            random,
        };
        session.game_changed();
        session
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        &self.seating().game
    }

    /// The settings of the game on the board.
    pub fn settings(&self) -> Settings {
        self.seating().settings
    }

    /// Changes the settings. A new opponent, level or colour starts a new game, except in a side
    /// game, where the change lasts until it is closed.
    pub fn set_settings(&mut self, settings: Settings) {
        let only_display = settings.plays_like(self.settings());
        let saved = &mut self.saved.seating.settings;
        *saved = saved.with_show_legal_moves(settings.show_legal_moves());
        self.seating_mut().settings = settings;
        match self.side {
            _ if only_display => {}
            Some(_) => self.game_changed(),
            None => self.new_game(),
        }
    }

    /// Closes any side game, and replaces the saved game with a new one that has a fresh seed.
    pub fn new_game(&mut self) {
        let seed = self.fresh_seed();
        self.new_game_with_seed(seed);
    }

    /// Starts a [new game](Self::new_game) in which the computer plays from this seed.
    pub fn new_game_with_seed(&mut self, seed: u64) {
        let id = self.random.next_u64().into();
        self.saved = SavedGame::new(id, self.saved.settings(), Game::new(), seed);
        self.side = None;
        self.game_changed();
    }

    /// Whether the game waits for the computer's move.
    pub fn is_computers_turn(&self) -> bool {
        self.seating().is_computers_turn()
    }

    /// The squares to mark as legal: none on the computer's turn, or with the setting off.
    pub fn marked_moves(&self) -> Bitboard {
        let shown = self.settings().show_legal_moves() && !self.is_computers_turn();
        if shown { self.game().legal_moves() } else { Bitboard::EMPTY }
    }

    /// Places a player's disc. While stepping through a side game, it [plays on](Self::play_on).
    ///
    /// # Errors
    ///
    /// If the move is illegal, or it is the computer's turn.
    pub fn play(&mut self, square: Square) -> Result<Placement, Refusal> {
        self.check_players_turn()?;
        let placed = self.seating_mut().game.play(square)?;
        self.seating_mut().stop_browsing(placed.color());
        self.game_changed();
        Ok(placed)
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        self.seating().undo_target().is_some()
    }

    /// Whether [`redo`](Self::redo) would do anything.
    pub fn can_redo(&self) -> bool {
        self.seating().redo_target().is_some()
    }

    /// Takes back a player's last move, and all the computer's replies to it.
    ///
    /// # Errors
    ///
    /// If no player has moved.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.go_to(self.seating().undo_target().ok_or(Refusal::NothingToUndo)?);
        Ok(())
    }

    /// Reverses the last [`undo`](Self::undo).
    ///
    /// # Errors
    ///
    /// If nothing was undone since the last move.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.go_to(self.seating().redo_target().ok_or(Refusal::NothingToRedo)?);
        Ok(())
    }

    /// Makes a hint the next [`request`](Self::request), unless one is on show already.
    ///
    /// # Errors
    ///
    /// If the game is over, or it is the computer's turn.
    pub fn ask_hint(&mut self) -> Result<(), Refusal> {
        self.check_players_turn()?;
        if self.hint == Hint::None {
            self.hint = Hint::Wanted;
        }
        Ok(())
    }

    /// The suggested square, from when the engine answers until the game changes.
    pub fn hint(&self) -> Option<Square> {
        match self.hint {
            Hint::Shown(square) => Some(square),
            Hint::None | Hint::Wanted => None,
        }
    }

    /// Has the [`status`](Self::status) give the hint on show in these words, such as
    /// `h8 takes the corner`, in place of its bare square.
    pub fn explain_hint(&mut self, words: impl Into<String>) {
        self.hint_words = self.hint().map(|_| words.into());
    }

    /// The hint on show in the words that [explain](Self::explain_hint) it, or else as its square.
    pub fn hint_words(&self) -> Option<String> {
        self.hint_words.clone().or_else(|| self.hint().map(|square| square.to_string()))
    }

    /// What an engine should be working on now. Work on any other request can be abandoned.
    pub fn request(&self) -> Option<Request> {
        let seating = self.seating();
        let task = match self.hint {
            Hint::Wanted => Task::Hint,
            _ if seating.is_computers_turn() => {
                Task::Move { level: seating.settings.level(), seed: seating.seed }
            }
            _ => return None,
        };
        let position = seating.game.position();
        // The position tells apart even sessions that were given the same entropy.
        let ticket = (self.revision ^ position.stable_hash() as u32).into();
        Some(Request { ticket, position, task })
    }

    /// Takes an engine's answer: plays the computer's move and returns it, or shows the hint.
    ///
    /// # Errors
    ///
    /// If the ticket is void, or the move illegal. Nothing changes.
    pub fn answer(
        &mut self,
        ticket: Ticket,
        answer: impl Into<Move>,
    ) -> Result<Option<Placement>, Refusal> {
        let request = self.request().filter(|request| request.ticket == ticket);
        let request = request.ok_or(Refusal::VoidTicket)?;
        let square = answer.into().square().ok_or(IllegalMove::PassNotForced)?;
        if request.task == Task::Hint {
            request.position.play(square)?;
            self.hint = Hint::Shown(square);
            return Ok(None);
        }
        let placed = self.seating_mut().game.play(square)?;
        self.game_changed();
        Ok(Some(placed))
    }

    /// The game to save, which is never a side game.
    pub const fn saved_game(&self) -> &SavedGame {
        &self.saved
    }

    /// The results of all games, in this session and before it.
    pub const fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Replaces the tally, as a store does to bring in the results of other running copies.
    pub const fn set_tally(&mut self, tally: Tally) {
        self.tally = tally;
    }

    /// The games that this session has added to the tally, oldest first.
    pub fn results(&self) -> &[(GameId, GameResult)] {
        &self.results
    }

    pub(crate) fn seating(&self) -> &Seating {
        self.side.as_ref().map_or(&self.saved.seating, |side| &side.seating)
    }

    pub(crate) fn seating_mut(&mut self) -> &mut Seating {
        self.side.as_mut().map_or(&mut self.saved.seating, |side| &mut side.seating)
    }

    /// Short enough for a player to note down and type again.
    pub(crate) fn fresh_seed(&mut self) -> u64 {
        self.random.next_u32().into()
    }

    /// Voids older tickets and the hint, and counts the saved game if it has just finished.
    pub(crate) fn game_changed(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        self.hint = Hint::None;
        self.hint_words = None;
        if let Some(result) = self.saved.take_result() {
            self.tally.add(result, 1);
            self.results.push((self.saved.id, result));
        }
    }

    fn go_to(&mut self, placements: usize) {
        self.seating_mut().game.seek(placements);
        self.game_changed();
    }

    fn check_players_turn(&self) -> Result<(), Refusal> {
        match self.game().turn() {
            None => Err(IllegalMove::GameOver.into()),
            Some(_) if self.is_computers_turn() => Err(Refusal::ComputersTurn),
            Some(_) => Ok(()),
        }
    }
}
