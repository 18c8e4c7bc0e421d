//! Checks the values that come from JavaScript.

use std::str::FromStr;

use wasm_bindgen::prelude::*;

use crate::failure::{Failure, bad};

/// wasm-bindgen would take anything that is not a string for an empty one.
pub fn text(value: &JsValue, what: &str) -> Result<String, Failure> {
    value.as_string().ok_or_else(|| {
        let found = value.js_typeof().as_string().unwrap_or_default();
        bad(format!("expected {what} as a string, but got a value of type {found}"))
    })
}

pub fn parse_square<T: FromStr>(value: &JsValue) -> Result<T, Failure> {
    let name = text(value, "a square")?;
    name.parse().map_err(|_| bad(format!("\"{name}\" is not a square from a1 to h8")))
}
