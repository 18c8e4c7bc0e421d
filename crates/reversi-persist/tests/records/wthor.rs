use std::time::{Duration, SystemTime};

use reversi_core::{Color, Position};
use reversi_persist::{
    Format, Record, RecordReader, RecordWriter, StatedResult, Tag, WriteError, WthorNames,
};

use crate::{WIPEOUT, read, record, write};

/// A file of 1999 that claims `claimed` games, each of tournament 1 between players 1 and 2.
fn file(claimed: u32, games: &[&[u8]]) -> Vec<u8> {
    let mut bytes = [[20, 0, 1, 1], claimed.to_le_bytes(), [0, 0, 0xcf, 7], [8, 0, 24, 0]].concat();
    for moves in games {
        let end = bytes.len() + 68;
        bytes.extend([1, 0, 1, 0, 2, 0, 40, 36].iter().chain(*moves));
        bytes.resize(end, 0);
    }
    bytes
}

fn name_file(width: usize, names: &[&[u8]]) -> Vec<u8> {
    let padded = names.iter().flat_map(|name| name.iter().copied().chain([0; 26]).take(width));
    [20, 0, 1, 1, 0, 0, 0, 0, names.len() as u8].into_iter().chain([0; 7]).chain(padded).collect()
}

#[test]
fn an_unfinished_game_keeps_its_scores_and_the_names_that_exist() {
    let players = name_file(20, &[b"???", b"Joueur \xe9lu"]);
    let names = WthorNames::from_bytes(&players, &name_file(26, &[b"???", b"Open"]));
    let bytes = file(1, &[&[56, 64]]);
    let game = RecordReader::new(&bytes[..]).with_names(names).next().unwrap().unwrap();
    assert_eq!(game.game().to_string(), "f5d6");
    assert_eq!(game.result(), Some(StatedResult::Discs { black: 40, white: 24 }));
    assert_eq!(game.theoretical_score(), Some((24, 36)));
    assert_eq!(Color::ALL.map(|color| game.player(color)), [Some("Joueur élu"), None]);
    assert_eq!([Tag::Event, Tag::Date].map(|tag| game.tag(tag)), [Some("Open"), Some("1999")]);
    assert_eq!(write(&[game], Format::Wthor), bytes);
}

#[test]
fn a_bad_move_is_named_by_its_byte() {
    let results = read(file(4, &[&[56, 11], &[56, 99], &[56, 0, 64], &[56]]));
    assert_eq!(results[0], "record 1, byte 25: move 2: a1 flips no discs");
    assert_eq!(results[1], "record 2, byte 93: move 2: \"99\" is not a square from a1 to h8");
    assert!(results[2].starts_with("record 3, byte 161: move 2"));
    assert_eq!(results[3], "f5");
}

#[test]
fn a_file_of_the_wrong_length_gives_its_games_and_an_error() {
    let cut = "record 2, byte 84: the file is truncated: it holds 1 of its 2 games";
    assert_eq!(read(&file(2, &[&[56], &[56]])[..100]), ["f5", cut]);
    assert!(read(file(u32::MAX, &[&[56]]))[1].ends_with("1 of its 4294967295 games"));
    assert!(read(file(1, &[&[56], &[56]]))[1].contains("goes on after"));
    assert_eq!(read(&file(1, &[])[..10]), ["record 1, byte 0: the record is cut short"]);
}

#[test]
fn other_kinds_of_file_are_refused_by_name() {
    let changed = |offset: usize, byte| {
        let mut bytes = file(1, &[&[56]]);
        bytes[offset] = byte;
        read(bytes).concat()
    };
    assert_eq!(changed(12, 0), "f5");
    assert!(changed(12, 10).contains("10x10"));
    assert!(changed(13, 1).contains("puzzle"));
    assert!(read(name_file(20, &[b"???"])).concat().contains("WTHOR's names"));
}

#[test]
fn a_custom_start_is_refused_and_other_games_are_written() {
    let mut writer = RecordWriter::new(Vec::new(), Format::Wthor);
    let refusal = writer.write(&Record::from(Position::START.with_turn(Color::White)));
    assert!(matches!(refusal, Err(WriteError::CannotHold(Format::Wthor, _))));
    writer.write(&record(WIPEOUT)).unwrap();
    let bytes = writer.finish().unwrap();
    assert_eq!((read(&bytes), bytes[22]), (vec![WIPEOUT.to_owned()], 64));
}

#[test]
fn names_are_added_once_and_cut_to_fit() {
    let game =
        record("f5").with_tag(Tag::Black, "A very long name, élan").with_tag(Tag::White, "白");
    let mut writer = RecordWriter::new(Vec::new(), Format::Wthor).with_names(WthorNames::new());
    writer.write(&game).and_then(|()| writer.write(&game)).unwrap();
    let players = name_file(20, &[b"???", b"A very long name, \xe9", b"?"]);
    assert_eq!(writer.names().unwrap().to_bytes().0, players);
}

#[test]
fn an_unfinished_game_comes_back_with_no_result() {
    let level = record("f5d6");
    let bytes = write(&[level, record(WIPEOUT)], Format::Wthor);
    let results = RecordReader::new(&bytes[..]).map(|game| game.unwrap().result());
    assert!(results.eq([None, Some(StatedResult::Discs { black: 64, white: 0 })]));
    assert_eq!(bytes[22], 32, "other programs see the 3-3 on the board as a draw");
}

#[test]
fn a_win_with_no_score_keeps_its_winner_and_is_said_to_gain_one() {
    for (result, winner) in [("1-0", Color::Black), ("0-1", Color::White)] {
        let mut writer = RecordWriter::new(Vec::new(), Format::Wthor);
        writer.write(&format!("f5d6 {result}").parse().unwrap()).unwrap();
        assert!(matches!(writer.caveats(), [only] if only.to_string().contains("64-0")));
        let back = RecordReader::new(&writer.finish().unwrap()[..]).next().unwrap().unwrap();
        assert_eq!(back.result().unwrap().outcome().winner(), Some(winner));
    }
}

#[test]
fn players_whose_names_are_cut_alike_stay_two() {
    let game = record("f5").with_tag(Tag::Black, "黒番").with_tag(Tag::White, "白番");
    let mut writer = RecordWriter::new(Vec::new(), Format::Wthor).with_names(WthorNames::new());
    writer.write(&game.clone().with_tag(Tag::Date, "2001")).unwrap();
    writer.write(&game.with_tag(Tag::Date, "2002")).unwrap();
    assert_eq!(writer.losses().to_string(), "names and years");
    let bytes = writer.finish().unwrap();
    assert_ne!(bytes[18..20], bytes[20..22]);
}

#[test]
fn the_header_has_the_day_on_which_the_file_was_made() {
    let leap_day_of_2024 = SystemTime::UNIX_EPOCH + Duration::from_secs(1_709_200_000);
    let writer = RecordWriter::new(Vec::new(), Format::Wthor).with_creation_time(leap_day_of_2024);
    assert_eq!(writer.finish().unwrap()[..4], [20, 24, 2, 29]);
}
