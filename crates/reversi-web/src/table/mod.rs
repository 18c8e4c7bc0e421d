//! The page's half: the game, its save, and what the engine should be doing.

mod assignment;
mod export;

mod shelf;
mod state;
mod storage;
mod study;
mod view;

use reversi_core::Square;
use reversi_persist::{Autosave, Record};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::{
    assignment::Assignment,
    export::Export,
    shelf::Shelf,
    state::State,
    storage::LocalStorage,
    view::{Choices, View},
};
use crate::protocol::{Job, Reply, Work};

/// One page's game. An action that the rules refuse does nothing.
#[wasm_bindgen]
pub struct Table {
    state: State,
    autosave: Autosave<LocalStorage>,
    assignment: Assignment,
}

/// What the page does after every action.
#[wasm_bindgen]
impl Table {
    /// Resumes the saved game. `entropy` is a fresh random number.
    #[wasm_bindgen(constructor)]
    pub fn new(entropy: u64) -> Self {
        let (autosave, session) = Autosave::load(LocalStorage, entropy);
        Self { state: State::new(session, entropy), autosave, assignment: Assignment::default() }
    }

    /// Saves, and takes in other tabs' results. Returns any trouble that is new.
    pub fn save(&mut self) -> Option<String> {
        let warnings = self.autosave.save(&mut self.state.session);
        warnings.iter().map(ToString::to_string).reduce(|told, next| format!("{told}; {next}"))
    }

    /// What to draw.
    pub fn view(&self) -> Result<Ts<View>, JsError> {
        Ok(View::new(&self.state).into_ts()?)
    }

    /// What the engine should be doing.
    pub fn job(&mut self) -> Result<Option<Ts<Job>>, JsError> {
        Ok(self.assignment.update(self.state.need()).map(|job| job.into_ts()).transpose()?)
    }

    /// Takes the engine's reply, unless it is late.
    pub fn hear(&mut self, reply: Ts<Reply>) -> Result<(), JsError> {
        let Reply { id, finding } = reply.to_rust()?;
        if let Some(need) = self.assignment.need(id) {
            self.state.hear(need, finding);
        }
        Ok(())
    }
}

/// Playing.
#[wasm_bindgen]
impl Table {
    /// Plays on the square with this index.
    pub fn play(&mut self, index: usize) {
        if let Some(square) = Square::from_index(index) {
            self.state.play(square);
        }
    }

    /// Returns to the player's previous turn.
    pub fn undo(&mut self) {
        self.state.undo();
    }

    /// Reverses an undo.
    pub fn redo(&mut self) {
        _ = self.state.session.redo();
    }

    /// Asks for a hint.
    pub fn hint(&mut self) {
        _ = self.state.session.ask_hint();
    }

    /// Starts a new game.
    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&mut self) {
        self.state.close_study();
        self.state.session.new_game();
    }

    /// Starts a new game in which the computer plays from `seed`.
    #[wasm_bindgen(js_name = newGameWithSeed)]
    pub fn new_game_with_seed(&mut self, seed: &str) -> Result<(), JsError> {
        let refusal = || JsError::new(&format!("a seed is a whole number from 0 to {}", u64::MAX));
        let seed = seed.parse().map_err(|_| refusal())?;
        self.state.close_study();
        self.state.session.new_game_with_seed(seed);
        Ok(())
    }

    /// Changes the settings.
    pub fn choose(&mut self, choices: Ts<Choices>) -> Result<(), JsError> {
        self.state.session.set_settings(choices.to_rust()?.into());
        Ok(())
    }
}

/// Side games.
#[wasm_bindgen]
impl Table {
    /// Opens one of a shelf's games.
    pub fn open(&mut self, shelf: &Shelf, index: usize) {
        if let Some(record) = shelf.get(index) {
            self.state.open(record.clone(), false);
        }
    }

    /// Opens the game that a link carries.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, text: &str) -> Result<(), JsError> {
        self.state.open(text.parse::<Record>()?, true);
        Ok(())
    }

    /// Returns to the saved game.
    pub fn close(&mut self) {
        self.state.close_study();
    }

    /// Shows the side game after this many discs.
    pub fn seek(&mut self, placements: usize) {
        self.state.session.seek(placements);
    }

    /// Plays on from the side game's position.
    #[wasm_bindgen(js_name = playOn)]
    pub fn play_on(&mut self) {
        self.state.session.play_on();
    }

    /// The game on the board in the named format, or as an `svg` picture.
    pub fn export(&self, format: &str) -> Result<Export, JsError> {
        Export::new(&self.state, format)
    }
}

/// The coach.
#[wasm_bindgen]
impl Table {
    /// Shows or hides the live analysis.
    #[wasm_bindgen(js_name = toggleAnalysis)]
    pub fn toggle_analysis(&mut self) {
        self.state.wants_analysis ^= true;
    }

    /// Has the game on the board reviewed, as a side game.
    pub fn review(&mut self) {
        self.state.review();
    }

    /// Opens a new puzzle of the named difficulty.
    #[wasm_bindgen(js_name = newPuzzle)]
    pub fn new_puzzle(&mut self, difficulty: String) {
        self.state.new_puzzle(difficulty);
    }

    /// Opens the next of a game's puzzles, or else a new one.
    #[wasm_bindgen(js_name = nextPuzzle)]
    pub fn next_puzzle(&mut self, difficulty: String) {
        self.state.next_puzzle(difficulty);
    }

    /// Opens the puzzles that came up in the game on the board, to be followed by new ones.
    #[wasm_bindgen(js_name = puzzlesInGame)]
    pub fn puzzles_in_game(&mut self, difficulty: String) {
        let game = self.state.record().into_game();
        self.state.find_puzzles(Work::PuzzlesIn(game.into()), difficulty);
    }
}
