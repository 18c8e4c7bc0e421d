use reversi_core::Position;
use reversi_persist::{Diagram, Format, Record, RecordReader, RecordWriter, WthorNames};

/// Reads `bytes` as `format`, or as whatever they look like.
pub fn check_records(bytes: &[u8], format: Option<Format>) {
    check(
        bytes,
        match format {
            Some(format) => RecordReader::with_format(bytes, format),
            None => RecordReader::new(bytes),
        },
    );
}

/// Reads `bytes` as WTHOR games, and as their name files too.
pub fn check_wthor(bytes: &[u8]) {
    let names = WthorNames::from_bytes(bytes, bytes);
    check(bytes, RecordReader::with_format(bytes, Format::Wthor).with_names(names));
}

/// The reader ends, all its text is safe to print, and what it reads survives being written.
fn check(bytes: &[u8], reader: RecordReader<&[u8]>) {
    let mut last = None;
    for (index, read) in reader.enumerate() {
        assert!(index <= bytes.len(), "the reader is making no progress");
        match read {
            Ok(record) => last = Some(record),
            Err(error) => {
                assert_eq!(error.record(), index + 1);
                assert_printable(&error.to_string());
            }
        }
    }
    // Writing costs more than reading, so each input tries one record in one format.
    if let Some(record) = last {
        check_round_trip(&record, Format::ALL[bytes.len() % Format::ALL.len()]);
        assert_printable(&Diagram::from(&record).to_string());
    }
}

fn check_round_trip(record: &Record, format: Format) {
    let mut writer = RecordWriter::new(Vec::new(), format).with_names(WthorNames::new());
    if writer.write(record).is_err() {
        assert!(format == Format::Wthor && record.game().start() != Position::START);
        return;
    }
    let bytes = writer.finish().unwrap();
    let text = String::from_utf8_lossy(&bytes);
    let read: Result<Vec<_>, _> = RecordReader::new(&bytes[..]).collect();
    let Ok([back]) = read.as_deref() else { panic!("{text}\nreads as {read:?}") };
    match format {
        Format::Board | Format::Obf => assert_eq!(back.position(), record.position(), "{text}"),
        _ => assert_eq!(back.game(), record.game(), "{text}"),
    }
    if format != Format::Wthor {
        assert_printable(&text);
    }
}

fn assert_printable(text: &str) {
    assert!(!text.contains(|symbol: char| symbol.is_control() && symbol != '\n'), "{text:?}");
}
