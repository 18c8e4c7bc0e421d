//! The whole app but for its engine, which works in another thread.

use std::{
    cell::RefCell,
    io,
    time::{Duration, SystemTime},
};

use reversi_persist::Storage;
use reversi_study::Study;
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, bad};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn milliseconds_since_1970() -> f64;

    /// Texts by their names.
    pub type Texts;

    #[wasm_bindgen(method, catch)]
    fn get(this: &Texts, name: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn set(this: &Texts, name: &str, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_namespace = JSON, js_name = parse)]
    fn from_json(json: &str) -> JsValue;

    #[wasm_bindgen(js_name = String)]
    fn describe(thrown: &JsValue) -> String;
}

fn failed(thrown: JsValue) -> io::Error {
    io::Error::other(describe(&thrown))
}

/// The place in this thread's list, since a JavaScript value cannot be sent to another.
struct Kept(usize);

thread_local! {
    static STORES: RefCell<Vec<Option<Texts>>> = const { RefCell::new(Vec::new()) };
}

impl Kept {
    fn new(texts: Texts) -> Self {
        STORES.with_borrow_mut(|stores| {
            stores.push(Some(texts));
            Self(stores.len() - 1)
        })
    }

    fn with<T>(&self, use_it: impl FnOnce(&Texts) -> Result<T, JsValue>) -> io::Result<T> {
        STORES
            .with_borrow(|stores| use_it(stores[self.0].as_ref().expect("only a drop takes it")))
            .map_err(failed)
    }

    fn get(&self, name: &str) -> io::Result<Option<String>> {
        self.with(|texts| texts.get(name))
    }

    fn set(&self, name: &str, text: &str) -> io::Result<()> {
        self.with(|texts| texts.set(name, text))
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        STORES.with_borrow_mut(|stores| stores[self.0] = None);
    }
}

impl Storage for Kept {
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get("save")?.map(String::into_bytes))
    }

    fn write(&mut self, document: &str) -> io::Result<()> {
        self.set("save", document)
    }

    fn keep_copy(&mut self) -> io::Result<String> {
        let name = format!("damaged-{}", milliseconds_since_1970() as u64);
        self.set(&name, &self.get("save")?.unwrap_or_default()).map(|()| name)
    }

    fn read_history(&mut self) -> io::Result<Vec<u8>> {
        Ok(self.get("history")?.unwrap_or_default().into_bytes())
    }

    fn append_history(&mut self, lines: &str) -> io::Result<()> {
        self.set("history", &(self.get("history")?.unwrap_or_default() + lines))
    }
}

/// A study that is kept in some texts.
#[wasm_bindgen]
pub struct App(Study);

#[wasm_bindgen]
impl App {
    /// Resumes what was saved. `entropy` is a fresh random number.
    #[wasm_bindgen(constructor)]
    pub fn new(texts: Texts, entropy: u64) -> Self {
        let now =
            || SystemTime::UNIX_EPOCH + Duration::from_millis(milliseconds_since_1970() as u64);
        let mut study = Study::load(Kept::new(texts), entropy).with_time_source(now);
        study.resume_studying();
        Self(study)
    }

    /// Answers a request.
    pub fn answer(&mut self, request: &str) -> Result<String, Failure> {
        self.0.answer(request).map_err(|error| {
            let failure = Failure::new(error.code, &error);
            if let Some(refusal) = error.refusal {
                failure.set_parts(from_json(&serde_json::json!([refusal]).to_string()));
            }
            failure
        })
    }

    /// What the engine should be doing.
    pub fn job(&self) -> Result<Option<String>, Failure> {
        self.0.job().map(serde_json::to_string).transpose().map_err(bad)
    }

    /// Takes the engine's reply, unless it is late.
    pub fn receive(&mut self, reply: &str) -> Result<(), Failure> {
        _ = self.0.receive(serde_json::from_str(reply).map_err(bad)?);
        Ok(())
    }
}
