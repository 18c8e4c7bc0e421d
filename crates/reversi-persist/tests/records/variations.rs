//! Variations as other programs and people write them, and the edits of a study board.

use reversi_core::{IllegalMove, Square, Square::*};
use reversi_persist::{Format, Mark, ReadErrorKind, Record, TreeError};

use crate::{BLACK_STUCK, only, read, record};

fn pgn(moves: &str) -> Record {
    only(format!("[Event \"\"]\n{moves}"))
}

fn sgf(nodes: &str) -> Record {
    only(format!("(;GM[2]\n{nodes})"))
}

/// The moves as PGN, on one line.
fn moves(record: &Record) -> String {
    let text = record.to_text(Format::Pgn).unwrap();
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn warnings(record: &Record) -> Vec<String> {
    let cause = |text: String| text.split_once("; the rest").unwrap().0.to_owned();
    record.warnings().iter().map(|warning| cause(warning.to_string())).collect()
}

#[test]
fn every_way_of_writing_a_tree_reads_the_same() {
    let clean = "1. f5 d6 (1... f6!? {parallel} 2. e6 (2. c4?)) (1... f4) 2. c3 *";
    for record in [
        pgn(clean),
        pgn("1.F5 D6(1...F6$5{parallel}2.E6(2.C4$2))(1...F4)2.C3"),
        pgn("1. f5 d6 ( {parallel} 1. ... f6 !? 2. e6 ( 2. c4 ? ) * ) ( 1… f4 ) 2. c3"),
        pgn("f5 d6 (f6!? ; parallel\n(f4) e6\n\n(c4?)\n) c3"),
        pgn("1. f5 d6 (1... f6!? 2. e6) (1... f6 2. c4?) (1... f6; parallel) (f4) () 2. c3"),
        pgn("1. f5 (1. f5 f6!? {parallel} 2. e6 (2. c4?)) d6 (1... f4) 2. c3"),
        sgf(";B[f5](;W[d6];B[c3])(;W[f6]IT[]C[parallel](;B[e6])(;B[c4]BM[1]))(;W[f4])"),
        sgf(
            "(;B[fe] (;W[df] (;B[cc]))\n(;C[parallel];IT[1]W[ff](;B[ef];)(;BM[]B[cd])) ((;W[fd])))",
        ),
    ] {
        assert_eq!(
            moves(&record).replace("$5", "!?").replace(" !?", "!?").replace(" $2", "?"),
            clean
        );
        assert_eq!(record.warnings(), []);
    }
}

#[test]
fn a_comment_after_a_variation_is_on_the_move_that_it_stands_in_for() {
    let record = pgn("1. f5 d6 {before} (1... f6 {[%eval 2] inside}) {after} 2. c3");
    assert_eq!(record.comment(&[F5, D6]), Some("before\nafter"));
    let note = record.note_at(&[F5, F6]).unwrap();
    assert_eq!((note.comment(), note.evaluation()), (Some("inside"), Some(-2.0)));
}

#[test]
fn a_pass_may_be_written_before_a_variation_or_in_it_or_not_at_all() {
    let stuck = record(BLACK_STUCK).main_line();
    let nodes = ";B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1]";
    let endings = ["e3 (f6)", "pass e3 (f6)", "5. -- e3 (5. -- f6)", "5. pass (5... f6) e3"];
    let forks = ["(;W[e3])(;W[f6])", ";B[](;W[e3])(;W[f6])", "(;B[tt];W[e3])(;B[PA];W[f6])"];
    let from_pgn = endings.map(|ending| pgn(&format!("{BLACK_STUCK} {ending}")));
    for record in from_pgn.into_iter().chain(forks.map(|fork| sgf(&format!("{nodes}{fork}")))) {
        assert_eq!((record.continuations(&stuck), record.warnings()), (vec![E3, F6], &[][..]));
        assert_eq!(record.game().to_string(), format!("{BLACK_STUCK}e3"));
    }
}

#[test]
fn a_fault_in_a_variation_loses_only_the_rest_of_it() {
    let kept = "1. f5 d6 (1... f6 2. e6) (1... f4) 2. c3 *";
    for (record, expected) in [
        (
            pgn("1. f5 d6 (1... f6 {é} 2. a1 $2 (2. e6) f4 (2... d6))\n(1... f4 good) 2. c3"),
            [
                "line 2, column 26: move 3: a1 flips no discs",
                "line 3, column 10: move 3: \"go\" is not a square from a1 to h8",
            ],
        ),
        (
            sgf(";B[f5](;W[d6];B[c3])(;W[f6]C[é](;B[f5](;W[f4])(;W[d6]))(;B[e6]))\n(;W[f4];W[e3])"),
            [
                "line 2, column 36: move 3: f5 is already taken",
                "line 3, column 11: move 3: e3 is marked as white's, but white is not to move",
            ],
        ),
    ] {
        assert_eq!(moves(&record).replace(" {é}", ""), kept);
        assert_eq!(warnings(&record), expected);
        assert_eq!(record.warnings()[0].kind(), ReadErrorKind::IllegalMove);
    }
    let setup = sgf(";B[f5](;W[d6])(;AB[aa];W[f6])");
    assert_eq!(warnings(&setup), ["line 2, column 20: setting up discs is not supported"]);
    assert!(!setup.has_variations());
}

#[test]
fn a_variation_that_is_never_closed_does_not_swallow_the_next_game() {
    let results = read("[Event \"a\"]\n1. f5 (1. d3 (1. c4) ; why\n[Event \"b\"]\n1. f5 *");
    assert_eq!(results, ["record 1, line 2: \"(\" is never closed", "f5"]);
}

#[test]
fn a_move_after_the_end_stays_a_variation_in_both_formats() {
    for (game, in_pgn, in_sgf) in [
        ("f5", "1. f5 (1. f5 d6 (1... f6)) *", ";B[f5]\n(;)\n(;W[d6])\n(;W[f6]))"),
        ("", "(1. f5 (1. d3)) *", "\n(;)\n(;B[f5])\n(;B[d3]))"),
    ] {
        let mut tried = record(game);
        let end = tried.main_line();
        for square in if game.is_empty() { [F5, D3] } else { [D6, F6] } {
            tried.add_move(&end, square).unwrap();
        }
        assert_eq!(tried.line(&end).unwrap().to_string(), game);
        assert_eq!(moves(&tried), in_pgn);
        assert!(tried.to_text(Format::Sgf).unwrap().contains(in_sgf));
        assert_eq!(pgn(in_pgn), tried);
        assert_eq!(only(tried.to_text(Format::Sgf).unwrap()), tried);
    }
}

#[test]
fn an_edit_that_is_refused_changes_nothing() {
    let before = pgn("1. f5 d6 (1... f6) 20-44");
    let mut record = before.clone();
    assert_eq!(record.add_move(&[F5, F6], A1), Err(TreeError::Illegal(IllegalMove::NoFlips(A1))));
    for stray in [&[F5, F4][..], &[A1], &[F5; 100], &Square::ALL] {
        let refusals = [
            record.add_move(stray, E3).map(drop),
            record.promote(stray),
            record.delete_branch(stray),
            record.set_comment(stray, "why"),
            record.set_mark(stray, Some(Mark::Good)),
        ];
        assert_eq!(refusals, [Err(TreeError::NoSuchLine); 5]);
        assert_eq!((record.line(stray), record.continuations(stray)), (None, vec![]));
    }
    assert_eq!(record.promote(&[F5]), Ok(()));
    assert_eq!(record, before);
}

#[test]
fn a_promotion_keeps_the_notes_and_drops_the_old_lines_result() {
    let mut record = pgn("[Termination \"resignation\"] 1. f5 d6? {[%emt 5]} (1... f6! 2. e6) 0-1");
    record.promote(&[F5, F6]).unwrap();
    assert_eq!(moves(&record), "1. f5 f6! (1... d6? {[%emt 0:00:05]}) 2. e6 *");
    assert_eq!((record.result(), record.ending()), (None, None));
}

#[test]
fn a_mark_replaces_the_one_before_and_leaves_other_glyphs() {
    let mut record = pgn("1. f5 $14 $2");
    assert_eq!(record.mark(&[F5]), Some(Mark::Mistake));
    record.set_mark(&[F5], Some(Mark::Brilliant)).unwrap();
    assert_eq!(moves(&record), "1. f5!! $14 *");
}

#[test]
fn a_shortened_record_keeps_the_variations_of_the_moves_that_it_keeps() {
    let record = pgn("1. f5 d6 (1... f6 2. e6 f4) 2. c3 (2. c5) d3 (2... f4)");
    assert_eq!(moves(&record.truncated(2).unwrap()), "1. f5 d6 (1... f6 2. e6 f4) *");
    assert!(!record.truncated(1).unwrap().has_variations());
}
