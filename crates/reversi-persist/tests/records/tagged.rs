//! GGF, SGF and PGN, as other programs write them.

use std::time::Duration;

use reversi_core::{Color, Outcome, Position};
use reversi_persist::{Ending, Format, Record, RecordReader, StatedResult, Tag};

use crate::{BLACK_STUCK, WIPEOUT, only, players, read, record};

const START: &str =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";
const TO_STUCK: &str = "B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]";

#[test]
fn ggf_keeps_text_notes_and_the_result_without_komi() {
    let text = format!(
        "1 (;GM[Othello]PC[Server]PB[a\\]PW[b]RB[1500.5]TI[05:00//02:00]TY[8k]KB[e6]KM[-0.5]\
         RE[+8.500:r]{START}B[F5//1:02.5]W[d6/-1.25];)"
    );
    let game: Record = text.parse().unwrap();
    assert_eq!(game.game().to_string(), "f5d6");
    assert_eq!(game.player(Color::Black), Some("a\\"));
    assert_eq!(game.tag(Tag::WhiteClock), Some("05:00//02:00"));
    assert_eq!(
        (game.result(), game.ending()),
        (Some(StatedResult::Margin(8)), Some(Ending::Resignation))
    );
    assert_eq!(game.note(0).unwrap().time(), Some(Duration::from_millis(62_500)));
    assert_eq!(game.note(1).unwrap().evaluation(), Some(-1.25));
    assert_eq!(game.to_text(Format::Ggf).unwrap().parse::<Record>().unwrap(), game);
}

#[test]
fn ggf_passes_only_once_the_pass_is_written() {
    for (pass, turn) in [("", Color::Black), ("B[PA//0.4]", Color::White)] {
        let game: Record = format!("(;GM[Othello]{TO_STUCK}{pass};)").parse().unwrap();
        assert_eq!(game.position().turn(), turn);
    }
    let written = record(&format!("{BLACK_STUCK}e3")).to_text(Format::Ggf).unwrap();
    assert!(written.contains("W[C1]B[PA]W[E3]") && written.contains("BO[8 ---"), "{written}");
}

#[test]
fn other_games_are_refused_by_name_and_the_next_is_read() {
    let (ggf, sgf) = ("(;GM[Othello]B[f5];)", "(;GM[2];B[f5])");
    for (bad, good, name) in [
        ("(;GM[Othello]TY[10]B[f5];)", ggf, "a 10x10 board"),
        ("(;GM[Othello]TY[s88r20];)", ggf, "the octagonal board (size 88)"),
        ("(;GM[Othello]BO[2 O**O *];)", ggf, "a 2x2 board"),
        ("(;GM[Amazons];)", ggf, "the game \"Amazons\""),
        ("(;GM[2]SZ[12];B[bc])", sgf, "a 12x12 board"),
        ("(;GM[1]SZ[19];B[pd])", sgf, "Go"),
        ("(;FF[4];B[pd])", sgf, "Go"),
        ("[FEN \"pP/Pp b\"] *", "[Event \"\"] 1. f5", "a 2x2 board"),
    ] {
        let results = read(format!("{bad}\n{good}"));
        assert!(results[0].starts_with(&format!("record 1, line 1: {name}")), "{results:?}");
        assert_eq!(results[1..], ["f5"]);
    }
}

#[test]
fn a_broken_game_does_not_swallow_the_next() {
    let (ggf, sgf, pgn) = ("(;GM[Othello]B[f5];)", "(;GM[2];B[f5])", "[Event \"b\"]\n1. f5");
    for (bad, good, fault) in [
        ("(;GM[Othello]B[f5]W[d", ggf, "line 1: the record is cut short"),
        ("(;GM[Othello]B[f5]\nW[z9];)", ggf, "line 2: move 2: \"z9\" is not a square"),
        ("(;GM[Othello]B[f5]B[d6];)", ggf, "move 2: d6 is marked as black's"),
        ("(;GM[Othello]B[f5]W[PA];)", ggf, "move 2: a player who can move may not pass"),
        ("(;GM[Othello]B[f5]W d6;)", ggf, "expected a property"),
        ("(;GM[2];B[f5];W[d6]", sgf, "the record is cut short"),
        ("(;GM[2];B[f5];AB[aa])", sgf, "setting up discs in the middle of a game"),
        ("[Event \"a\"]\n1. f5\nd9 2. c3", pgn, "line 3: move 2: \"d9\" is not a square"),
        ("[Event \"a\"]\n1. f5 {oops", pgn, "line 2: \"{\" is never closed"),
        ("[Event \"a\"]\n[Black \"b\n1. f5", pgn, "line 2: expected a tag"),
    ] {
        let results = read(format!("{bad}\n{good}"));
        assert!(results[0].starts_with("record 1") && results[0].contains(fault), "{results:?}");
        assert_eq!(results[1..], ["f5"], "{bad}");
    }
    assert!(read(format!("{ggf}\nGM[Othello]B[f5];)"))[1].contains("line 2: moves outside a game"));
}

#[test]
fn sgf_reads_both_notations_every_pass_and_the_main_line() {
    assert_eq!(read("(;GM[2]B[fe];W[df](;B[cc](;W[dc])(;W[g5]))(;B[c5]);)"), ["f5d6c3d3"]);
    let moves = TO_STUCK.replace(']', "];");
    for pass in ["", "B[];", "B[tt];", "B[PA];", "B[pass];"] {
        assert_eq!(read(format!("(;GM[2];{moves}{pass}W[e3])")), [format!("{BLACK_STUCK}e3")]);
    }
}

