//! Adding games to a file that is there.

use std::fs;

use reversi_persist::{Archive, Format};

use crate::{WIPEOUT, read, record, write};

/// What the file holds after a game is added to it, or why it was refused.
fn add_to(bytes: &[u8]) -> Result<Vec<String>, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.ggf");
    fs::write(&path, bytes).unwrap();
    let added = Archive::open(&path, Format::Ggf).map(|mut it| it.add(&record(WIPEOUT)).unwrap());
    let after = fs::read(&path).unwrap();
    assert!(if added.is_ok() { after.starts_with(bytes) } else { after == bytes });
    added.map(|()| read(after)).map_err(|error| error.to_string())
}

#[test]
fn games_are_added_in_the_format_that_the_file_has() {
    for format in [Format::Transcript, Format::Ggf, Format::Sgf, Format::Pgn] {
        let bytes = write(&[record("f5d6")], format);
        for bytes in [&bytes, bytes.trim_ascii_end(), &[b"\xef\xbb\xbf", &bytes[..]].concat()] {
            assert_eq!(add_to(bytes).unwrap(), ["f5d6", WIPEOUT], "{format}");
        }
    }
    assert_eq!(add_to(b"").unwrap(), [WIPEOUT]);
    assert_eq!(add_to(b"[Black \"Zo\xeb\"]\r\n1. f5 *\r\n").unwrap(), ["f5", WIPEOUT]);
}

#[test]
fn a_file_in_which_an_added_game_would_be_lost_is_refused() {
    let utf16 = Vec::from_iter("\u{feff}f5d6\n".encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [
        &utf16[..],
        &utf16[..2],
        &write(&[record("f5")], Format::Wthor),
        b"id,game_moves\n1,f5d6\n",
        br#"{"position": {"moves": []}}"#,
        b"A shopping list\n",
    ] {
        let refusal = add_to(bytes).unwrap_err();
        assert!(refusal.contains("games.ggf: "), "{refusal}");
    }
}
