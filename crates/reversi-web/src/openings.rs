//! The explorer's files and games, and the openings to drill.

use std::io::Cursor;

use reversi_openings::Opening;
use reversi_persist::{RecordReader, WthorNames};
use reversi_study::{GameDatabase, Heading};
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
    /// `players` is WTHOR's file of players' names, or empty.
    #[wasm_bindgen(constructor)]
    pub fn new(players: &[u8]) -> Self {
        Self {
            games: GameDatabase::new(),
            names: WthorNames::from_bytes(players, &[]),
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

    /// How many games it has so far.
    #[wasm_bindgen(getter)]
    pub fn games(&self) -> usize {
        self.games.explorer().len()
    }
}

/// Some of the games that the explorer counts.
#[derive(Serialize, Tsify)]
pub struct Headings(Vec<Heading>);

/// An opening to drill, or with no name any opening.
#[derive(Serialize, Tsify)]
pub struct DrillOffer {
    name: Option<&'static str>,
    moves: String,
    /// Present once the player has begun it.
    progress: Option<String>,
}

/// Every drill for one colour.
#[derive(Serialize, Tsify)]
pub struct DrillOffers(Vec<DrillOffer>);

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

    /// What can be drilled as `color`: any opening, and then each by its name.
    #[wasm_bindgen(js_name = drillOffers)]
    pub fn drill_offers(&self, color: &str) -> Result<Ts<DrillOffers>, JsError> {
        let color = color.parse()?;
        let offer = |opening: Option<Opening>| {
            let progress = self.0.drill_progress(opening, color);
            DrillOffer {
                name: opening.map(Opening::name),
                moves: opening.map(|it| it.game().to_string()).unwrap_or_default(),
                progress: progress.map(|it| it.to_string()),
            }
        };
        let mut offers =
            Vec::from_iter(Opening::ALL.iter().copied().map(Some).chain([None]).map(offer));
        offers.sort_by_key(|offer| offer.name);
        Ok(DrillOffers(offers).into_ts()?)
    }
}
