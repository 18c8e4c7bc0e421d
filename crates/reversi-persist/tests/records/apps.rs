//! What players' apps export, in the shape that each has.

use reversi_core::{Color, Outcome, Square};
use reversi_oracle::{Board, Cell};
use reversi_persist::{StatedResult, Tag};
use serde_json::json;

use crate::{BLACK_STUCK, WIPEOUT, only, players, read, record};

const NAMED: [Option<&str>; 2] = [Some("Black player"), Some("White player")];

fn squares(transcript: &str) -> impl Iterator<Item = &str> {
    (0..transcript.len()).step_by(2).map(|start| &transcript[start..start + 2])
}

fn index(square: &str) -> usize {
    square.parse::<Square>().unwrap().index()
}

#[test]
fn othello_sensei_puts_its_fields_below_each_game() {
    let text = format!(
        "{WIPEOUT}\nRound: 5\nBlack: Black player\nWhite: White player\nTournament: Spring open\n\
         Year: 2019\nBlack disks: 64\nWhite disks: 0\nNotes: \n"
    );
    let game = only(&text);
    assert_eq!((game.game().to_string(), players(&game)), (WIPEOUT.into(), NAMED));
    let tags = [Tag::Event, Tag::Round, Tag::Date, Tag::Comment].map(|tag| game.tag(tag));
    assert_eq!(tags, [Some("Spring open"), Some("5"), Some("2019"), None]);
    assert_eq!(game.result(), Some(StatedResult::Discs { black: 64, white: 0 }));
    assert_eq!(read(text.repeat(2)), [WIPEOUT; 2]);
}

#[test]
fn reversatile_shares_a_message() {
    let game = only(format!(
        "Shared from an app (https://example.org/?id=1)\nDate: Sat Feb 03 04:05:06 UTC 2001\n\n\
         Move sequence: {WIPEOUT}\n\nBlack player  (B)  13:0  (W)  White player"
    ));
    assert_eq!((game.game().to_string(), players(&game)), (WIPEOUT.into(), NAMED));
    assert_eq!(game.tag(Tag::Date), Some("Sat Feb 03 04:05:06 UTC 2001"));
}

fn quest(moves: &[&str]) -> String {
    let moves = Vec::from_iter(moves.iter().map(|played| json!({ "t": 1, "m": played })));
    let players = NAMED.map(|name| json!({ "name": name }));
    json!({ "players": players, "position": { "moves": moves } }).to_string()
}

#[test]
fn othello_quest_writes_a_pass_as_a_dash() {
    let text = quest(&Vec::from_iter(squares(BLACK_STUCK).chain(["-", "e3"])));
    assert_eq!(players(&only(&text)), NAMED);
    let expected = format!("{BLACK_STUCK}e3");
    for several in [format!("{text}\n{text}"), format!("[{text}, {text}]")] {
        assert_eq!(read(several), [&*expected; 2]);
    }
}

#[test]
fn faulty_json_is_explained() {
    for (text, fault) in [
        (quest(&["f5", "z9"]), "move 2: \"z9\" is not a square"),
        (quest(&["f5", "-"]), "move 2: a player who can move may not pass"),
        (quest(&["f5"]).replace("}]}}", ""), "the record is cut short"),
        ("{\"a\": 1,\n}".into(), "line 2: this is not an object in valid JSON (trailing comma);"),
        ("{\"moves\": \"f5\"}".into(), "not a game of Othello Quest or Egaroucid"),
        ("{\"position\": {\"size\": 10}}".into(), "a 10x10 board"),
    ] {
        let results = read(&text);
        assert!(matches!(&results[..], [only] if only.contains(fault)), "{results:?}");
    }
}

#[test]
fn egaroucid_saves_each_position_with_the_move_that_led_to_it() {
    let transcript = format!("{BLACK_STUCK}e3");
    let mut save = json!({ "black_player": NAMED[0], "white_player": NAMED[1] });
    let mut board = Board::start();
    for (discs, square) in (4..).zip([None].into_iter().chain(squares(&transcript).map(Some))) {
        board = square.map_or(board, |square| board.play(index(square)));
        board = if board.moves().is_empty() { board.pass() } else { board };
        let (own, other) = board.sides();
        save[discs.to_string()] = json!({
            "board_player": board.bits(own).reverse_bits(),
            "board_opponent": board.bits(other).reverse_bits(),
            "player": u8::from(own == Cell::White),
            "policy": square.map_or(-1, |square| 63 - index(square) as i32),
        });
    }
    let game = only(format!("{save:#}"));
    assert_eq!((game.game().to_string(), players(&game)), (transcript, NAMED));

    save["5"]["policy"] = json!(63 - index("f5"));
    assert!(read(save.to_string())[0].contains("the board after f5 is not the one it leads to"));
}

