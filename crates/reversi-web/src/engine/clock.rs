use std::time::Duration;

use reversi_ai::Monitor;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// The browser's clock, which keeps Master to its second on slow devices and fast ones.
pub struct Clock;

impl Monitor for Clock {
    fn now(&mut self) -> Option<Duration> {
        Duration::try_from_secs_f64(milliseconds() / 1000.0).ok()
    }
}
