//! The catalogue that the page speaks from.

use std::{cell::RefCell, collections::BTreeMap, fmt::Display};

use reversi_languages::{Catalogue, Parameter};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

thread_local! {
    static SPOKEN: RefCell<Catalogue> = RefCell::new(Catalogue::english().clone());
}

pub(crate) fn said(value: &(impl Serialize + Display)) -> String {
    SPOKEN.with_borrow(|catalogue| catalogue.say(value))
}

pub(crate) fn thrown(error: impl Serialize + Display) -> JsError {
    JsError::new(&said(&error))
}

fn speak(catalogue: Catalogue) -> String {
    let tag = catalogue.tag().into();
    SPOKEN.set(catalogue);
    tag
}

/// Speaks the first of these locales that is shipped, and gives its tag.
#[wasm_bindgen(js_name = useLocales)]
pub fn use_locales(locales: Vec<String>) -> String {
    speak(Catalogue::for_locales(locales))
}

/// Speaks from a catalogue's text, and gives its tag.
#[wasm_bindgen(js_name = loadCatalogue)]
pub fn load_catalogue(source: &str) -> Result<String, JsError> {
    Ok(speak(Catalogue::parse(source)?))
}

/// The message with this id. Its parameters are in JSON.
#[wasm_bindgen]
pub fn text(id: &str, parameters: &str) -> Result<String, JsError> {
    let parameters: BTreeMap<&str, Parameter> = serde_json::from_str(parameters)?;
    Ok(SPOKEN.with_borrow(|catalogue| catalogue.text(id, parameters)))
}

/// A view's message, from its JSON.
#[wasm_bindgen]
pub fn say(json: &str) -> Option<String> {
    SPOKEN.with_borrow(|catalogue| reversi_study::say_json(catalogue, json))
}

/// Translates a name.
#[wasm_bindgen(js_name = nameOf)]
pub fn name_of(english: &str) -> String {
    said(&english)
}

/// Some texts, two at a time.
#[derive(Serialize, Tsify)]
pub struct Pairs(Vec<(String, String)>);

/// The tag and the name of each shipped language.
#[wasm_bindgen]
pub fn languages() -> Result<Ts<Pairs>, JsError> {
    Ok(Pairs(Catalogue::SHIPPED.map(|(tag, name)| (tag.into(), name.into())).into()).into_ts()?)
}

/// The help's headings and paragraphs.
#[wasm_bindgen(js_name = howToPlay)]
pub fn how_to_play() -> Result<Ts<Pairs>, JsError> {
    Ok(Pairs(SPOKEN.with_borrow(Catalogue::how_to_play)).into_ts()?)
}
