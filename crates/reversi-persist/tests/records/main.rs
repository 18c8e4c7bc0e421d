//! Game records, read and written through the public API.

mod apps;
#[cfg(feature = "fs")]
mod archive;
mod decorated;
mod diagrams;
mod faithful;
mod labels;
mod limits;
#[cfg(feature = "fs")]
mod losses;
mod name_files;
#[cfg(feature = "fs")]
mod output;
mod pasted;
mod plain;
mod round_trip;
mod saved_by_people;
mod serialization;
mod tagged;
mod tree_model;
mod variants;
mod variations;
mod wthor;

use reversi_core::{Color, Game};
use reversi_persist::{Format, Record, RecordReader, RecordWriter};

/// After it black must pass, and white has e3 and f6.
const BLACK_STUCK: &str = "d3c3b3b2f5a3a1c1";
/// Ends 13-0 with empty squares left.
const WIPEOUT: &str = "d3c3b3d2e1d6d7e3f4";

/// Each record as its transcript, or as its error.
fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |read: Result<Record, _>| match read {
        Ok(record) => record.game().to_string(),
        Err(error) => format!("{error}"),
    };
    RecordReader::new(input.as_ref()).map(describe).collect()
}

/// The only record in `input`.
fn only(input: impl AsRef<[u8]>) -> Record {
    let records = Vec::from_iter(RecordReader::new(input.as_ref()).map(Result::unwrap));
    let [record] = records.try_into().unwrap();
    record
}

fn players(record: &Record) -> [Option<&str>; 2] {
    Color::ALL.map(|color| record.player(color))
}

fn record(transcript: &str) -> Record {
    transcript.parse::<Game>().unwrap().into()
}

fn write(records: &[Record], format: Format) -> Vec<u8> {
    let mut writer = RecordWriter::new(Vec::new(), format);
    records.iter().for_each(|record| writer.write(record).unwrap());
    writer.finish().unwrap()
}
