//! Reading and writing files of games. Records cross as JSON.

use reversi_core::{Color, Outcome};
use reversi_persist::{
    Format, Losses, Record, RecordReader, RecordWriter, StatedResult, Tag, WthorNames,
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, bad};

const TAGS: [Tag; 4] = [Tag::Black, Tag::White, Tag::Event, Tag::Date];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Plain {
    transcript: String,
    black: Option<String>,
    white: Option<String>,
    event: Option<String>,
    date: Option<String>,
    winner: Option<Color>,
    imposed_moves: Option<usize>,
    /// All that was read, with its comments and variations, and what could not be.
    whole: Option<(Record, Losses)>,
}

impl From<Record> for Plain {
    fn from(record: Record) -> Self {
        let [black, white, event, date] = TAGS.map(|tag| record.tag(tag).map(String::from));
        let (transcript, winner) =
            (record.game().to_string(), record.outcome().and_then(Outcome::winner));
        let (imposed_moves, unread) =
            (Some(record.imposed_moves()).filter(|&it| it > 0), record.unread().clone());
        Self {
            transcript,
            black,
            white,
            event,
            date,
            winner,
            imposed_moves,
            whole: Some((record, unread)),
        }
    }
}

impl Plain {
    /// What was read is kept, unless the moves have been changed since.
    fn into_record(self) -> Result<Record, Failure> {
        let game = self.transcript.parse()?;
        let mut record = self
            .whole
            .map(|it| it.0)
            .filter(|it| *it.game() == game)
            .unwrap_or_else(|| game.into());
        if let Some(count) = self.imposed_moves.filter(|&it| it != record.imposed_moves()) {
            record = record.with_tag(Tag::ImposedMoves, &count.to_string());
        }
        for (tag, text) in TAGS.into_iter().zip([self.black, self.white, self.event, self.date]) {
            if record.tag(tag) != text.as_deref() {
                record = record.with_tag(tag, &text.unwrap_or_default());
            }
        }
        let winner = self.winner.map(Outcome::Win).filter(|&it| Some(it) != record.outcome());
        Ok(winner.map(StatedResult::Outcome).into_iter().fold(record, Record::with_result))
    }
}

/// The records in a file's bytes, and the errors for those that cannot be read. The names are WTHOR's.
#[wasm_bindgen]
pub fn parse(bytes: &[u8], players: &[u8], tournaments: &[u8]) -> Result<String, Failure> {
    let (mut records, mut faults) = (Vec::new(), Vec::new());
    let mut reader =
        RecordReader::new(bytes).with_names(WthorNames::from_bytes(players, tournaments));
    for record in &mut reader {
        match record {
            Ok(record) => records.push(Plain::from(record)),
            Err(fault) => faults.push(fault.to_string()),
        }
    }
    // What lay between the records is lost with the first of them.
    if let Some((_, unread)) = records.first_mut().and_then(|it| it.whole.as_mut()) {
        unread.merge(&reader.losses());
    }
    serde_json::to_string(&(records, faults)).map_err(bad)
}

/// The text of some records, and what the format left out.
#[wasm_bindgen]
pub fn write(records: &str, format: &str) -> Result<Vec<String>, Failure> {
    let format = format.parse().map_err(bad)?;
    if format == Format::Wthor {
        return Err(bad("WTHOR is not text"));
    }
    let (mut writer, mut losses) = (RecordWriter::new(Vec::new(), format), Losses::default());
    for (number, plain) in (1..).zip(serde_json::from_str::<Vec<Plain>>(records).map_err(bad)?) {
        plain.whole.iter().for_each(|(_, unread)| losses.merge(unread));
        writer
            .write(&plain.into_record()?)
            .map_err(|fault| bad(format!("record {number}: {fault}")))?;
    }
    losses.merge(writer.losses());
    let text = String::from_utf8(writer.finish().map_err(bad)?).map_err(bad)?;
    Ok([text].into_iter().chain((!losses.is_empty()).then(|| losses.to_string())).collect())
}
