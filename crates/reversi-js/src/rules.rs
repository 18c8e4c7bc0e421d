//! The class `Game`. These comments are also those of its TypeScript declarations.

use reversi_core::{Color, Goal, Move, Outcome, Placement, Shape, Square};
use wasm_bindgen::prelude::*;

use crate::arguments::{parse_square, text};
use crate::failure::{Failure, bad};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"export type Color = "black" | "white";
export type Goal = "most" | "fewest";"#;

/// A position with the moves that led to it. A side with no legal move passes automatically.
#[wasm_bindgen]
pub struct Game(reversi_core::Game);

fn names(squares: impl IntoIterator<Item = Square>) -> Vec<String> {
    squares.into_iter().map(|square| square.to_string()).collect()
}

fn name(color: Option<Color>) -> Option<String> {
    color.map(|color| color.name().into())
}

#[wasm_bindgen]
impl Game {
    /// A new game, or the one with this transcript, such as `"f5d6"`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "string")] transcript: &JsValue,
    ) -> Result<Self, Failure> {
        Ok(Self(if transcript.is_undefined() {
            reversi_core::Game::new()
        } else {
            text(transcript, "a transcript")?.parse()?
        }))
    }

    /// A new game on a board with a size such as `"6x6"` or a name such as `"octagon"`. The `goal` says
    /// whether the most discs win, as usual, or the fewest.
    #[wasm_bindgen(js_name = onBoard)]
    pub fn on_board(
        #[wasm_bindgen(unchecked_param_type = "string")] board: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Goal")] goal: &JsValue,
    ) -> Result<Self, Failure> {
        let goal = if goal.is_undefined() {
            Goal::Most
        } else {
            text(goal, "a goal")?.parse().map_err(bad)?
        };
        let start = text(board, "a board")?.parse::<Shape>().map_err(bad)?.start().with_goal(goal);
        Ok(Self(reversi_core::Game::from_position(start)))
    }

    /// The boards to offer in a menu, as `onBoard` takes them.
    pub fn boards() -> Vec<String> {
        Shape::choices().map(|board| board.to_string()).collect()
    }

    /// A game that starts from a board: 64 of `X`, `O`, `-` and `H` for a hole, from a1 to h8, and
    /// `X` or `O` to move. The word `anti` follows if the fewest discs win.
    #[wasm_bindgen(js_name = fromBoard)]
    pub fn from_board(
        #[wasm_bindgen(unchecked_param_type = "string")] board: &JsValue,
    ) -> Result<Self, Failure> {
        Ok(Self(reversi_core::Game::from_position(text(board, "a board")?.parse().map_err(bad)?)))
    }

    /// The squares played, as `f5d6`. An unusual start comes before them, as `BOARD;`.
    #[wasm_bindgen(getter)]
    pub fn transcript(&self) -> String {
        self.0.to_string()
    }

    /// The position now, as `fromBoard` takes it.
    #[wasm_bindgen(getter)]
    pub fn board(&self) -> String {
        self.0.position().to_string()
    }

    /// The squares that are not part of the board.
    #[wasm_bindgen(getter)]
    pub fn holes(&self) -> Vec<String> {
        names(self.0.position().holes())
    }

    /// Whether the most discs win, or the fewest.
    #[wasm_bindgen(getter, unchecked_return_type = "Goal")]
    pub fn goal(&self) -> String {
        self.0.position().goal().name().into()
    }

    /// The squares played, with no passes.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> Vec<String> {
        names(self.0.placements().map(Placement::square))
    }

    /// Whose move it is, unless the game is over.
    #[wasm_bindgen(getter, unchecked_return_type = "Color | undefined")]
    pub fn turn(&self) -> Option<String> {
        name(self.0.turn())
    }

    /// The squares that can be played, which are none only when the game is over.
    #[wasm_bindgen(getter, js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        names(self.0.legal_moves())
    }

    /// Whether neither side can move.
    #[wasm_bindgen(getter, js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// Who has won. It is undefined in a draw, and while the game goes on.
    #[wasm_bindgen(getter, unchecked_return_type = "Color | undefined")]
    pub fn winner(&self) -> Option<String> {
        name(self.0.outcome().and_then(Outcome::winner))
    }

    /// The name of the last opening that the game has reached.
    #[cfg(feature = "rules")]
    #[wasm_bindgen(getter)]
    pub fn opening(&self) -> Option<String> {
        reversi_openings::Opening::last_in(&self.0).map(|opening| opening.name().into())
    }

    /// The discs that a move would flip, which are none if it is illegal.
    pub fn flips(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] square: &JsValue,
    ) -> Result<Vec<String>, Failure> {
        Ok(names(self.0.position().flips(parse_square(square)?)))
    }

    /// How many discs a colour has.
    pub fn count(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Color")] color: &JsValue,
    ) -> Result<usize, Failure> {
        Ok(self.0.position().count(text(color, "a colour")?.parse().map_err(bad)?))
    }

    /// The colour of the disc on a square, if there is one.
    #[wasm_bindgen(js_name = colorAt, unchecked_return_type = "Color | undefined")]
    pub fn color_at(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] square: &JsValue,
    ) -> Result<Option<String>, Failure> {
        Ok(name(self.0.position().color_at(parse_square(square)?)))
    }

    /// Places a disc, and returns the discs that it flipped. An illegal move throws, and changes nothing.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] square: &JsValue,
    ) -> Result<Vec<String>, Failure> {
        Ok(names(self.0.play(parse_square::<Move>(square)?)?.flipped()))
    }

    /// Takes back the last move, if there is one, and returns its square.
    pub fn undo(&mut self) -> Option<String> {
        self.0.undo().map(|placed| placed.square().to_string())
    }

    /// Plays the move that was undone last, if there is one, and returns its square.
    pub fn redo(&mut self) -> Option<String> {
        self.0.redo().map(|placed| placed.square().to_string())
    }

    /// An independent copy of the game.
    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// The transcript.
    #[wasm_bindgen(js_name = toString)]
    pub fn to_text(&self) -> String {
        self.transcript()
    }

    /// The transcript, so that `JSON.stringify` keeps the game.
    #[wasm_bindgen(js_name = toJSON)]
    pub fn to_json(&self) -> String {
        self.transcript()
    }
}
