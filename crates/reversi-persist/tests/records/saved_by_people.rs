//! Every text format, as editors and operating systems save it.

use reversi_core::Color;
use reversi_persist::{Format, Record, RecordReader, Tag};

use crate::{BLACK_STUCK, WIPEOUT, read, record, write};

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn every_variant_reads_like_the_clean_file() {
    for &format in Format::ALL.iter().filter(|&&format| format != Format::Wthor) {
        let games = [record(WIPEOUT), record(BLACK_STUCK), record("f5")];
        let clean = String::from_utf8(write(&games, format)).unwrap();
        let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        let variants = [
            clean.replace('\n', "\r").into_bytes(),
            clean.replace('\n', " \n\n").into_bytes(),
            clean.trim_end().into(),
            format!("My games (2024)\n\n{clean}").into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&clean, u16::to_le_bytes),
            marked.into(),
        ];
        assert_eq!(read(&clean).len(), games.len());
        for (index, variant) in variants.iter().enumerate() {
            assert_eq!(read(variant), read(&clean), "{format}, variant {index}");
            assert_eq!(RecordReader::new(&variant[..]).format(), format, "variant {index}");
        }
    }
}

#[test]
fn tagged_formats_may_be_in_either_case() {
    for text in
        ["(;gm[othello]b[f5];)", "(;GM[OTHELLO]B[F5];)", "(;gm[2];b[FE])", "[event \"\"] 1. F5"]
    {
        assert_eq!(read(text), ["f5"], "{text}");
    }
}

#[test]
fn names_may_be_in_latin_1() {
    let bytes = b"[Black \"L\x92\xe9l\xe8ve\"]\n1. f5";
    let game = RecordReader::new(&bytes[..]).next().unwrap().unwrap();
    assert_eq!(game.player(Color::Black), Some("L’élève"));
}

#[test]
fn characters_survive_the_ends_of_the_readers_buffers() {
    for padding in 0..4 {
        let comment = "x".repeat(padding) + &"é白🙂".repeat(4000);
        let text = format!("(;GM[2]C[{comment}])");
        for bytes in [utf16(&text, u16::to_be_bytes), text.into()] {
            let game: Record = RecordReader::new(&bytes[..]).next().unwrap().unwrap();
            assert!(game.tag(Tag::Comment) == Some(&comment));
        }
    }
}
