//! Small boards and anti-Reversi, as other programs write them.

use reversi_core::{Color, Game, Goal, Outcome, Shape};
use reversi_persist::{Format, Record, RecordWriter};

use crate::{WIPEOUT, only, read};

fn game(board: &str, goal: Goal, moves: &str) -> Game {
    format!("{};{moves}", board.parse::<Shape>().unwrap().start().with_goal(goal)).parse().unwrap()
}

#[test]
fn each_format_states_a_size_and_a_goal_in_its_own_way() {
    for (text, board, goal, moves) in [
        ("(;GM[Othello]TY[4]BO[4 ---- -O*- -*O- ---- *]B[A2]W[A1];)", "4x4", Goal::Most, "a2a1"),
        ("(;GM[Othello]TY[6a]B[c2];)", "6x6", Goal::Fewest, "c2"),
        ("(;GM[2]SZ[6];B[bc])", "6x6", Goal::Most, "b3"),
        ("(;GM[2]SZ[6:4];B[ca])", "6x4", Goal::Most, "c1"),
        ("[Variant \"Anti\"] 1. f5 *", "8x8", Goal::Fewest, "f5"),
        ("[FEN \"4/1pP1/1Pp1/4 b\"] 1. a2 *", "4x4", Goal::Most, "a2"),
        ("....\n.OX.\n.XO.\n....\nX", "4x4", Goal::Most, ""),
    ] {
        assert_eq!(read(text), [game(board, goal, moves).to_string()], "{text}");
    }
}

#[test]
fn the_result_of_an_anti_game_names_the_side_with_fewer_discs() {
    let record = Record::from(game("8x8", Goal::Fewest, WIPEOUT));
    for format in [Format::Ggf, Format::Pgn] {
        let back = only(record.to_text(format).unwrap());
        assert_eq!((back.outcome(), back.warnings()), (Some(Outcome::Win(Color::White)), &[][..]));
    }
    assert!(record.to_text(Format::Ggf).unwrap().contains("TY[8a]"));
}

#[test]
fn a_format_names_what_it_cannot_hold() {
    for (format, board, goal, what) in [
        (Format::Sgf, "8x8", Goal::Fewest, "anti-Reversi"),
        (Format::Ggf, "octagon", Goal::Most, "a board with holes"),
        (Format::Ggf, "6x4", Goal::Most, "a board that is not square"),
        (Format::Wthor, "6x6", Goal::Most, "a board smaller than 8x8"),
    ] {
        let error = RecordWriter::new(Vec::new(), format).write(&game(board, goal, "").into());
        assert!(error.unwrap_err().to_string().contains(what), "{format} {board}");
    }
}
