use reversi_core::{Position, Square};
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
            Ok(record) => {
                record.warnings().iter().for_each(|it| assert_printable(&it.to_string()));
                last = Some(record);
            }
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
        if record.has_variations() {
            check_tree(record, bytes.len());
        }
    }
}

/// The path of every move below `path`, in the tree's order.
fn paths(record: &Record, path: &[Square]) -> Vec<Vec<Square>> {
    let below = record.continuations(path).into_iter().map(|next| [path, &[next]].concat());
    below.flat_map(|next| [vec![next.clone()], paths(record, &next)].concat()).collect()
}

/// A promotion loses no move and no note, and the tree that it leaves survives being written.
fn check_tree(mut record: Record, choice: usize) {
    let (before, all) = (record.clone(), paths(&record, &[]));
    let chosen = &all[choice % all.len()];
    record.promote(chosen).unwrap();
    assert_eq!(Some(record.game()), before.line(chosen).as_ref());
    assert_eq!(paths(&record, &[]).len(), all.len());
    for path in &all {
        assert!(record.contains(path) && record.note_at(path) == before.note_at(path));
    }
    check_round_trip(&record, [Format::Sgf, Format::Pgn][choice % 2]);
}

fn check_round_trip(record: &Record, format: Format) {
    let mut writer = RecordWriter::new(Vec::new(), format).with_names(WthorNames::new());
    if let Err(error) = writer.write(record) {
        // A game that refers to the last index of a name file leaves no room for a new name.
        let is_full = error.to_string().ends_with("names");
        let start = record.game().start();
        let is_lossless = !matches!(format, Format::Ggf | Format::Sgf | Format::Wthor);
        assert!(
            !is_lossless && start.is_variant()
                || format == Format::Wthor && (start != Position::START || is_full)
        );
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
    if matches!(format, Format::Sgf | Format::Pgn) {
        let tree = |record: &Record| {
            Vec::from_iter(paths(record, &[]).into_iter().map(|path| (record.mark(&path), path)))
        };
        assert_eq!((tree(back), back.warnings()), (tree(record), &[][..]), "{text}");
    }
    if format != Format::Wthor {
        assert_printable(&text);
    }
}

fn assert_printable(text: &str) {
    assert!(!text.contains(|symbol: char| symbol.is_control() && symbol != '\n'), "{text:?}");
}
