//! The calls of `localStorage`, and of the page's `history-store.ts`.

use std::io;

use wasm_bindgen::prelude::*;

// Looked up at each call, since a browser that blocks storage throws at the mere name.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    pub fn get(key: &str) -> Result<Option<String>, Refused>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    pub fn set(key: &str, value: &str) -> Result<(), Refused>;

    #[wasm_bindgen(catch, js_namespace = reversiHistory, js_name = read)]
    pub fn read_history() -> Result<Vec<u8>, Refused>;

    #[wasm_bindgen(catch, js_namespace = reversiHistory, js_name = append)]
    pub fn append_history(lines: &str) -> Result<(), Refused>;

    #[wasm_bindgen(catch, js_namespace = reversiHistory, js_name = readSummary)]
    pub fn read_summary() -> Result<Option<Vec<u8>>, Refused>;

    #[wasm_bindgen(js_namespace = reversiHistory, js_name = writeSummary)]
    pub fn write_summary(summary: Option<&str>);

    /// Whatever the browser threw.
    pub type Refused;

    #[wasm_bindgen(method, getter)]
    fn name(this: &Refused) -> Option<String>;
}

impl From<Refused> for io::Error {
    fn from(refused: Refused) -> Self {
        Self::other(match refused.name().as_deref() {
            Some("QuotaExceededError") => "the browser's storage is full",
            _ => "the browser's storage is blocked",
        })
    }
}
