//! The class `Clock`. These comments are also those of its TypeScript declarations.

use std::time::Duration;

use reversi_core::TimeControl;
use wasm_bindgen::prelude::*;

use crate::arguments::text;

/// One side's clock. It never changes, and does not measure time itself: pass the time that each
/// move took to `after`.
#[wasm_bindgen]
pub struct Clock(reversi_core::Clock);

#[wasm_bindgen]
impl Clock {
    /// A full clock for a time control such as `"5m+2s"`, which is five minutes for the game and two
    /// more seconds for each move.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] control: &JsValue,
    ) -> Result<Self, JsError> {
        Ok(Self(text(control, "a time control")?.parse::<TimeControl>()?.clock()))
    }

    /// The time left, in milliseconds.
    #[wasm_bindgen(getter)]
    pub fn remaining(&self) -> f64 {
        self.0.remaining().as_secs_f64() * 1000.0
    }

    /// The time that each move adds, in milliseconds.
    #[wasm_bindgen(getter)]
    pub fn increment(&self) -> f64 {
        self.0.increment().as_secs_f64() * 1000.0
    }

    /// The clock after a move that took this long. It is undefined if the time ran out.
    pub fn after(&self, milliseconds: f64) -> Result<Option<Self>, JsError> {
        let spent = Duration::try_from_secs_f64(milliseconds / 1000.0)
            .map_err(|_| JsError::new("a move's time must be a number of 0 or more"))?;
        Ok(self.0.checked_after(spent).map(Self))
    }
}
