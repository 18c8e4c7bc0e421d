//! The games of a pasted text or a file, to choose from.

use std::io::Cursor;

use reversi_persist::{RecordReader, WthorNames};
use reversi_study::{GameList, Heading};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Records read a batch at a time, so that a large file does not freeze the page.
#[wasm_bindgen(js_name = GameList)]
pub struct PageGameList {
    reader: RecordReader<Cursor<Vec<u8>>>,
    games: GameList,
}

/// Some of the games that match a search, and all that went wrong in reading.
#[derive(Serialize, Tsify)]
pub struct Listing {
    /// Each with its place in the file.
    games: Vec<(usize, Heading)>,
    matching: usize,
    total: usize,
    faults: Vec<String>,
}

#[wasm_bindgen(js_class = GameList)]
impl PageGameList {
    /// `players` and `tournaments` are WTHOR's name files, or empty.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, players: &[u8], tournaments: &[u8]) -> Self {
        let names = WthorNames::from_bytes(players, tournaments);
        Self {
            reader: RecordReader::new(Cursor::new(bytes)).with_names(names),
            games: GameList::default(),
        }
    }

    /// Reads a batch, and says whether there may be more.
    #[wasm_bindgen(js_name = readSome)]
    pub fn read_some(&mut self) -> bool {
        self.games.read_some(&mut self.reader)
    }

    /// At most `count` of the games that match `query`, after the first `skipped`.
    pub fn listing(
        &self,
        query: &str,
        skipped: usize,
        count: usize,
    ) -> Result<Ts<Listing>, JsError> {
        let matching = Vec::from_iter(self.games.matching(query));
        let listing = Listing {
            matching: matching.len(),
            games: matching
                .into_iter()
                .skip(skipped)
                .take(count)
                .map(|(at, it)| (at, it.clone()))
                .collect(),
            total: self.games.len(),
            faults: self.games.faults(),
        };
        Ok(listing.into_ts()?)
    }
}

impl PageGameList {
    pub(crate) fn games(&self) -> &GameList {
        &self.games
    }
}
