//! Every text format, as editors and operating systems save it.

use reversi_core::Color;
use reversi_persist::{Format, Record, RecordReader, Tag};

use crate::{BLACK_STUCK, WIPEOUT, only, players, read, record, write};

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|symbol| symbol.try_into().unwrap()).collect()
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
            format!("```text\n{clean}```\n").into(),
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
    assert_eq!(only(b"[Black \"L\x92\xe9l\xe8ve\"]\n1. f5").player(Color::Black), Some("L’élève"));
    for name in ["Søren", "Müller", "Muñoz", "João", "Määttä"] {
        let game = only(latin_1(&format!("[Black \"{name}\"]\n1. f5")));
        assert_eq!(game.player(Color::Black), Some(name));
    }
}

#[test]
fn a_guess_is_made_once_however_late_it_is_needed_and_is_told() {
    let [plain, accented] = ["Muller", "Müller"].map(|name| format!("[Black \"{name}\"]\n1. f5\n"));
    let file = [plain.repeat(5000).into(), latin_1(&accented)].concat();
    let mut records = RecordReader::new(&file[..]);
    assert_eq!(records.guessed_encoding(), None);
    assert_eq!(records.by_ref().last().unwrap().unwrap().player(Color::Black), Some("Müller"));
    assert_eq!(records.guessed_encoding(), "latin1".parse().ok());
}

#[test]
fn text_that_cannot_be_decoded_is_an_error_that_points_to_the_option() {
    let game = "[Black \"Zoë\"]\n1. f5 *\n";
    let dotted = record("f5").position().to_string().replace('-', "·");
    for (file, encoding) in [
        (utf16("f5d6", u16::to_le_bytes), "utf-16le"),
        (utf16("f5d6", u16::to_be_bytes), "utf-16be"),
        ([game.into(), latin_1(game)].concat(), "latin1"),
        (latin_1(&dotted), "latin1"),
    ] {
        let results = read(&file);
        assert!(results.last().unwrap().contains("--encoding"), "{results:?}");
        assert!(
            RecordReader::with_encoding(&file[..], encoding.parse().unwrap()).all(|it| it.is_ok())
        );
    }
}

#[test]
fn sgf_is_read_in_the_encoding_that_it_declares() {
    // In Shift JIS, the second byte of 表 is a backslash.
    let japanese = only(b"(;GM[2]PB[\x95\x5c]CA[Shift_JIS]PW[\x94\x92];B[f5])");
    assert_eq!(players(&japanese), [Some("表"), Some("白")]);
    let escaped = only(b"(;GM[2]CA[ISO-2022-JP]PB[\x1b$BGr\x1b(B];B[f5])");
    assert_eq!(escaped.player(Color::Black), Some("白"));
    assert_eq!(only(b"(;GM[2]CA[ISO-8859-2]PB[\xf8])").player(Color::Black), Some("ř"));
    assert_eq!(only("(;GM[2]CA[ISO-8859-1]PB[Zoë])").player(Color::Black), Some("Zoë"));
}

#[test]
fn a_stated_encoding_yields_only_to_a_byte_order_mark() {
    let black = |bytes: &[u8]| {
        let mut records = RecordReader::with_encoding(bytes, "koi8-r".parse().unwrap());
        records.next().unwrap().unwrap().player(Color::Black).unwrap().to_owned()
    };
    assert_eq!(black(b"(;GM[2]CA[latin1]PB[\xf1])"), "Я");
    let marked = "\u{feff}(;GM[2]PB[ñ])";
    assert_eq!([black(marked.as_bytes()), black(&utf16(marked, u16::to_le_bytes))], ["ñ", "ñ"]);
}

#[test]
fn characters_survive_the_ends_of_the_readers_buffers() {
    for padding in 0..4 {
        let comment = "x".repeat(padding) + &"é白🙂".repeat(16_000);
        let text = format!("(;GM[2]C[{comment}])");
        for bytes in [utf16(&format!("\u{feff}{text}"), u16::to_be_bytes), text.into()] {
            let game: Record = RecordReader::new(&bytes[..]).next().unwrap().unwrap();
            assert!(game.tag(Tag::Comment) == Some(&comment));
        }
    }
}