#[test]
fn sgf_setup_replaces_the_usual_discs() {
    let empty_rows = "-".repeat(56);
    for root in ["AB[aa:ca]AW[d1]AE[a1]PL[W]", "AB[b1][c1]AW[da]"] {
        assert_eq!(read(format!("(;GM[2]{root};W[aa])")), [format!("-XXO----{empty_rows} O;a1")]);
    }
    assert_eq!(read("(;GM[2]AB[e4][d5]AW[d4][e5]PL[B]B[f5])"), ["f5"]);
}

#[test]
fn sgf_keeps_comments_values_and_results() {
    let game: Record = "(;GM[2]C[a \\] b]RE[W+R];B[f5];C[one\ntwo]V[2.5]W[d6])".parse().unwrap();
    assert_eq!(game.tag(Tag::Comment), Some("a ] b"));
    let note = game.note(1).unwrap();
    assert_eq!((note.comment(), note.evaluation()), (Some("one\ntwo"), Some(-2.5)));
    assert_eq!(game.result(), Some(StatedResult::Outcome(Outcome::Win(Color::White))));
    assert_eq!(game.to_text(Format::Sgf).unwrap().parse::<Record>().unwrap(), game);
}

#[test]
fn pgn_games_end_at_a_result_or_the_next_tags() {
    let text = "[Event \"a\"]\n1. F5 D6\n3. C3\n[Event \"b\"]\n\n[Event \"c\"]\n1.f5! $1 (1. d3 {)}) f6 1-0\n1. d3 *";
    assert_eq!(read(text), ["f5d6c3", "", "f5f6", "d3"]);
}

#[test]
fn pgn_keeps_tags_and_comments() {
    let text = "[Date \"1999\"]\n[Date \"0.0.0\"]\n[Black \"the \"Ace\"\"]\n[White \"?\"]\n\
                {before} 1. f5 {good} {move} d6 ; solid\n20-44";
    let game: Record = text.parse().unwrap();
    assert_eq!(game.tag(Tag::Date), Some("1999"));
    assert_eq!(Color::ALL.map(|color| game.player(color)), [Some("the \"Ace\""), None]);
    let comments = [0, 1].map(|index| game.note(index).unwrap().comment().unwrap());
    assert_eq!(comments, ["good\nmove", "solid"]);
    assert_eq!(game.result(), Some(StatedResult::Discs { black: 20, white: 44 }));
    assert_eq!(game.to_text(Format::Pgn).unwrap().parse::<Record>().unwrap(), game);
}

#[test]
fn fen_runs_from_row_8_with_small_letters_for_black() {
    let game: Record = "[FEN \"8/8/8/3pP3/3Pp3/8/8/8 w - - 0 1\"]".parse().unwrap();
    assert_eq!(game.position(), Position::START.with_turn(Color::White));
}

#[test]
fn a_finished_game_is_written_with_the_result_on_its_board() {
    let game = record(WIPEOUT).with_result(StatedResult::Margin(-2));
    for (format, result) in
        [(Format::Ggf, "RE[+64.000]"), (Format::Sgf, "RE[B+64]"), (Format::Pgn, "\"64-0\"")]
    {
        assert!(game.to_text(format).unwrap().contains(result), "{format}");
    }
    let on_time = game.with_ending(Ending::Timeout);
    assert!(on_time.to_text(Format::Ggf).unwrap().contains("RE[-2.000:t]"));
}

#[test]
fn moves_under_other_names_are_played_or_refused() {
    assert_eq!(read("(;GM[2];Black[f5];White[d6])"), ["f5d6"]);
    assert_eq!(read("(;GM[Othello]BLACK[f5]white[d6];)"), ["f5d6"]);
    for text in ["(;GM[2];B[f5];Blanc[d6];X[c3])", "(;GM[2];X[fe])", "(;GM[Othello]N[f5/1.0];)"] {
        let results = read(text);
        assert!(matches!(&results[..], [only] if only.starts_with("record 1")), "{results:?}");
    }
}

#[test]
fn tags_with_no_moves_are_a_game_of_their_own() {
    for first in
        ["[Black \"a\"]\n[White \"b\"]\n\n", "[Event \"x\"]\n[Black \"a\"]\n[White \"b\"]\n"]
    {
        for (tags, black) in [("[Event \"y\"]\n[Black \"c\"]", Some("c")), ("[Event \"y\"]", None)]
        {
            let text = format!("{first}{tags}\n1. f5 *");
            let games = Vec::from_iter(RecordReader::new(text.as_bytes()).map(Result::unwrap));
            let expected = [[Some("a"), Some("b")], [black, None]];
            assert_eq!(Vec::from_iter(games.iter().map(players)), expected, "{text}");
        }
    }
}

#[test]
fn a_comment_below_the_last_game_is_not_a_game() {
    assert_eq!(read("[Event \"x\"]\n1. f5 *\n{the end}\n"), ["f5"]);
}

#[test]
fn a_game_that_a_comment_quotes_is_not_a_game() {
    let game = only(r"(;GM[2];B[f5]C[as in (;GM[Othello\]B[d3\];)];W[f6])");
    assert_eq!(game.game().to_string(), "f5f6");
    assert_eq!(game.note(0).unwrap().comment(), Some("as in (;GM[Othello]B[d3];)"));
}

#[test]
fn files_of_two_formats_that_were_joined_lose_no_game_in_silence() {
    let texts = [Format::Transcript, Format::Ggf, Format::Sgf, Format::Pgn];
    for (first, second) in texts.into_iter().flat_map(|first| texts.map(|second| (first, second))) {
        let text =
            record("f5d6").to_text(first).unwrap() + &record("c4c3").to_text(second).unwrap();
        let results = read(&text);
        assert_eq!(results[0], "f5d6", "{text}");
        assert!(results[1] == "c4c3" || results[1].starts_with("record 2, line"), "{results:?}");
    }
}
