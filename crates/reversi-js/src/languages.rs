//! Catalogues of messages. Values cross as JSON.

use std::collections::BTreeMap;

use reversi_languages::{Catalogue, Parameter};
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, bad};

/// One language's messages.
#[wasm_bindgen]
pub struct Messages(Catalogue);

#[wasm_bindgen]
impl Messages {
    /// The first of these locales that is shipped, or else English.
    #[wasm_bindgen(constructor)]
    pub fn new(locales: Vec<String>) -> Self {
        Self(Catalogue::for_locales(locales))
    }

    /// Reads a catalogue's text.
    pub fn parse(source: &str) -> Result<Self, Failure> {
        Catalogue::parse(source).map(Self).map_err(bad)
    }

    /// Its language.
    pub fn tag(&self) -> String {
        self.0.tag().into()
    }

    /// Translates a name.
    pub fn name(&self, english: &str) -> String {
        self.0.name(english).into()
    }

    /// A message, a hint or a reason.
    pub fn say(&self, json: &str) -> Option<String> {
        reversi_study::say_json(&self.0, json)
    }

    /// The message with this id.
    pub fn text(&self, id: &str, parameters: &str) -> Result<String, Failure> {
        let parameters: BTreeMap<&str, Parameter> =
            serde_json::from_str(parameters).map_err(bad)?;
        Ok(self.0.text(id, parameters))
    }
}
