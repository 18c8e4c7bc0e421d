//! Transcripts, boards and OBF lines.

use reversi_core::{Color, Move, Position, Square};
use reversi_persist::{Format, Record, RecordReader, StatedResult, Tag};

use crate::{BLACK_STUCK, WIPEOUT, read, record};

const AFTER_F5: &str = "---------------------------OX------XXX--------------------------";

fn rows(cells: &str) -> impl Iterator<Item = (usize, &str)> {
    (0..8).map(|row| (row + 1, &cells[8 * row..][..8]))
}

fn spaced(cells: &str, gap: &str) -> String {
    cells.chars().map(String::from).collect::<Vec<_>>().join(gap)
}

#[test]
fn moves_read_alike_however_they_are_typed() {
    for text in [
        "f5d6c3",
        " F5 D6 C3 ",
        "f5, d6, c3",
        "f5-d6-c3",
        "f5\td6\tc3",
        "1. f5 d6 2. c3",
        "1.F5 2.D6 3.C3",
        "\"f5d6c3\"",
        "f5d6c3 # the Tiger",
        "f5d6\nc3 % the Tiger",
        "f5\nd6\n\nc3",
        "1. f5 d6\n2. c3",
        "1.\nf5 d6 2.\nc3",
    ] {
        assert_eq!(read(text), ["f5d6c3"], "{text:?}");
    }
}

#[test]
fn a_pass_may_be_written_only_where_it_is_forced() {
    for pass in ["", "pass", "PA", "ps", "--", "@@@@", "\npass\n", "\n--\n", "\n@@@@\n"] {
        assert_eq!(read(format!("{BLACK_STUCK}{pass}e3")), [format!("{BLACK_STUCK}e3")], "{pass}");
    }
    assert_eq!(read("f5pad6"), ["record 1, line 1: move 2: a player who can move may not pass"]);
}

#[test]
fn a_mistake_is_never_a_shorter_game_or_a_title() {
    for (text, fault) in [
        ("f5d6c9", "move 3: \"c9\" is not a square from a1 to h8"),
        ("f5d6c", "move 3: \"c\" is not a square from a1 to h8"),
        ("z5d6c3", "move 1: \"z5\" is not a square from a1 to h8"),
        ("f5xyz", "move 2: \"xy\" is not a square from a1 to h8"),
        ("f5 d6 z5", "move 3: \"z5\" is not a square from a1 to h8"),
        ("f5 d6 c", "move 3: \"c\" is not a square from a1 to h8"),
        ("f5 d6 and then a1", "move 3: a1 flips no discs"),
        ("d3d4d5", "move 2: d4 is already taken"),
        ("d3c3b3d2e1d6d7e3f4a1", "move 10: a1 comes after the game is over"),
    ] {
        let expected = [format!("record 1, line 1: {fault}"), "f5f6".into()];
        assert_eq!(read(format!("{text}\nf5f6")), expected);
    }
}

#[test]
fn lines_are_separate_games_if_each_is_legal_from_the_start() {
    assert_eq!(read("f5d6\nc4\nf5f6"), ["f5d6", "c4", "f5f6"]);
    assert_eq!(read("1. f5d6\n2. f5f6\n3. d3"), ["f5d6", "f5f6", "d3"]);
    assert_eq!(read("1. f5 d6\n2. c4\n1. f5 f6"), ["f5d6c4", "f5f6"]);
}

