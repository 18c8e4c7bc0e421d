//! The explorer's files and games, and the openings to drill.

use std::io::Cursor;

use reversi_persist::{RecordReader, WthorNames};
use reversi_study::{DrillChoice, DrillOffer, GameDatabase, Heading};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::study::PageStudy;

/// Files read a batch at a time, so that they do not freeze the page.
#[wasm_bindgen(js_name = GameDatabase)]
pub struct PageDatabase {
    games: GameDatabase,
    names: WthorNames,
    reader: Option<RecordReader<Cursor<Vec<u8>>>>,
}

#[wasm_bindgen(js_class = GameDatabase)]
impl PageDatabase {
    /// Each is WTHOR's file of such names, or empty.
    #[wasm_bindgen(constructor)]
    pub fn new(players: &[u8], tournaments: &[u8]) -> Self {
        Self {
            games: GameDatabase::new(),
            names: WthorNames::from_bytes(players, tournaments),
            reader: None,
        }
    }

    /// Begins a file.
    #[wasm_bindgen(js_name = nextFile)]
    pub fn begin_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.games.begin_file(name);
        self.reader = Some(RecordReader::new(Cursor::new(bytes)).with_names(self.names.clone()));
    }

    /// Notes a file that could not be had at all.
    #[wasm_bindgen(js_name = skipFile)]
    pub fn skip_file(&mut self, name: &str, fault: &str) {
        self.games.begin_file(name);
        self.games.add_fault(fault);
    }

    /// Reads a batch, and says whether the file may have more.
    #[wasm_bindgen(js_name = readSome)]
    pub fn read_some(&mut self) -> bool {
        self.reader.as_mut().is_some_and(|reader| self.games.read_some(reader))
    }

    /// Why files could not be read.
    #[wasm_bindgen(getter)]
    pub fn faults(&self) -> Vec<String> {
        self.games.faults()
    }

    /// How many games it has so far.
    #[wasm_bindgen(getter)]
    pub fn games(&self) -> usize {
        self.games.explorer().len()
    }
}

/// Some of the games that the explorer counts.
#[derive(Serialize, Tsify)]
pub struct Headings(Vec<Heading>);

/// What the drill dialog offers.
#[derive(Serialize, Tsify)]
pub struct Drills {
    due: Vec<DrillOffer>,
    offers: Vec<DrillOffer>,
    last: DrillChoice,
}

#[wasm_bindgen(js_class = Study)]
impl PageStudy {
    /// Gives the explorer these games.
    #[wasm_bindgen(js_name = setDatabase)]
    pub fn set_database(&mut self, database: PageDatabase) {
        self.0.set_database(database.games);
    }

    /// At most `count` of the games that the explorer counts, after the first `skipped`.
    #[wasm_bindgen(js_name = exploredGames)]
    pub fn explored_games(&self, skipped: usize, count: usize) -> Result<Ts<Headings>, JsError> {
        Ok(Headings(self.0.explored_games(skipped, count)).into_ts()?)
    }

    /// What is due, and what can be drilled as `color`, or else as the colour that was drilled last.
    pub fn drills(&self, color: Option<String>) -> Result<Ts<Drills>, JsError> {
        let last = self.0.last_drill();
        let offers = self.0.drill_offers(color.map_or(Ok(last.color), |it| it.parse())?);
        Ok(Drills { due: self.0.due_drills(), offers, last }.into_ts()?)
    }
}

/// A drill of typed lines.
#[wasm_bindgen(js_name = drillOfText)]
pub fn drill_of_text(text: &str, color: &str) -> Result<Ts<DrillChoice>, JsError> {
    Ok(DrillChoice::of_text(text, color.parse()?)?.into_ts()?)
}
