//! The save's place in the browser.

use std::io;

use wasm_bindgen::prelude::*;

const KEY: &str = "reversi.save";

// Looked up at each call, since a browser that blocks storage throws at the mere name.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get(key: &str) -> Result<Option<String>, Refused>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set(key: &str, value: &str) -> Result<(), Refused>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    fn remove(key: &str) -> Result<(), Refused>;

    /// Whatever the browser threw.
    type Refused;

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

/// One key of `localStorage`.
pub struct LocalStorage;

impl reversi_persist::Storage for LocalStorage {
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        Ok(get(KEY)?.map(String::into_bytes))
    }

    fn write(&mut self, document: &str) -> io::Result<()> {
        Ok(set(KEY, document)?)
    }

    fn set_aside(&mut self) -> io::Result<String> {
        let mut number = 1;
        let name = loop {
            let name = format!("{KEY}.damaged-{number}");
            if get(&name)?.is_none() {
                break name;
            }
            number += 1;
        };
        set(&name, &get(KEY)?.unwrap_or_default())?;
        remove(KEY)?;
        Ok(name)
    }
}
