//! Input that is huge, endless, failing or not a record at all.

use std::io::{self, Read};

use reversi_core::{Game, Square};
use reversi_persist::{Format, ReadErrorKind, Record, RecordReader, TreeError};

use crate::{only, read, record};

#[test]
fn an_endless_record_is_refused_after_the_good_ones() {
    for (start, filler) in [
        ("f5\n", b'f'),
        ("f5\n", b'\n'),
        ("(;GM[Othello]B[f5];)(;GM[Othello]PB[", b'x'),
        ("(;GM[2];B[f5])(;GM[2]", b'('),
        ("[Event \"\"] 1. f5 [Event \"\"] {", b'x'),
    ] {
        let results: Vec<_> =
            RecordReader::new(start.as_bytes().chain(io::repeat(filler))).collect();
        let [Ok(_), Err(error)] = &results[..] else { panic!("{start}: {results:?}") };
        assert_eq!(error.kind(), ReadErrorKind::TooLarge, "{error}");
    }
}

#[test]
fn the_limit_is_on_each_record_and_not_on_the_file() {
    let game = format!("(;GM[2]C[{}];B[f5])", "x".repeat(600_000));
    assert_eq!(read(game.repeat(2)), ["f5", "f5"]);
}

#[test]
fn variations_nest_up_to_a_limit() {
    for (start, end) in [("(;GM[2];B[f5]", ")"), ("[Event \"\"] 1. f5 ", "*")] {
        let nested =
            |depth| read(format!("{start}{}{}{end}", "(".repeat(depth), ")".repeat(depth)));
        assert_eq!(nested(999), ["f5"]);
        assert_eq!(
            nested(5000),
            ["record 1, line 1: variations nest deeper than the limit of 1000"]
        );
    }
}

#[test]
fn the_deepest_nesting_needs_little_stack() {
    let sgf = format!("(;GM[2]{}{})", "(;)(;C[a]".repeat(998) + ";B[f5]", ")".repeat(998));
    let pgn = format!("[Event \"\"] 1. f5 {}{}", "(1. d3 ".repeat(1000), ")".repeat(1000));
    let check = move || [sgf, pgn].iter().all(|text| only(text).clone().has_variations());
    let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(check);
    assert!(thread.unwrap().join().unwrap());
}

/// Adds every line of up to `depth` moves, until one is refused.
fn fill(
    record: &mut Record,
    game: &mut Game,
    path: &[Square],
    depth: usize,
) -> Result<(), TreeError> {
    for square in game.legal_moves().iter().filter(|_| path.len() < depth) {
        let longer = record.add_move(path, square)?;
        game.play(square)?;
        fill(record, game, &longer, depth)?;
        game.undo();
    }
    Ok(())
}

#[test]
fn a_full_tree_is_written_whole_and_a_larger_one_opens_with_a_warning() {
    let mut full = record("d3c3");
    assert_eq!(fill(&mut full, &mut Game::new(), &[], 8), Err(TreeError::Full));
    assert_eq!(full.add_move(&[], Square::D3), Ok(vec![Square::D3]));

    let text = full.to_text(Format::Pgn).unwrap();
    let larger = only(text.replacen("1. d3", "1. d3 (1. e6)", 1));
    let [warning] = larger.warnings() else { panic!("{:?}", larger.warnings()) };
    assert_eq!(warning.kind(), ReadErrorKind::TooLarge);
    assert!(warning.to_string().contains("limit of 50000 moves"), "{warning}");
    assert_eq!(larger.game(), full.game());
    assert!(only(full.to_text(Format::Sgf).unwrap()) == full && only(text) == full);
}

#[test]
fn a_failing_input_is_an_error_and_not_a_shorter_game() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("disk fault"))
        }
    }
    for start in ["", "f5d6", "[Event \"\"] 1. f5 d6", "(;GM[2];B[f5]", "\x14\0\x01\x01"] {
        let results: Vec<_> = RecordReader::new(start.as_bytes().chain(Broken)).collect();
        assert!(matches!(&results[..], [Err(error)] if error.to_string().ends_with("disk fault")));
    }
}

#[test]
fn an_image_is_refused_once() {
    let image = [&b"\x89PNG\r\n\x1a\n"[..], &[0, 0, 1, b'\n'].repeat(100)].concat();
    let results = read(image);
    assert!(
        matches!(&results[..], [only] if only.contains("byte 0: this is neither text nor a WTHOR"))
    );
}
