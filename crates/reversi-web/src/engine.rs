//! The worker's half: the engine, thinking a slice at a time.

use std::time::Duration;

use reversi_ai::Monitor;
use reversi_study::Worker;
use wasm_bindgen::prelude::*;

/// How long a search goes on after it is replaced.
const SLICE: Duration = Duration::from_millis(30);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// The browser's clock, which keeps Master to its second on slow devices and fast ones.
struct BrowserClock;

impl Monitor for BrowserClock {
    fn now(&mut self) -> Option<Duration> {
        Duration::try_from_secs_f64(milliseconds() / 1000.0).ok()
    }
}

/// An engine and the job in hand.
#[wasm_bindgen]
#[derive(Default)]
pub struct Thinker(Worker);

#[wasm_bindgen]
impl Thinker {
    /// An idle engine.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Drops the job in hand for this one, or for none.
    pub fn assign(&mut self, job: Option<String>) -> Result<(), JsError> {
        self.0.assign(job.as_deref().map(serde_json::from_str).transpose()?.as_ref());
        Ok(())
    }

    /// Whether there is work left to do.
    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    /// Works for one slice, and returns anything new.
    pub fn think(&mut self) -> Result<Option<String>, JsError> {
        let reply = self.0.think_with(SLICE, &mut BrowserClock);
        Ok(reply.as_ref().map(serde_json::to_string).transpose()?)
    }
}
