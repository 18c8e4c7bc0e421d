//! What each format keeps of a record, and how it names the rest.

use reversi_persist::{Format, Record, RecordReader, RecordWriter, Tag};

use crate::{WIPEOUT, only};

/// The text that is written, and what is said to be lost.
fn convert(text: &str, format: Format) -> (String, String) {
    let mut reader = RecordReader::new(text.as_bytes());
    let mut writer = RecordWriter::new(Vec::new(), format);
    reader.by_ref().for_each(|record| writer.write(&record.unwrap()).unwrap());
    let mut losses = writer.losses().clone();
    losses.merge(&reader.losses());
    (String::from_utf8_lossy(&writer.finish().unwrap()).into(), losses.to_string())
}

#[track_caller]
fn assert_keeps(text: &str, format: Format, parts: &[&str]) {
    let (written, lost) = convert(text, format);
    assert_eq!(lost, "nothing");
    for part in parts {
        assert!(written.contains(part), "{part} is not in {written}");
    }
}

#[test]
fn each_format_keeps_its_own_unknown_tags_and_marks() {
    let pgn = "[Event \"Open\"] [Board \"7\"] 1. f5?! $4 {[%eval 1.5] bold} d6 $14 *";
    assert_keeps(pgn, Format::Pgn, &["[Board \"7\"]", "f5?! $4 {[%eval 1.5] bold} d6 $14"]);
    let sgf = "(;GM[2]AP[Editor:1]XY[a][b];B[f5]BM[2]TR[aa][bb])";
    assert_keeps(sgf, Format::Sgf, &["AP[Editor:1]XY[a][b]", "B[f5]BM[2]TR[aa][bb]"]);
    let ggf = "(;GM[Othello]TY[s8k]KM[0.5]RE[+3.5]B[f5/0.125];)";
    assert_keeps(ggf, Format::Ggf, &["TY[s8k]KM[0.5]RE[+3.500]", "B[F5/0.125]"]);
}

#[test]
fn what_two_formats_both_hold_crosses_between_them() {
    let pgn = "[Event \"Open\"] [Annotator \"Coach\"] 1. f5?! d6 $4 {[%eval 2]} *";
    assert_keeps(pgn, Format::Sgf, &["EV[Open]", "AN[Coach]", "B[f5]DO[]", "W[d6]V[2]BM[2]"]);
    let ggf = "(;GM[Othello]B[f5/1.00]W[d6/-2.00/61.5];)";
    assert_keeps(ggf, Format::Pgn, &["f5 {[%eval 1]} d6 {[%eval 2] [%emt 0:01:01.500]}"]);
    let pgn = "[Event \"Open\"] [Site \"Town\"] 1. f5 d6 {[%eval 2]} *";
    assert_keeps(pgn, Format::Ggf, &["PC[Open, Town]", "W[D6/-2.00]"]);
}

#[test]
fn dates_take_each_formats_own_form() {
    for (stated, sgf, pgn, ggf) in [
        ("951868799", "2000-02-29", "2000.02.29", "951868799"),
        ("2001.02.03_04:05:06.MST", "2001-02-03", "2001.02.03", "2001.02.03_04:05:06.MST"),
        ("2022-11-30 23:00:01 GMT", "2022-11-30", "2022.11.30", "2022.11.30_23:00:01.GMT"),
        ("3 Feb 2001", "2001-02-03", "2001.02.03", "2001.02.03"),
        ("February 3, 2001", "2001-02-03", "2001.02.03", "2001.02.03"),
        ("2001-02", "2001-02", "2001.02.??", "2001.02"),
        ("1999", "1999", "1999.??.??", "1999"),
        // Nothing tells the day from the month.
        ("03/02/2001", "03/02/2001", "03/02/2001", "03/02/2001"),
    ] {
        let game = Record::from(reversi_core::Game::new()).with_tag(Tag::Date, stated);
        for (format, expected) in [
            (Format::Sgf, format!("DT[{sgf}]")),
            (Format::Pgn, format!("[Date \"{pgn}\"]")),
            (Format::Ggf, format!("DT[{ggf}]")),
        ] {
            let text = game.to_text(format).unwrap();
            assert!(text.contains(&expected), "{expected} is not in {text}");
        }
    }
}

#[test]
fn what_is_lost_is_named_once() {
    for (text, format, lost) in [
        ("[Event \"\"] 1. f5 d6 (1... f6) *\n", Format::Ggf, "variations"),
        ("(;GM[2];B[f5](;W[d6])(;W[f6]))\n", Format::Transcript, "variations"),
        ("(;GM[Othello]B[f5](;W[d6])(;W[f6]))\n", Format::Sgf, "variations"),
        ("[Event \"\"] 1. f5 d6 (1... f6 $14) *\n", Format::Sgf, "marks on moves"),
        ("(;GM[2];B[f5](;W[d6])(;W[f6]TR[aa]))\n", Format::Pgn, "the tag TR"),
        ("[Event \"\"] 1. f5 ({why}) *\n", Format::Pgn, "what variations say besides their moves"),
        ("(;GM[2]PB[a]PB[b];B[f5])\n", Format::Sgf, "repeated tags"),
        ("(;GM[Othello]B[f5/book];)\n", Format::Ggf, "notes on moves"),
        ("(;GM[Othello]B[f5//2.5];)\n", Format::Sgf, "thinking times"),
        ("(;GM[Othello]DT[951868799]B[f5];)\n", Format::Sgf, "times of day"),
        ("My games\n(;GM[2];B[f5])\n", Format::Sgf, "text between the games"),
        ("# my games\nf5\n", Format::Transcript, "text between the games"),
        ("[Board \"7\"] 1. f5! {a} *\n", Format::Ggf, "the tag Board, comments and marks on moves"),
        ("[Black \"a\"] 1. f5 40-24\n", Format::Transcript, "names and results"),
        ("f5d6\n", Format::Board, "moves"),
        (&format!("{WIPEOUT} 0-64\n"), Format::Pgn, "results that differ from the board"),
        (&format!("{WIPEOUT} 13-0\n"), Format::Transcript, "nothing"),
    ] {
        assert_eq!(convert(&text.repeat(2), format).1, lost, "{text}");
    }
}

#[test]
fn ggf_has_nothing_that_nboard_fails_on() {
    let pgn = "[BlackElo \"1500\"] [WhiteElo \"unrated\"] [Termination \"agreement\"] 1. f5 33-31";
    let (ggf, lost) = convert(pgn, Format::Ggf);
    assert!(
        ggf.contains("RB[1500]") && !ggf.contains("RW[") && ggf.contains("RE[+2.000]"),
        "{ggf}"
    );
    assert_eq!(lost, "ratings and the reasons why games stopped");
    assert_eq!(only(ggf).game().to_string(), "f5");
}

#[test]
fn an_unknown_square_beside_a_move_in_the_root_of_an_sgf_stays_with_that_move() {
    let (sgf, lost) = convert("(;GM[2]B[f5]XY[d2])", Format::Sgf);
    assert!(sgf.contains(";B[f5]XY[d2]"), "{sgf}");
    assert_eq!(lost, "nothing");
}
