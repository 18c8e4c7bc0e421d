//! The games of a pasted text or a file, to choose from.

use std::io::Cursor;

use reversi_persist::{Record, RecordReader, WthorNames};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::view::Heading;

/// Each is held whole, in about 2 kB. WTHOR's busiest years have under 10,000.
const MAX_RECORDS: usize = 20_000;
/// Read between one frame and the next.
const BATCH_RECORDS: usize = 100;
const LISTED_GAMES: usize = 50;
const LISTED_FAULTS: usize = 3;

/// Records read a batch at a time, so that a large file does not freeze the page.
#[wasm_bindgen]
pub struct Shelf {
    reader: RecordReader<Cursor<Vec<u8>>>,
    /// Each with its number in the file, and its heading in lower case to search in.
    games: Vec<(usize, String, Record)>,
    faults: Vec<String>,
    overflows: bool,
}

/// Some of a shelf's games, and all that went wrong in reading it.
#[derive(Serialize, Tsify)]
pub struct Listing {
    games: Vec<Listed>,
    matching: usize,
    total: usize,
    faults: Vec<String>,
}

#[derive(Serialize, Tsify)]
struct Listed {
    index: usize,
    number: usize,
    heading: Heading,
}

#[wasm_bindgen]
impl Shelf {
    /// `players` and `tournaments` are WTHOR's name files, or empty.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, players: &[u8], tournaments: &[u8]) -> Self {
        let names = WthorNames::from_bytes(players, tournaments);
        let reader = RecordReader::new(Cursor::new(bytes)).with_names(names);
        Self { reader, games: Vec::new(), faults: Vec::new(), overflows: false }
    }

    /// Reads a batch, and says whether there may be more.
    #[wasm_bindgen(js_name = readSome)]
    pub fn read_some(&mut self) -> bool {
        for _ in 0..BATCH_RECORDS {
            let number = self.games.len() + self.faults.len() + 1;
            match self.reader.next() {
                Some(_) if number > MAX_RECORDS => {
                    self.overflows = true;
                    return false;
                }
                Some(Ok(record)) => {
                    self.games.push((number, Heading::of(&record).searchable(), record));
                }
                Some(Err(error)) => self.faults.push(error.to_string()),
                None => return false,
            }
        }
        true
    }

    /// The first games that have the number `filter`, or all its words in their heading.
    pub fn listing(&self, filter: &str) -> Result<Ts<Listing>, JsError> {
        let (wanted, filter) = (filter.trim().parse().ok(), filter.to_lowercase());
        let matching = self.games.iter().enumerate().filter(|(_, (number, text, _))| {
            wanted == Some(*number) || filter.split_whitespace().all(|word| text.contains(word))
        });
        let games = matching.clone().take(LISTED_GAMES).map(|(index, (number, _, record))| {
            Listed { index, number: *number, heading: Heading::of(record) }
        });
        let listing = Listing {
            games: games.collect(),
            matching: matching.count(),
            total: self.games.len(),
            faults: self.fault_summary(),
        };
        Ok(listing.into_ts()?)
    }
}

impl Shelf {
    pub(super) fn get(&self, index: usize) -> Option<&Record> {
        self.games.get(index).map(|(.., record)| record)
    }

    fn fault_summary(&self) -> Vec<String> {
        let unlisted = self.faults.len().saturating_sub(LISTED_FAULTS);
        let closing = [
            (self.games.is_empty() && self.faults.is_empty())
                .then(|| "there is no game or board here".into()),
            (unlisted > 0).then(|| format!("{unlisted} more could not be read")),
            self.overflows.then(|| format!("only the first {MAX_RECORDS} records were read")),
        ];
        self.faults
            .iter()
            .take(LISTED_FAULTS)
            .cloned()
            .chain(closing.into_iter().flatten())
            .collect()
    }
}
