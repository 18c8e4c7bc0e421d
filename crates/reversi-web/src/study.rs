//! The page's half: a study that is saved in the browser.

use std::time::{Duration, SystemTime};

use reversi_persist::Record;
use reversi_study::{Command, Study, View};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{game_list::PageGameList, storage::LocalStorage};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn milliseconds_since_1970() -> f64;
}

fn now() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_millis(milliseconds_since_1970() as u64)
}

/// One page's app.
#[wasm_bindgen(js_name = Study)]
pub struct PageStudy(Study);

/// A game as a file.
#[wasm_bindgen(getter_with_clone)]
pub struct ExportedFile {
    /// The name to save it under.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
    /// The same as text, unless the format is binary.
    pub text: Option<String>,
    /// Where the format would mislead, and what it leaves out.
    pub caveats: Vec<String>,
}

#[wasm_bindgen(js_class = Study)]
impl PageStudy {
    /// Resumes the saved game. `entropy` is a fresh random number.
    #[wasm_bindgen(constructor)]
    pub fn new(entropy: u64) -> Self {
        Self(Study::load(LocalStorage, entropy).with_time(now))
    }

    /// Carries out a command, or returns why it does not apply.
    pub fn apply(&mut self, command: Ts<Command>) -> Result<Option<String>, JsError> {
        Ok(self.0.apply(command.to_rust()?).err().map(|refusal| refusal.to_string()))
    }

    /// What to draw.
    pub fn view(&self) -> Result<Ts<View>, JsError> {
        Ok(self.0.view().into_ts()?)
    }

    /// What the engine should be doing.
    pub fn job(&self) -> Result<Option<String>, JsError> {
        Ok(self.0.job().map(serde_json::to_string).transpose()?)
    }

    /// Takes the engine's reply, unless it is late.
    pub fn receive(&mut self, reply: &str) -> Result<(), JsError> {
        _ = self.0.receive(serde_json::from_str(reply)?);
        Ok(())
    }

    /// Takes in what other tabs have saved.
    pub fn sync(&mut self) {
        self.0.sync();
    }

    /// Any trouble with the save that is new.
    #[wasm_bindgen(js_name = takeWarnings)]
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.0.take_warnings().iter().map(ToString::to_string).collect()
    }

    /// Opens the game of a list that has this number.
    #[wasm_bindgen(js_name = openListed)]
    pub fn open_listed(&mut self, list: &PageGameList, number: usize) -> Result<(), JsError> {
        let record = list.games().get(number).ok_or_else(|| JsError::new("no such game"))?;
        Ok(self.0.apply(record.clone().into())?)
    }

    /// Opens the game that a link carries.
    #[wasm_bindgen(js_name = openText)]
    pub fn open_text(&mut self, text: &str) -> Result<(), JsError> {
        Ok(self.0.apply(text.parse::<Record>()?.into())?)
    }

    /// Starts a new game from the seed that a link carries.
    #[wasm_bindgen(js_name = playSeed)]
    pub fn play_seed(&mut self, seed: &str) -> Result<(), JsError> {
        let refusal = || JsError::new(&format!("a seed is a whole number from 0 to {}", u64::MAX));
        let seed = seed.parse().map_err(|_| refusal())?;
        _ = self.0.apply(Command::Close);
        Ok(self.0.apply(Command::NewGameWithSeed(seed))?)
    }

    /// The game on the board in the named format, or as an `svg` picture.
    pub fn export(&self, format: &str) -> Result<ExportedFile, JsError> {
        let export = self.0.export(format.parse()?)?;
        Ok(ExportedFile {
            name: format!("reversi.{}", export.extension),
            text: (format != "wthor").then(|| String::from_utf8_lossy(&export.bytes).into()),
            bytes: export.bytes,
            caveats: export.caveats,
        })
    }
}

/// The rules and the main strategy: a heading and a paragraph each.
#[derive(Serialize, Tsify)]
pub struct HowToPlay(&'static [(&'static str, &'static str)]);

/// The help's text.
#[wasm_bindgen(js_name = howToPlay)]
pub fn how_to_play() -> Result<Ts<HowToPlay>, JsError> {
    Ok(HowToPlay(reversi_play::HOW_TO_PLAY).into_ts()?)
}