#[test]
fn eothellos_table_may_have_any_separator() {
    let table = format!("eOthello_game_id,winner,game_moves\n7,-1,f5d6\n8,1,{WIPEOUT}\n");
    let quoted = format!("\"{}", table.replace(',', "\",\"").replace('\n', "\"\r\n\"")) + "\"";
    let others = [format!("\u{feff}{table}"), table.replace("game_moves", "Game Moves"), quoted];
    for text in
        [",", ";", "\t", "|", " ", ", "].map(|it| table.replace(',', it)).iter().chain(&others)
    {
        assert_eq!(read(text), ["f5d6", WIPEOUT], "{text}");
    }
    let game = only("white,winner,moves\nWhite player,-1.0,f5");
    assert_eq!(game.player(Color::White), NAMED[1]);
    assert_eq!(game.result(), Some(StatedResult::Outcome(Outcome::Win(Color::White))));
}

#[test]
fn a_bad_row_is_named_by_its_line() {
    let results = read("id,game_moves\n1,f5d9\n2,\n3,f5,x\n4,f5,d6\n");
    assert!(results[0].starts_with("record 1, line 2: move 2: \"d9\""));
    assert_eq!(results[1], "record 2, line 3: this row has no moves");
    assert_eq!(results[2..], ["f5", "f5d6"]);
    let extra = read("game_moves,id\nf5,1,d6\n");
    assert!(extra[0].starts_with("record 1, line 2: expected no more columns"));
}

#[test]
fn logistello_signs_each_move() {
    let game = only("+d3-c3+b3-b2+f5-a3+a1-c1-e3: -12 10");
    assert_eq!(game.game().to_string(), format!("{BLACK_STUCK}e3"));
    assert_eq!(game.result(), Some(StatedResult::Margin(-12)));
    assert!(read("+f5+d6: +00 10")[0].contains("d6 is marked as black's"));
}

/// Eight lines, in which each square that was played has its number.
fn numbered_grid(transcript: &str, empty: &str, gap: &str) -> String {
    let mut cells = vec![empty.to_owned(); 64];
    for (square, disc) in [("d4", "()"), ("e5", "()"), ("e4", "##"), ("d5", "##")] {
        cells[index(square)] = disc.into();
    }
    for (number, square) in (1..).zip(squares(transcript)) {
        cells[index(square)] = format!("{number:02}");
    }
    cells.chunks(8).map(|row| row.join(gap) + "\n").collect()
}

#[test]
fn a_printed_transcript_numbers_its_squares() {
    let transcript = format!("{BLACK_STUCK}e3");
    for (empty, gap) in [("--", " "), (".", "\t"), ("  ", "|")] {
        let grid = numbered_grid(&transcript, empty, gap);
        assert_eq!(read(&grid), [&*transcript], "{grid}");
    }
    let grid = numbered_grid(&transcript, "--", " ");
    assert_eq!(read(grid.replace("04", "--")), ["record 1, line 1: no square has the number 4"]);
    assert_eq!(read(grid.replace("04", "03")), ["record 1, line 1: two squares have the number 3"]);
}

#[test]
fn the_boards_of_ggs_and_edax_are_read() {
    let position = record("f5d6c3").position();
    let cells = position.to_string().replace('X', "*");
    let rows = Vec::from_iter((0..8).map(|row| &cells[8 * row..][..8]));
    assert_eq!(only(format!("[8 {} O]", rows.join(" "))).position(), position);

    let margins = ["0:00.000", "5 discs", "", "ply 4", "White's turn (O)", "", "2 discs", ""];
    let line = |(number, (row, margin)): (usize, (&&str, &str))| {
        let spaced: String = row.chars().flat_map(|cell| [cell, ' ']).collect();
        format!("{number} {spaced}{number}  {margin:20} {number} {}| {number}\n", "|  ".repeat(8))
    };
    let lines: String = (1..).zip(rows.iter().zip(margins)).map(line).collect();
    let heading = |side| format!("  A B C D E F G H    {side}    A  B  C  D  E  F  G  H\n");
    assert_eq!(only(heading("BLACK") + &lines + &heading("WHITE")).position(), position);
}

#[test]
fn full_width_letters_are_letters() {
    assert_eq!(read("Ｆ５Ｄ６\nf5f6"), ["f5d6", "f5f6"]);
    assert_eq!(read("１．ｆ５　ｄ６\n２．ｃ３"), ["f5d6c3"]);
}

#[test]
fn a_link_to_the_page_holds_its_game() {
    let custom = format!("{};d6", record("f5").position());
    let escaped = custom.replace(' ', "+").replace(';', "%3B");
    for (text, game) in [
        ("https://example.org/reversi/index.html#game=f5d6".to_owned(), "f5d6"),
        ("Look at <file:///games/index.html#game=f5d6>.".into(), "f5d6"),
        (format!("index.html#game={escaped}"), &custom),
    ] {
        assert_eq!(read(text), [game]);
    }
}
