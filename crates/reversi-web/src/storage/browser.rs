//! The calls of `localStorage`.

use std::io;

use wasm_bindgen::prelude::*;

// Looked up at each call, since a browser that blocks storage throws at the mere name.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    pub fn get(key: &str) -> Result<Option<String>, Refused>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    pub fn set(key: &str, value: &str) -> Result<(), Refused>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    pub fn remove(key: &str) -> Result<(), Refused>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = key)]
    fn key_at(index: u32) -> Result<Option<String>, Refused>;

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

/// The keys that begin with `prefix`, sorted.
pub fn keys(prefix: &str) -> io::Result<Vec<String>> {
    let all = (0..).map_while(|index| key_at(index).transpose());
    let mut keys: Vec<_> = all.collect::<Result<_, _>>()?;
    keys.retain(|key| key.starts_with(prefix));
    keys.sort_unstable();
    Ok(keys)
}