#[test]
fn otherwise_they_continue_one_game() {
    assert_eq!(read("f5d6\nc4\ng5"), ["f5d6c4g5"]);
    assert_eq!(read("f5\nd6\nc3\nd3\nc4"), ["f5d6c3d3c4"]);
    assert_eq!(read("f5d6\nc3d3\n\nf5f6e6\nf4"), ["f5d6c3d3", "f5f6e6f4"]);
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_read() {
    let bad = "record 2, line 2: move 1: a1 flips no discs";
    assert_eq!(read("f5d6\na1a2\nf5f6"), ["f5d6", bad, "f5f6"]);
    let words = "record 1, line 2: expected moves or a board, found \"not a game\"";
    assert_eq!(read("\nnot a game\n"), [words]);
}

#[test]
fn a_mistake_in_a_wrapped_game_spoils_that_whole_game() {
    let bad = "record 1, line 2: move 4: \"d9\" is not a square from a1 to h8";
    assert_eq!(read("f5d6\nc3d9\nf4f3\nf5f6"), [bad, "f5f6"]);
    assert_eq!(read("1. f5 d6\n2. c3 d9\n3. c4 f4\n\n1. f5 f6"), [bad, "f5f6"]);
}

#[test]
fn titles_and_closing_scores_are_kept() {
    let text = format!("F1 club, round 2\n=====\n{WIPEOUT} 64-0\n\n2024-01-05\nf5");
    let records: Vec<_> = RecordReader::new(text.as_bytes()).map(Result::unwrap).collect();
    let events: Vec<_> = records.iter().map(|record| record.tag(Tag::Event)).collect();
    assert_eq!(events, [Some("F1 club, round 2"), Some("2024-01-05")]);
    assert_eq!(records[0].result(), Some(StatedResult::Discs { black: 64, white: 0 }));
}

#[test]
fn boards_read_alike_however_they_are_typed() {
    let grid = |row: fn(usize, &str) -> String| -> String {
        rows(AFTER_F5).map(|(number, cells)| row(number, cells) + "\n").collect()
    };
    let bare = grid(|_, cells| cells.into());
    let numbered = grid(|number, cells| format!("{number} {}", spaced(cells, " ")));
    let framed =
        grid(|number, cells| format!("{number} |{}| {number}\n  +-+-+", spaced(cells, "|")));
    for text in [
        format!("{AFTER_F5} O"),
        format!("{AFTER_F5}O;"),
        format!("{} w", AFTER_F5.to_lowercase().replace('-', ".")),
        format!("{} O", AFTER_F5.replace('X', "*")),
        format!("{} O", spaced(AFTER_F5, " ")),
        format!("{AFTER_F5}\nO"),
        format!("{AFTER_F5} white to move"),
        format!("{} O", bare.replace('\n', " ")),
        format!("{} O", bare.trim_end()),
        format!("{bare}O"),
        grid(|number, cells| format!("0{number} {cells}  X: 4")) + "O",
        format!("BO[8 {} O]", bare.replace('\n', " ")),
        numbered.replace('X', "●").replace('O', "○").replace('-', "·") + "O",
        format!("{bare}\nWhite to move"),
        format!("Puzzle 3: white to play\n{bare}"),
        format!("  A B C D E F G H\n{numbered}O to move"),
        format!(" abcdefgh\n{}White's turn", grid(|number, cells| format!("{number}{cells}"))),
        format!("   a b c d e f g h\n{framed}   a b c d e f g h\nTurn: white"),
    ] {
        assert_eq!(read(&text), [format!("{AFTER_F5} O;")], "\n{text}");
    }
}

#[test]
fn a_board_may_be_followed_by_moves() {
    for moves in [";d6c3", "; D6 C3", " d6c3", " to move d6 c3", ";d6\nc3", "\nd6c3"] {
        assert_eq!(read(format!("{AFTER_F5} O{moves}")), [format!("{AFTER_F5} O;d6c3")], "{moves}");
    }
}

#[test]
fn a_missing_side_is_inferred_only_where_it_is_certain() {
    let cells = |position: Position| position.to_string()[..64].to_owned();
    for position in [Position::START, record(BLACK_STUCK).position()] {
        assert_eq!(cells(position).parse::<Record>().unwrap().position(), position);
    }
    assert!(read(AFTER_F5)[0].contains("does not say whose move it is"));
}

#[test]
fn a_faulty_board_is_explained() {
    let grid: String = rows(AFTER_F5).map(|(_, cells)| format!("{cells}\n")).collect();
    let upside_down: String =
        rows(AFTER_F5).map(|(number, cells)| format!("{} {cells}\n", 9 - number)).collect();
    for (text, cause) in [
        (format!("{} X", AFTER_F5.replace('O', "0")), "line 1: the digit 0 on d4"),
        (format!("{} 0", AFTER_F5.replace('O', "1").replace('X', "0")), "the digit 0 on e4"),
        (grid.replace('O', "0") + "X", "line 4: the digit 0 on d4"),
        (grid.replace('O', "Q") + "X", "line 4: 'Q' on d4 is not a disc"),
        (grid.replace("OX-", "OX") + "X", "line 4: row 4 of the board has 7 squares"),
        (grid.replace("OX---", "OX---O") + "X", "line 4: row 4 of the board has 9 squares"),
        (format!("{}X", &grid[9..]), "the board has 7 rows, not 8"),
        (format!("{AFTER_F5} O; {AFTER_F5} O"), "expected one board on a line"),
        (upside_down + "X", "row 1 is numbered 8"),
        (format!("{} X", &AFTER_F5[1..]), "the board has 63 squares, not 64"),
        (format!("{AFTER_F5}- X"), "the board has 65 squares, not 64"),
        (format!("{} X", &AFTER_F5[14..50]), "the board has 36 squares, not 64"),
    ] {
        let results = read(&text);
        assert!(results.len() == 1 && results[0].contains(cause), "{text}\n{results:?}");
    }
}

#[test]
fn a_stated_side_stands_even_if_it_is_stuck() {
    let stuck = record(BLACK_STUCK).position().with_turn(Color::Black);
    let board: Record = format!("{stuck}; PA:-2;").parse().unwrap();
    assert_eq!((board.position(), board.move_scores()), (stuck, &[(Move::Pass, -2)][..]));
    assert_eq!(board.game().turn(), Some(Color::White));
}

#[test]
fn obf_scores_are_read_checked_and_written() {
    let line = format!("{AFTER_F5} O; F6:-2; D6:+0;");
    let problem: Record = format!("% a set\n\n{line} --:-127;").parse().unwrap();
    assert_eq!(problem.stated_score(), Some(0));
    assert_eq!(problem.move_scores()[0], (Move::Place(Square::F6), -2));
    assert_eq!(problem.to_text(Format::Obf).unwrap(), line + "\n");

    let bare: Record = format!("{AFTER_F5} O; -4").parse().unwrap();
    assert_eq!((bare.stated_score(), bare.move_scores()), (Some(-4), &[][..]));

    assert!(read(format!("{AFTER_F5} O; A1:+2;"))[0].ends_with("a1 flips no discs"));
    assert!(read(format!("{AFTER_F5} O; D6:+2; F6:99"))[0].ends_with("found \"F6:99\""));
}

#[test]
fn parsing_wants_exactly_one_record() {
    let fault = |text: &str| text.parse::<Record>().unwrap_err().to_string();
    assert_eq!(fault(" \n"), "record 1, line 1: there is no game or board here");
    assert_eq!(fault("f5\nf5"), "record 1, line 1: more records follow this one");
}

#[test]
fn a_closing_score_ends_a_game_that_the_next_line_could_continue() {
    let stray = "record 2, line 2: move 2: d3 flips no discs";
    assert_eq!(read("f5d6 34-30\nc4d3\n"), ["f5d6", stray]);
}
