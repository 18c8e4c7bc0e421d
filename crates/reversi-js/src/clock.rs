//! The class `Clock`. These comments are also those of its TypeScript declarations.

use std::time::Duration;

use reversi_core::TimeControl;
use wasm_bindgen::prelude::*;

use crate::arguments::text;
use crate::failure::{Failure, bad};

/// It stands between a running clock's two times, which are in microseconds.
const LEFT: &str = "us left +";

/// One side's clock. It never changes, and does not measure time itself: pass the time that each
/// move took to `after`.
#[wasm_bindgen]
pub struct Clock(reversi_core::Clock);

#[wasm_bindgen]
impl Clock {
    /// A full clock for a time control such as `"5m+2s"`, which is five minutes for the game and two
    /// more seconds for each move. It also takes what a clock becomes in JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] control: &JsValue,
    ) -> Result<Self, Failure> {
        let text = text(control, "a time control")?;
        let Some((remaining, increment)) = text.split_once(LEFT) else {
            return Ok(Self(text.parse::<TimeControl>().map_err(bad)?.clock()));
        };
        let time = |text: &str| {
            text.parse().map(Duration::from_micros).map_err(|_| bad("this is no clock"))
        };
        Ok(Self(reversi_core::Clock::new(time(remaining)?, time(increment)?)))
    }

    /// A text that `new Clock` reads, so that `JSON.stringify` keeps the clock.
    #[wasm_bindgen(js_name = toJSON)]
    pub fn to_json(&self) -> String {
        let [remaining, increment] =
            [self.0.remaining(), self.0.increment()].map(|it| it.as_micros() as u64);
        format!("{remaining}{LEFT}{increment}")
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
    pub fn after(&self, milliseconds: f64) -> Result<Option<Self>, Failure> {
        let spent = Duration::try_from_secs_f64(milliseconds / 1000.0)
            .map_err(|_| bad("a move's time must be a number of 0 or more"))?;
        Ok(self.0.checked_after(spent).map(Self))
    }
}
